"""Crossover, as a mask of the bits that a child takes from its second parent."""

from typing import Any

import numpy as np

from .draws import below, pair, rows_for_pair
from .jit import inline
from .lanes import WORD_BITS, halves, lesser, load, vector, where

OPERATORS = ("uniform", "one-point", "two-point")
UNIFORM, ONE_POINT, TWO_POINT = range(len(OPERATORS))


@inline
def rows_for_cuts(ga: Any) -> int:
    if ga.operator == TWO_POINT:
        return rows_for_pair(ga.bits, ga.bits)
    return 1 if ga.operator == ONE_POINT else 0


@inline
def _bits_from(cut: Any, word: int) -> Any:
    """One word of a genome whose bits are set from the cut upwards."""
    cut = vector(cut, np.uint32)
    clear = cut - lesser(cut, WORD_BITS * word)
    return where(clear < WORD_BITS, vector(-1, np.uint32) << clear, vector(0, np.uint32))


@inline
def mask(ga: Any, drawn: Any, cuts_row: int, uniform_row: int, word: int) -> Any:
    """One word of the mask, from whichever of the two drawn rows the operator reads."""
    if ga.operator == UNIFORM:
        return load(drawn, uniform_row)
    if ga.operator == TWO_POINT:
        start, stop = pair(drawn, cuts_row, ga.bits, ga.bits)
    else:
        start = vector(0, np.uint16)
        inner_places = ga.bits - 1  # a single bit has none, and is cut at 0
        stop = lesser(below(halves(load(drawn, cuts_row)), inner_places)[0] + 1, inner_places)
    if ga.bits <= WORD_BITS:  # the same, in a third of the instructions
        return (vector(-1, np.uint32) << start) ^ (vector(-1, np.uint32) << stop)
    return _bits_from(start, word) ^ _bits_from(stop, word)
