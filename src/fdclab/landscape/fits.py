"""Polynomial fits and their R². The last axis counts points, and any others count separate fits."""

from typing import Any

import numpy as np
from numpy.polynomial.legendre import legvander

from .scores import rounded_for_ties

NEGLIGIBLE = 1e-10  # a singular value below this share of the largest counts as zero


def fitted(x: np.ndarray, y: np.ndarray, degree: int, at: np.ndarray | None = None) -> np.ndarray:
    """The least-squares polynomial's values at `x` or `at`. Its degree is lower if `x` has too few values."""
    degree = min(degree, len(np.unique(rounded_for_ties(x))) - 1)
    low = x.min(axis=-1, keepdims=True)
    span = np.ptp(x, axis=-1, keepdims=True)

    def terms(points: np.ndarray) -> np.ndarray:
        """Legendre polynomials on [-1, 1] keep a fit of high degree well conditioned."""
        return legvander(2 * (points - low) / np.where(span, span, 1) - 1, degree)

    coefficients = np.linalg.pinv(terms(x), rtol=NEGLIGIBLE) @ y[..., None]
    return (terms(x if at is None else at) @ coefficients)[..., 0]


def r_squared(y: np.ndarray, predicted: np.ndarray) -> Any:
    """The share of the variance in `y` that is explained, or NaN if `y` is constant."""
    variance = np.where(np.ptp(y, axis=-1), np.var(y, axis=-1), np.nan)
    return 1 - np.mean((y - predicted) ** 2, axis=-1) / variance
