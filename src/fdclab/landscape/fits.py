"""Polynomial fits and their R²."""

import numpy as np
from numpy.polynomial import Polynomial


def polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> Polynomial:
    """Least squares, at a lower degree if x has too few distinct values to support this one."""
    return Polynomial.fit(x, y, min(degree, len(np.unique(np.round(x, 9))) - 1))


def explained(y: np.ndarray, predicted: np.ndarray) -> float:
    return float(1 - np.mean((y - predicted) ** 2) / np.var(y)) if np.ptp(y) else np.nan


def r_squared(x: np.ndarray, y: np.ndarray, degree: int) -> float:
    return explained(y, polynomial(x, y, degree)(x))


def cross_validated(x: np.ndarray, y: np.ndarray, folds: np.ndarray, degree: int) -> float:
    """R² of each fold as predicted from the others."""
    predicted = np.empty(len(y))
    for fold in np.unique(folds):
        held = folds == fold
        predicted[held] = polynomial(x[~held], y[~held], degree)(x[held])
    return explained(y, predicted)
