from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from replication import job
from replication.protocol import first_instance

from fdclab import EliteGA, GenerationalGA, Problem, fdc, problem
from fdclab.progress import progress
from fdclab.search.performance import performance


def problems(
    figure1: dict[str, Any], matched: dict[str, str], seed: int
) -> Iterator[tuple[str, str, Problem]]:
    """A random problem of Figure 1 is represented by its first instance."""
    for group in figure1.values():
        for label, entry in group.items():
            if not (landscape := first_instance(label, entry["problem"], seed)).space.why_no_ga():
                yield "Figure 1", label, landscape
    for label, spec in matched.items():
        landscape = problem(spec)
        yield f"{landscape.space.loci} bits", label, landscape


def both_gas(
    figure1: dict[str, Any],
    prediction: dict[str, Any],
    elite: dict[str, Any],
    generational: dict[str, Any],
    seed: int,
) -> pd.DataFrame:
    """r is exact wherever that is in reach."""
    standard = GenerationalGA(**generational).but(
        population=prediction["population"], generations=prediction["generations"]
    )
    gas, rows = {"elite": EliteGA(**elite).but(budget=standard.budget), "generational": standard}, []
    for name, label, landscape in progress(problems(figure1, prediction["matched"], seed), "problems"):
        result = fdc(landscape, seed=(seed, "prediction", name, label))
        row = {"set": name, "label": label, "bits": landscape.space.loci}
        row["r"] = result.r if np.isnan(result.exact_r) else result.exact_r
        for ga, search in gas.items():
            runs = search.run(landscape, prediction["runs"], (seed, "prediction", ga, name, label))
            rows.append(row | {"ga": ga} | performance(landscape, runs, standard.budget, confidence=0.99))
    return pd.DataFrame(rows)


if __name__ == "__main__":
    job.run(snakemake, both_gas)
