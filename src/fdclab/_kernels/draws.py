"""Random numbers: xoshiro128++ (Blackman & Vigna), one generator in each lane."""

from typing import Any

import numpy as np

from fdclab._kernels import splitmix64
from fdclab._kernels.jit import inline
from fdclab._kernels.lanes import high_product, load, store, vector

ALWAYS = 2**31
splitmix = inline(splitmix64.output)


def threshold(probability: float) -> int:
    """A probability in the form that `chance` takes."""
    return round(probability * ALWAYS)


@inline
def resume(saved: Any) -> Any:
    return load(saved, 0), load(saved, 1), load(saved, 2), load(saved, 3)


@inline
def suspend(saved: Any, state: Any) -> None:
    store(saved, 0, state[0])
    store(saved, 1, state[1])
    store(saved, 2, state[2])
    store(saved, 3, state[3])


@inline
def word(state: Any) -> Any:
    """The next state, and 32 random bits in each lane."""
    a, b, c, d = state
    total = a + d
    c, d = c ^ a, d ^ b
    return (a ^ d, b ^ c, c ^ b << 9, d << 11 | d >> 21), (total << 7 | total >> 25) + a


@inline
def chance(state: Any, threshold: int) -> Any:
    state, bits = word(state)
    return state, bits >> 1 < threshold


@inline
def below(bits: Any, bound: int) -> Any:
    """Scale 32 random bits to an integer from 0 to bound - 1, for a bound under 2^16."""
    return vector(high_product(bits, bound), np.uint16)


@inline
def pair(state: Any, first: int, second: int) -> Any:
    """Two independent integers below two bounds.

    Small bounds share a word: the second draw scales the fraction that the first left over. No pair's
    probability is then off by more than one part in 2^16.
    """
    state, bits = word(state)
    rest = bits * first
    if first * second > 2**16:
        state, rest = word(state)
    return state, below(bits, first), below(rest, second)
