"""Beyond the papers: what each GA costs on every member of the families."""

from typing import Any

import pandas as pd

from fdclab.experiments.costs import fixed_sizes
from fdclab.experiments.members import members
from fdclab.ga.algorithms import algorithm


def costs(
    families: dict[str, list[str]], count: int, gas: dict[str, dict[str, Any]], runs: int, seed: int
) -> pd.DataFrame:
    instances = list(members(families, count, seed))
    return pd.concat(
        fixed_sizes(instances, algorithm(name, settings), runs, seed).assign(ga=name)
        for name, settings in gas.items()
    )
