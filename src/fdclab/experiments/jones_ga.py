"""Jones & Forrest's GA experiments (their section 4.3)."""

from typing import Any

import pandas as pd

from fdclab.experiments.costs import fixed_sizes
from fdclab.ga.generational import GenerationalGA
from fdclab.problems.catalogue import problem


def success(
    experiments: dict[str, dict[str, Any]], ga: dict[str, Any], scale: float, seed: int
) -> pd.DataFrame:
    """Each experiment with `scale` times the paper's number of runs."""
    tables = []
    for label, entry in experiments.items():
        algorithm = GenerationalGA(entry["population"], entry["generations"], **ga)
        instance = {"label": label}, problem(entry["problem"])
        table = fixed_sizes([instance], algorithm, max(1, round(scale * entry["runs"])), seed)
        tables.append(table.drop(columns=["repeat", "repetition"]).assign(paper_runs=entry["runs"]))
    return pd.concat(tables)
