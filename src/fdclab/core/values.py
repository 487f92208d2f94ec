"""Fitness values as floats, and which of them differ only by rounding error.

Equally good genomes can get slightly different values, as when a sum is taken in another order. All of them
must count as optima, or distance would be measured to only some.
"""

from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from ..errors import InputError, require

EXACT = 2**53  # a float holds every whole number up to this

# How large a rounding error can be.
LAST_PLACES = 16  # in a sum, in units of its last place
SINGLE = LAST_PLACES * 2**-23  # the same as a share of the sum, in float32
DOUBLE = LAST_PLACES * 2**-52
SUM_OF_SINGLES = 37  # significant bits: float32's 24, and 13 for terms of different sizes
LONG_COMPUTATION = 1e-11  # in a longer computation, as a share of its value
MAX_ERROR = 1e-3  # in anything but the last places, so that huge penalties do not make other values tie

# How many times further from the best than the tied values the next value must be.
JUMP = 32
LONG_JUMP = 1e6  # if the tied values differ by more than their last places

ORDINARY = 1e-5  # a shortfall above this share of the usual one is never taken for a tiny one
SAMPLE = 1024  # about this many values stand for all, to show their precision and usual size


def as_floats(numbers: Any) -> np.ndarray:
    """Copy numbers to an array of floats. Refuse if that changes a whole number or merges two values."""
    try:
        given = np.asarray(numbers)
    except ValueError:  # for entries of different shapes
        raise InputError("fitness must be one number for each genotype") from None
    if given.dtype.kind not in "biuf":  # booleans, signed and unsigned integers, floats
        for value in np.asarray(numbers, object).flat:
            if not isinstance(value, Real | Decimal | np.bool_):
                raise InputError(f"fitness must be a number, not of type {type(value).__name__}")
    try:
        floats = given.astype(float)
    except OverflowError:
        raise InputError("a fitness is too large for a float, which is exact only up to 2^53") from None
    if given.dtype.kind == "O" or given.itemsize > floats.itemsize:  # Python objects, or long doubles
        require(
            len(set(given.flat)) == len(set(floats.flat)),
            "two fitness values differ by less than a float's one part in 2^53; rescale them",
        )
    # NumPy turns a list that mixes integers and floats into floats, so look at the numbers as they came.
    only_floats = given is numbers and given.dtype.kind == "f"
    if not only_floats and _magnitude(floats) >= EXACT:
        for value in np.asarray(numbers, object)[abs(floats) >= EXACT]:
            if isinstance(value, Integral) and int(value) != int(float(value)):
                raise InputError(f"fitness {value} is past 2^53, where floats skip whole numbers; rescale it")
    return floats


def _magnitude(values: np.ndarray) -> float:
    return max(values.max(initial=0), -values.min(initial=0))


def _usual_size(values: np.ndarray) -> float:
    """The upper quartile of the distinct sizes, which one huge penalty does not move."""
    sizes = np.unique(abs(values))
    return sizes[3 * len(sizes) // 4]


def within(values: np.ndarray, centre: float, margin: float) -> np.ndarray:
    return (values >= centre - margin) & (values <= centre + margin)


def all_whole(values: np.ndarray) -> bool:
    return (np.rint(values) == values).all()


def _relative_error(values: np.ndarray) -> float:
    """A sum's error, as a share of it. Values that all fit in float32 are taken to be computed in it."""
    with np.errstate(over="ignore"):
        if (values.astype(np.float32) == values).all():
            return SINGLE
    # NumPy adds up `weights @ x` in double precision, but float32 weights still carry their own error.
    # Their sums betray them, by leaving the last bits of a double unused.
    if all_whole(np.ldexp(np.frexp(values)[0], SUM_OF_SINGLES)):
        return np.clip(MAX_ERROR / _magnitude(values), DOUBLE, SINGLE)
    return DOUBLE


def _cancellation_error(values: np.ndarray) -> float:
    """A value near zero may be the difference of two sums, and have an error as large as theirs."""
    return min(_relative_error(values) * _usual_size(values), MAX_ERROR)


def rounding_error(value: float, values: np.ndarray) -> float:
    """The most that rounding can have changed one of a function's values. Whole numbers have none."""
    if abs(value) < EXACT and all_whole(values):
        return 0.0
    return max(abs(value) * max(_relative_error(values), LONG_COMPUTATION), _cancellation_error(values))


def best_and_tolerance(fitness: np.ndarray, minimize: bool) -> tuple[float, float]:
    """The best fitness, and how far from it a value may be and still tie with it.

    Tied values are within rounding error of the best, and a clear jump parts them from the rest. Values that
    are finely graded have no such jump, and so stay apart however close they are.
    """
    best = float(fitness.min() if minimize else fitness.max())
    # Only the values near the best matter one by one. A sample stands for the rest.
    sample = fitness[:: len(fitness) // SAMPLE + 1]
    reach = JUMP * max(_relative_error(sample), LONG_COMPUTATION) * _magnitude(fitness)
    values = np.union1d(fitness[within(fitness, best, reach)], sample)
    shortfalls = np.unique(abs(values - best))[1:]  # in rising order, without the best's own zero
    if not len(shortfalls):
        return best, 0.0
    gap = shortfalls[0]  # from the best to the first value that does not tie with it
    jumps = np.flatnonzero(shortfalls[:-1] < shortfalls[1:] / JUMP)
    if len(jumps):
        # The values before the first jump tie, if one of three kinds of rounding explains their width.
        width, beyond = shortfalls[jumps[0] :][:2]
        in_last_places = width <= _relative_error(values) * abs(best)
        long_computation = width <= min(LONG_COMPUTATION * abs(best), beyond / LONG_JUMP, MAX_ERROR)
        # Tiny probabilities make jumps too, but the value after such a jump is also tiny.
        ordinary = beyond / _usual_size(shortfalls) > min(JUMP * width / beyond, ORDINARY)
        if in_last_places or long_computation or (ordinary and width <= _cancellation_error(values)):
            gap = beyond
    return best, min(rounding_error(best, values), float(gap) / JUMP)
