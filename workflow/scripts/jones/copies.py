from replication import job
from replication.protocol import Protocol
import pandas as pd

from fdclab import problem
from fdclab.landscape.correlation import correlation
from fdclab.landscape.distribution import whole
from fdclab.problems.catalogue import with_setting


def copies(problems: list[str], most: int, protocol: dict[str, int], seed: int) -> pd.DataFrame:
    """`exact` is by enumeration: the shortcut for sums of blocks assumes what is being tested."""
    rows = []
    for spec in problems:
        for count in range(1, most + 1):
            landscape = problem(with_setting(spec, "copies", count))
            (r,) = Protocol(**protocol).r(landscape, 1, (seed, "copies", spec, count))
            points = whole(landscape)
            exact = correlation(points.fitness, points.distance, points.minimize)
            rows.append(
                {"problem": spec, "copies": count, "bits": landscape.space.loci, "r": r, "exact": exact}
            )
    return pd.DataFrame(rows)


if __name__ == "__main__":
    job.run(snakemake, copies)
