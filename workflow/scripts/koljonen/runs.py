from functools import partial
from typing import Any

from replication import costs, job, sources
from replication.families import members
import pandas as pd

from fdclab import EliteGA


def every_target(
    problems: pd.DataFrame, ga: dict[str, Any], runs: int, repetitions: int, repeats: int, seed: int
) -> pd.DataFrame:
    cost = partial(
        costs.fixed_sizes,
        search=EliteGA(**ga),
        runs=runs,
        seed=seed,
        repetitions=repetitions,
        repeats=repeats,
    )
    return costs.table(sources.each(members(problems), cost))


if __name__ == "__main__":
    job.run(snakemake, every_target)
