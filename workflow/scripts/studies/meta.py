from functools import partial
from typing import Any

from replication import costs, fits, job, studies
import pandas as pd

from fdclab import EliteGA, MetaGA


def tuned(
    fdc: pd.DataFrame,
    members: studies.Members,
    meta: dict[str, Any],
    ga: dict[str, Any],
    goal: dict[str, Any],
    repetitions: int,
    last: int,
    degree: int,
    seed: int,
) -> pd.DataFrame:
    tune = partial(
        costs.tuned_sizes, meta=MetaGA(**meta), ga=EliteGA(**ga), repetitions=repetitions, seed=seed
    )
    runs = fits.meta_summary(studies.for_gas(members, goal, seed, tune), last, ["label"])
    return pd.concat(
        studies.against_r(runs, column, fdc, degree).assign(quantity=column)
        for column in ("mean_fitness", "mean_size")
    )


if __name__ == "__main__":
    job.run(snakemake, tuned)
