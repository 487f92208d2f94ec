from replication import job
from replication.protocol import Protocol, frequencies
import pandas as pd

from fdclab import fdc, problem

FEWEST_SAMPLES = 4  # that `fdc` accepts


def distributions(panels: dict[str, dict[str, str]], protocol: dict[str, int], seed: int) -> pd.DataFrame:
    """A minimised function is negated, as in the paper."""
    rule = Protocol(**protocol)
    tables = []
    for panel, entry in panels.items():
        landscape = problem(entry["problem"])
        sampled = rule.samples_from(landscape)
        samples = rule.samples if sampled else max(FEWEST_SAMPLES, landscape.space.size)
        result = fdc(landscape, samples=samples, seed=(seed, "scatter", panel))
        table = frequencies(result.distribution)
        if landscape.minimize:
            table["fitness"] = 0 - table.fitness  # a plain minus would write 0 as -0
        tables.append(table.assign(r=result.r, panel=panel, label=entry["label"], sampled=sampled))
    return pd.concat(tables)


if __name__ == "__main__":
    job.run(snakemake, distributions)
