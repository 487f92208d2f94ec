from functools import partial
from typing import Any

from replication import costs, job, sources
from replication.families import members, translated
import pandas as pd

from fdclab import EliteGA


def every_size(sweep: dict[str, Any], ga: dict[str, Any], seed: int) -> pd.DataFrame:
    problems = translated({"SRD": "srd"}, sweep["bits"], sweep["targets"])
    grid = {key: sweep[key] for key in ("sizes", "runs", "repeats")}
    cost = partial(costs.population_sweep, ga=EliteGA(**ga), seed=seed, **grid)
    return costs.table(sources.each(members(problems), cost))


if __name__ == "__main__":
    job.run(snakemake, every_size)
