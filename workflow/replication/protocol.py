"""How Jones & Forrest measure r (their section 4)."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from fdclab import Problem
from fdclab.landscape import distribution
from fdclab.landscape.correlation import correlation, exact_r
from fdclab.landscape.difficulty import difficulty
from fdclab.streams import Seed


class Protocol(NamedTuple):
    """Use the whole space if it has at most `whole_space` points, and otherwise `samples` points."""

    whole_space: int
    samples: int

    def samples_from(self, landscape: Problem) -> bool:
        return landscape.space.size > max(self.whole_space, self.samples)

    def r(self, landscape: Problem, repeats: int, seed: Seed) -> list[float]:
        """One value from a whole space, or `repeats` from independent samples."""
        if not self.samples_from(landscape):
            return [exact_r(landscape)]
        drawn = distribution.sampled(landscape, repeats * self.samples, seed)
        pieces = zip(drawn.fitness.reshape(repeats, -1), drawn.distance.reshape(repeats, -1), strict=True)
        return [correlation(*piece, landscape.minimize) for piece in pieces]


def summary(fdc: pd.DataFrame) -> pd.DataFrame:
    """Each instance's median r over the repeats of the protocol, with their central 95%."""
    table = fdc.groupby(["group", "label", "problem"], sort=False).agg(
        loci=("loci", "first"),
        repeats=("r", "size"),
        r=("r", "median"),
        low=("r", lambda r: r.quantile(0.025)),
        high=("r", lambda r: r.quantile(0.975)),
        exact=("exact", "first"),
    )
    return table.assign(difficulty=table.r.map(difficulty)).reset_index()


def in_parts(landscape: Problem, parts: dict[str, np.ndarray]) -> pd.DataFrame:
    """r of each marked part of a space, and of all of it."""
    whole = distribution.whole(landscape)
    return pd.DataFrame(
        {
            "part": part,
            "points": marks.sum(),
            "r": correlation(whole.fitness[marks], whole.distance[marks], whole.minimize),
        }
        for part, marks in (parts | {"all": np.ones(landscape.space.size, bool)}).items()
    )


def frequencies(points: distribution.Distribution) -> pd.DataFrame:
    """How many points have each pair of distance and fitness."""
    pairs = pd.DataFrame({"distance": points.distance, "fitness": points.fitness})
    return pairs.value_counts().sort_index().reset_index()
