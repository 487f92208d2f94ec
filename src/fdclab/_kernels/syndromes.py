"""The fewest columns of a binary matrix that add up to a syndrome: the distance on a Tanese function."""

from typing import Any

import numpy as np

from .jit import inline, kernel, part
from .lanes import WORD_BITS

WINDOW = 18  # the most bits of a syndrome for which the answers are tabulated
WINDOWS = 4


@inline
def _window(word: int, which: int, width: int) -> int:
    """One of several overlapping stretches of a word, read as a ring."""
    start = which * WORD_BITS // WINDOWS
    return ((word >> start) | (word << (WORD_BITS - start))) & ((1 << width) - 1)


@kernel
def lower_bounds(columns: np.ndarray, width: int) -> np.ndarray:
    """The exact answer for each window of a syndrome, which the whole can only exceed."""
    bounds = np.full((WINDOWS, 1 << width), WORD_BITS, np.uint8)  # no answer is larger
    for which in range(WINDOWS):
        table = bounds[which]
        table[0] = 0
        for column in columns:
            step = _window(column, which, width)
            for value in range(len(table)):
                table[value] = min(table[value], table[np.uint64(value ^ step)] + 1)
    return bounds


@inline
def _at_least(syndrome: int, bounds: Any, width: int) -> int:
    bound = 1
    for which in range(WINDOWS):
        bound = max(bound, bounds[which, _window(syndrome, which, width)])
    return bound


@part
def _clears(
    syndrome: int, allowed: int, columns: Any, with_bit: Any, bounds: Any, width: int, banned: Any
) -> bool:
    """Whether `allowed` columns are enough. One of them must clear the syndrome's lowest bit.

    A column that has been tried is banned until this call returns, so that no set is met twice.
    """
    bit = 0
    while not syndrome >> bit & 1:
        bit += 1
    for column in with_bit[bit]:
        if not banned[column]:
            banned[column] = allowed
            left = syndrome ^ columns[column]
            if not left:
                return True
            promising = _at_least(left, bounds, width) < allowed
            if promising and _clears(left, allowed - 1, columns, with_bit, bounds, width, banned):
                return True
    for column in with_bit[bit]:
        if banned[column] == allowed:
            banned[column] = 0
    return False


@kernel
def fewest_columns(
    syndromes: np.ndarray, columns: np.ndarray, with_bit: np.ndarray, bounds: np.ndarray, width: int
) -> np.ndarray:
    """Iterative deepening. `with_bit[bit]` lists the columns in which that bit is set."""
    fewest = np.zeros(len(syndromes), np.int64)
    for index, syndrome in enumerate(syndromes):
        banned = np.zeros(len(columns), np.int64)
        if syndrome:
            fewest[index] = _at_least(syndrome, bounds, width)
            while not _clears(syndrome, fewest[index], columns, with_bit, bounds, width, banned):
                fewest[index] += 1
    return fewest
