from typing import Any

from replication import job, sources
from replication.families import members
import pandas as pd

from fdclab import Problem
from fdclab.landscape.correlation import exact_r


def measured(labels: sources.Labels, problem: Problem) -> dict[str, Any]:
    best = problem.table.min() if problem.minimize else problem.table.max()
    return labels | {"r": exact_r(problem), "best": best, "best_points": (problem.table == best).sum()}


def every_target(problems: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(sources.each(members(problems), measured))


if __name__ == "__main__":
    job.run(snakemake, every_target)
