from typing import Any

from replication import costs, job, sources, studies
import pandas as pd

from fdclab import Problem
from fdclab.errors import require
from fdclab.spaces.base import MAX_LISTED
from fdclab.toolkit import algorithms


def coding(
    members: studies.Members,
    algorithm: str,
    ga: dict[str, Any],
    method: str,
    goal: dict[str, Any],
    runs: int,
    seed: int,
) -> pd.DataFrame:
    search = algorithms.algorithm(algorithm, ga)
    fields = {member["label"]: member["source"].get("field") for member in members}

    def compared(labels: sources.Labels, problem: Problem) -> costs.Rows:
        require(
            problem.space.size <= MAX_LISTED, f"{problem.name}: the coding experiment is limited to 24 bits"
        )
        return costs.both_codings(labels, problem, search, runs, seed, method, fields[labels["label"]])

    # Both codings are tried, whichever the source asks for.
    members = [member | {"source": member["source"] | {"coding": "binary"}} for member in members]
    return studies.for_gas(members, goal, seed, compared)


if __name__ == "__main__":
    job.run(snakemake, coding)
