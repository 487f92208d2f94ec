from functools import partial
from typing import Any

from replication import costs, job, studies
import pandas as pd

from fdclab import EliteGA


def sweep(
    members: studies.Members,
    ga: dict[str, Any],
    sizes: list[int],
    goal: dict[str, Any],
    runs: int,
    seed: int,
) -> pd.DataFrame:
    cost = partial(costs.population_sweep, ga=EliteGA(**ga), sizes=sizes, runs=runs, seed=seed)
    return studies.for_gas(studies.spaced(members), goal, seed, cost)


if __name__ == "__main__":
    job.run(snakemake, sweep)
