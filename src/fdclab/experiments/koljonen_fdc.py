"""Koljonen's landscapes (his section 4)."""

import numpy as np
import pandas as pd

from fdclab.experiments.families import FAMILIES, instances
from fdclab.experiments.frequencies import frequencies
from fdclab.landscape.correlation import exact_r, fdc


def landscapes(bits: int, targets: dict[str, int]) -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame(
            {
                "family": family,
                "target": target,
                "phenotype": np.arange(2**bits),
                "fitness": FAMILIES[family](bits, target).table,
            }
        )
        for family, target in targets.items()
    )


def every_target(bits: int) -> pd.DataFrame:
    rows = []
    for labels, problem in instances(bits, range(2**bits)):
        best = problem.table.min()
        rows.append(
            labels | {"r": exact_r(problem), "best": best, "best_points": np.sum(problem.table == best)}
        )
    return pd.DataFrame(rows)


def distributions(bits: int, targets: list[int], false_friend_fitness: float) -> pd.DataFrame:
    """A false friend is at least as good as `false_friend_fitness`, yet has over half of its bits wrong."""
    table = pd.concat(
        frequencies(fdc(problem, samples=2**bits)).assign(target=labels["target"], place=place)
        for place, (labels, problem) in enumerate(instances(bits, targets, ["SRD"]))
    )
    return table.assign(false_friend=(table.fitness <= false_friend_fitness) & (table.distance > bits / 2))
