from replication import job
from replication.protocol import frequencies
import pandas as pd

from fdclab import fdc
from fdclab.problems.translated import srd


def distributions(targets: list[int], bits: int, false_friend_fitness: float) -> pd.DataFrame:
    """A false friend is at least as good as `false_friend_fitness`, yet has over half of its bits wrong."""
    tables = []
    for place, target in enumerate(targets):
        result = fdc(srd(bits, target), samples=2**bits)
        tables.append(frequencies(result.distribution).assign(r=result.r, target=target, place=place))
    table = pd.concat(tables)
    return table.assign(false_friend=(table.fitness <= false_friend_fitness) & (table.distance > bits / 2))


if __name__ == "__main__":
    job.run(snakemake, distributions)
