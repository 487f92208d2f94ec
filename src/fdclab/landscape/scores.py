"""Ranks, and the scores that each method correlates. Here, higher fitness is always better."""

from typing import Any

import numpy as np

from ..core.moments import Moments

PLACES = 9  # values of r that agree to this many places differ only by rounding error


def rounded_for_ties(r: Any) -> Any:
    """Values of r that are equal in theory, made equal in fact, so that they can be ranked or grouped."""
    return np.round(r, PLACES)


def ranks(values: np.ndarray) -> np.ndarray:
    """1 for the least value. Ties share the mean of their ranks."""
    _, level, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - (counts - 1) / 2)[level]


def spearman(x: Any, y: Any) -> float:
    """Spearman's rank correlation, or NaN if either side is constant or has a NaN."""
    pairs = np.array([x, y], float)
    if not pairs.size or np.isnan(pairs).any():
        return np.nan
    return Moments.of(*map(ranks, pairs)).r


def weighted(fitness: np.ndarray, distance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Scores that stress the fittest and the nearest points, leaving out the optima."""
    others = distance > 0
    return ranks(-fitness[others].astype(float)) ** -0.5, np.log(distance[others].astype(float))


METHODS = {
    "pearson": lambda fitness, distance: (fitness, distance),
    "spearman": lambda fitness, distance: (ranks(fitness), ranks(distance)),
    "weighted": weighted,
}
