"""Fitness distance correlation. Negative always means that fitness leads towards the optimum."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist
from typing import Any

import numpy as np

from fdclab.errors import require, require_choice
from fdclab.landscape.difficulty import difficulty
from fdclab.landscape.distribution import Distribution, distribution
from fdclab.landscape.measured import Measured
from fdclab.landscape.scores import METHODS
from fdclab.moments import Moments
from fdclab.problems.base import Problem
from fdclab.streams import Seed

CONFIDENCE = 0.95


def _scores(
    fitness: np.ndarray, distance: np.ndarray, minimize: bool, method: str
) -> tuple[np.ndarray, np.ndarray]:
    return METHODS[method](-fitness.astype(float) if minimize else fitness, distance)


def _scaled(values: np.ndarray) -> np.ndarray:
    return values / (float(np.abs(values).max()) or 1.0)


def correlation(fitness: np.ndarray, distance: np.ndarray, minimize: bool, method: str = "pearson") -> float:
    """r of these points, or NaN if it is undefined."""
    if method == "pearson" and minimize:  # the same, without a copy of a large table
        return -correlation(fitness, distance, False) + 0.0
    x, y = _scores(fitness, distance, minimize, method)
    if not len(x):
        return math.nan
    with np.errstate(all="ignore"):
        moments = Moments.of(x, y)
    # Squares of values beyond about 1e±150 do not fit in a float.
    return (moments if 1e-250 < moments.covariance[0, 0] < 1e250 else Moments.of(_scaled(x), y)).r


def exact_r(problem: Problem) -> float:
    """Pearson's r over the whole space, or NaN if it is undefined or out of reach."""
    moments = problem.exact_moments()
    return math.nan if moments is None else -moments.r if problem.minimize else moments.r


def _interval(x: np.ndarray, y: np.ndarray, r: float) -> tuple[float, float]:
    """Fisher's interval, with the standard error taken from each point's influence on r.

    The textbook 1/sqrt(n - 3) assumes normal data, and is half what it should be on Two Max.
    """
    if not abs(r) < 1:
        return r, r
    x, y = ((v - v.mean()) / v.std() for v in map(_scaled, (x, y)))
    error = np.std(x * y - r * (x * x + y * y) / 2) / math.sqrt(max(len(x) - 3, 1)) / (1 - r * r)
    margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * error
    return math.tanh(math.atanh(r) - margin), math.tanh(math.atanh(r) + margin)


@dataclass(frozen=True)
class FDC:
    r: float  # NaN where it is undefined
    low: float  # a 95% interval; r itself where that is exact
    high: float
    points: int
    optima: int
    exact: bool  # computed from every point of the space
    difficulty: str
    method: str
    distribution: Distribution = field(repr=False, compare=False)
    _whole_space: Callable[[], float] = field(repr=False, compare=False)

    @cached_property
    def exact_r(self) -> float:
        """r over the whole space, beside a sampled one; NaN if that is out of reach."""
        return self.r if self.exact else self._whole_space()

    def summary(self) -> dict[str, Any]:
        names = ("r", "low", "high", "points", "optima", "exact", "difficulty", "method", "exact_r")
        return {name: getattr(self, name) for name in names} | {
            "to_best_seen": self.distribution.to_best_seen
        }


def fdc(
    source: Problem | Measured, method: str = "pearson", samples: int | None = None, seed: Seed = 1
) -> FDC:
    """The correlation of fitness with Hamming distance to the nearest optimum.

    By default this follows Jones & Forrest: the whole space up to 2^12 points, and otherwise 4000 samples.
    Tables, and functions that have been enumerated, are used whole.
    """
    require(
        isinstance(source, Problem | Measured),
        "fdc takes what fdclab.problem, Problem.from_function, Problem.from_table or read_table returns",
    )
    require_choice("method", method, METHODS)
    points = (
        source.distribution(samples, seed)
        if isinstance(source, Measured)
        else distribution(source, samples, seed)
    )
    pairs = points.fitness, points.distance, points.minimize, method
    r = correlation(*pairs)
    low, high = (r, r) if points.whole else _interval(*_scores(*pairs), r)

    def whole_space() -> float:
        return exact_r(source) if isinstance(source, Problem) and method == "pearson" else math.nan

    return FDC(
        r,
        low,
        high,
        len(points.fitness),
        points.optima,
        points.whole,
        difficulty(r),
        method,
        points,
        whole_space,
    )
