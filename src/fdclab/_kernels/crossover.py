"""Crossover, as a mask of the bits that a child takes from its second parent."""

from typing import Any

import numpy as np

from fdclab._kernels.draws import below, pair, word
from fdclab._kernels.jit import inline
from fdclab._kernels.lanes import greater, lesser, vector, where

OPERATORS = ("uniform", "one-point", "two-point")
UNIFORM, ONE_POINT, TWO_POINT = range(len(OPERATORS))


@inline
def cuts(state: Any, operator: int, bits: int) -> Any:
    """The next state, and the two ends of the stretch to swap, counted from the lowest bit."""
    start = stop = vector(0, np.uint16)
    if operator == TWO_POINT:
        state, start, stop = pair(state, bits, bits)
    elif operator == ONE_POINT:
        state, drawn = word(state)
        stop = lesser(below(drawn, bits - 1) + 1, bits - 1)  # a single bit has no inner place
    return state, start, stop


@inline
def _low_bits(count: Any, w: int) -> Any:
    """Word `w` of a genome whose lowest `count` bits are set."""
    inside = greater(vector(count, np.uint32), 32 * w) - 32 * w
    return where(inside < 32, (vector(1, np.uint32) << (inside & 31)) - 1, vector(-1, np.uint32))


@inline
def mask(state: Any, operator: int, start: Any, stop: Any, w: int) -> Any:
    """The next state, and word `w` of the mask for those cuts."""
    if operator == UNIFORM:
        return word(state)
    return state, _low_bits(start, w) ^ _low_bits(stop, w)
