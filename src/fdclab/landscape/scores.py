"""The scores that each method correlates. Here, higher fitness is always better."""

import numpy as np


def ranks(values: np.ndarray) -> np.ndarray:
    """1 for the least value. Ties share the mean of their ranks."""
    _, level, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - (counts - 1) / 2)[level]


def runners_up(fitness: np.ndarray, distance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rank, 1 for the fittest, and the distance of every point that is not an optimum."""
    others = distance > 0
    return ranks(-fitness[others].astype(float)), distance[others].astype(float)


def weighted(fitness: np.ndarray, distance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Scores that stress the fittest and the nearest points, leaving out the optima."""
    rank, distance = runners_up(fitness, distance)
    return rank**-0.5, np.log(distance)


METHODS = {
    "pearson": lambda fitness, distance: (fitness, distance),
    "spearman": lambda fitness, distance: (ranks(fitness), ranks(distance)),
    "weighted": weighted,
}
