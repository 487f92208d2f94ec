import pandas as pd
from replication import job
from replication.protocol import Protocol, frequencies

from fdclab import fdc, problem


def distributions(panels: dict[str, dict[str, str]], protocol: dict[str, int], seed: int) -> pd.DataFrame:
    """A minimised function is negated, as in the paper."""
    tables, rule = [], Protocol(**protocol)
    for panel, entry in panels.items():
        landscape = problem(entry["problem"])
        samples = rule.samples if rule.samples_from(landscape) else max(4, landscape.space.size)
        result = fdc(landscape, samples=samples, seed=(seed, "scatter", panel))
        table = frequencies(result.distribution)
        fitness = 0 - table.fitness if landscape.minimize else table.fitness
        tables.append(table.assign(r=result.r, panel=panel, label=entry["label"], fitness=fitness))
    return pd.concat(tables)


if __name__ == "__main__":
    job.run(snakemake, distributions)
