"""Random numbers: xoshiro128++ (Blackman & Vigna), one generator in each lane.

A step of a GA first draws all the rows of random bits that it needs, and then reads them. Two short loops
are faster than one long one, whose generator would not fit in AVX2's registers.
"""

from typing import Any

import numpy as np

from . import splitmix64
from .jit import inline, part
from .lanes import halves, high_product, load, store, vector

STATE_ROWS = 4
splitmix = inline(splitmix64.output)


@part
def draw(drawn: Any, state: Any, rows: int) -> None:
    """Fill the first rows of `drawn` with 32 random bits in each lane. The shifts are the algorithm's."""
    a = load(state, 0)
    b = load(state, 1)
    c = load(state, 2)
    d = load(state, 3)
    for row in range(rows):
        # Each row waits for the last one's `d`, so that comes first.
        b_and_d = b ^ d
        total = a + d
        d = b_and_d << 11 | b_and_d >> 21
        a_and_c = a ^ c
        c = a_and_c ^ b << 9
        b = b ^ a_and_c
        store(drawn, row, (total << 7 | total >> 25) + a)
        a = a ^ b_and_d
    store(state, 0, a)
    store(state, 1, b)
    store(state, 2, c)
    store(state, 3, d)


def threshold(probability: float) -> int:
    """A probability in the form that `happens` takes. It has 31 bits, so that certainty fits in a lane."""
    return round(probability * 2**31)


@inline
def happens(drawn: Any, row: int, threshold: int) -> Any:
    return (load(drawn, row) >> 1) < threshold


@inline
def below(bits: Any, bound: int) -> Any:
    """Scale 32 random bits to an integer under `bound`. Return it, and the 32 bits that are left over.

    This is bits * bound, on the `halves` of the bits, because 16-bit products are much cheaper.
    """
    low, high = bits
    carried = high_product(low, bound)
    middle = high * bound + carried
    overflowed = vector(middle < carried, np.uint16)
    return high_product(high, bound) + overflowed, (low * bound, middle)


@inline
def rows_for_pair(first_bound: int, second_bound: int) -> int:
    """Small bounds share 32 bits. No pair's probability is then off by more than one part in 2^16."""
    return 1 if first_bound * second_bound <= 2**16 else 2


@inline
def pair(drawn: Any, row: int, first_bound: int, second_bound: int) -> Any:
    """Two independent integers below two bounds."""
    first, left_over = below(halves(load(drawn, row)), first_bound)
    if rows_for_pair(first_bound, second_bound) == 2:
        left_over = halves(load(drawn, row + 1))
    return first, below(left_over, second_bound)[0]
