from dataclasses import replace
from typing import Any

from replication import job, sources, studies
from replication.protocol import frequencies
import numpy as np
import pandas as pd

from fdclab import FDC, Distribution, Problem, fdc
from fdclab.errors import error_context
from fdclab.streams import generator
from fdclab.toolkit.cautions import cautions

MOST_POINTS = 4000


def thinned(points: Distribution) -> Distribution:
    """Some points at random, and the nearest."""
    count = len(points.fitness)
    some = generator(0, "thinning").choice(count, min(count, MOST_POINTS), replace=False)
    kept = np.union1d(some, [points.distance.argmin()])
    return replace(points, fitness=points.fitness[kept], distance=points.distance[kept])


def measured_to(result: FDC) -> str:
    if result.reference:
        return "reference"
    return "best found" if result.to_best_seen else "nearest optimum"


def correlations(
    members: studies.Members, parameter: str | None, options: dict[str, Any], seed: int
) -> dict[str, pd.DataFrame]:
    shown = {member["label"] for member in studies.spaced(members)}

    def measured(labels: sources.Labels, problem: Problem) -> tuple[dict[str, Any], pd.DataFrame | None]:
        with error_context(f"source {labels['label']}"):
            result = fdc(problem, seed=(seed, "study", labels["label"]), **options)
        labels = labels | {"measured_to": measured_to(result)}
        row = labels | result.summary()
        row["genotypes"] = " ".join(result.genotypes)
        row["notes"] = " ".join([*result.problem.notes, *cautions(result)])
        row["suits_ga"] = problem.space.is_bit_strings
        if labels["label"] not in shown:
            return row, None
        return row, frequencies(thinned(result.distribution)).assign(r=result.r, **labels)

    rows, points = zip(*studies.each(members, measured), strict=True)
    table = pd.DataFrame(rows).assign(parameter=parameter)
    table.insert(1, "value", [member["value"] for member in members])
    return {"fdc": table, "scatter": pd.concat(points)}


if __name__ == "__main__":
    job.run(snakemake, correlations)
