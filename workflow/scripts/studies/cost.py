from typing import Any

from replication import costs, job, sources, studies
import pandas as pd

from fdclab import HillClimber, Problem
from fdclab.search.base import Search
from fdclab.toolkit import algorithms
from fdclab.toolkit.performance import random_search


def cost(
    fdc: pd.DataFrame,
    members: studies.Members,
    climb: dict[str, Any],
    goal: dict[str, Any],
    runs: int,
    repetitions: int,
    degree: int,
    seed: int,
    algorithm: str | None = None,
    ga: dict[str, Any] | None = None,
) -> pd.DataFrame:
    """Costs compare only under one search, so it is one that every source accepts."""
    search: Search = HillClimber(**climb)
    name = "hill climber"
    if algorithm and fdc.suits_ga.all():
        search = algorithms.algorithm(algorithm, ga or {})
        name = f"{algorithm} GA"

    def measured(labels: sources.Labels, problem: Problem) -> costs.Rows:
        problem = studies.with_goal(labels, problem, goal, seed)
        _, at_random = random_search(problem, search.budget_on(problem))
        rows = costs.fixed_sizes(labels, problem, search, runs, seed, repetitions)
        return [row | {"success": row["solved"] / runs, "random_search": at_random} for row in rows]

    table = costs.table(studies.each(members, measured))
    beside = table.groupby("label")[["success", "random_search"]].mean()
    return (
        studies.against_r(table, "mean_evaluations", fdc, degree).join(beside, on="label").assign(search=name)
    )


if __name__ == "__main__":
    job.run(snakemake, cost)
