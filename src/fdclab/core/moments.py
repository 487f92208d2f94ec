"""The first two moments of (fitness, distance), which are all that Pearson's r needs.

They combine exactly over chunks and over independent parts, so r can be exact on a space too large to list.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..spaces.genomes import CHUNK


@dataclass(frozen=True)
class Moments:
    """The means and covariance of fitness and distance over a set of points."""

    mean: np.ndarray  # of fitness, then of distance
    covariance: np.ndarray  # 2 × 2, in the same order

    @classmethod
    def of(cls, fitness: np.ndarray, distance: np.ndarray, weights: np.ndarray | None = None) -> Self:
        """The moments of these points, each of which counts in proportion to its weight."""
        if weights is None and len(fitness) > CHUNK:
            cuts = range(CHUNK, len(fitness), CHUNK)
            chunks = zip(np.split(fitness, cuts), np.split(distance, cuts), strict=True)
            return cls.mixture((len(chunk[0]), cls.of(*chunk)) for chunk in chunks)
        pairs = np.empty((2, len(fitness)))
        # Measured from the first point, a constant fitness has a variance of exactly zero.
        np.subtract(fitness, fitness[0], out=pairs[0], dtype=float)
        pairs[1] = distance
        total = len(fitness) if weights is None else weights.sum()
        mean = (pairs if weights is None else pairs * weights).sum(axis=1) / total
        pairs -= mean[:, None]
        weighted = pairs if weights is None else pairs * weights
        # Sums of the products of fitness and distance. BLAS would round them differently on other processors.
        ff, fd, dd = (np.einsum("i,i", weighted[i], pairs[j]) for i, j in ((0, 0), (0, 1), (1, 1)))
        mean[0] += fitness[0]
        return cls(mean, np.array([[ff, fd], [fd, dd]]) / total)

    @classmethod
    def mixture(cls, parts: Iterable[tuple[float, "Moments"]]) -> Self:
        """The moments of a union of sets, from each one's size and moments. A negative size removes a set."""
        sizes, moments = zip(*parts, strict=True)
        weights = np.array(sizes, float)
        means = np.array([part.mean for part in moments])
        # The law of total covariance.
        between = cls.of(means[:, 0], means[:, 1], weights)
        within = np.einsum("i,ijk", weights / weights.sum(), np.array([part.covariance for part in moments]))
        return cls(between.mean, between.covariance + within)

    @classmethod
    def of_sum(cls, parts: Iterable["Moments"]) -> Self:
        """The moments where fitness and distance are both sums over independent parts of the genome."""
        means, covariances = zip(*((part.mean, part.covariance) for part in parts), strict=True)
        return cls(np.sum(means, axis=0), np.sum(covariances, axis=0))

    @property
    def r(self) -> float:
        """Pearson's r, or NaN where fitness or distance is constant."""
        (ff, fd), (_, dd) = self.covariance
        if ff > 0 and dd > 0:
            return float(min(max(fd / math.sqrt(ff) / math.sqrt(dd), -1), 1))
        return math.nan


def binomial_shares(bits: int) -> np.ndarray:
    """The share of all strings that has each number of ones."""
    return np.array([math.comb(bits, u) / 2**bits for u in range(bits + 1)])
