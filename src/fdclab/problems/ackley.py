"""Ackley's (1987) functions. n is the number of bits and u the number of ones; all are maximised.

The formulas were read in Cicirello's Chips-n-Salsa, which cites Ackley's papers; his book was not seen.
"""

import numpy as np

from ..core.problem import Problem
from ..errors import require, require_integer
from ..spaces.strings import MAX_BITS
from .builders import built_in, concatenation, of_unitation


def _unitations(bits: int, least: int = 1) -> np.ndarray:
    """Each possible number of ones, after checking that `bits` is in range."""
    require_integer("bits", bits, least, MAX_BITS)
    return np.arange(bits + 1)


@built_in
def onemax(bits: int = 64) -> Problem:
    """Ackley's single-peaked function.

    f = 10u. Optimum: all ones.
    Source: Ackley (1987). Read in a secondary source; confirmed by the printed r.
    """
    return of_unitation(10 * _unitations(bits))


@built_in
def twomax(bits: int = 9) -> Problem:
    """Ackley's two-peaked function.

    f = |18u − 8n|. Optimum: all ones; all zeros is only a local one.
    Source: Ackley (1987). Read in a secondary source; the size was inferred from the printed r.
    """
    return of_unitation(abs(18 * _unitations(bits) - 8 * bits))


@built_in
def trap(bits: int = 12) -> Problem:
    """Ackley's trap function.

    With z = ⌊3n/4⌋: f = 8n(z − u)/z if u ≤ z, else 10n(u − z)/(n − z). Optimum: all ones.
    Source: Ackley (1987). Read in a secondary source; no r is printed to confirm it.
    """
    u = _unitations(bits, least=2)
    z = 3 * bits // 4
    return of_unitation(np.where(u <= z, 8 * bits * (z - u) / z, 10 * bits * (u - z) / (bits - z)))


@built_in
def porcupine(bits: int = 8) -> Problem:
    """Ackley's porcupine function, on which every other string is a local optimum.

    f = 10u − 15((n − u) mod 2). Optimum: all ones.
    Source: Ackley (1987). Read in a secondary source; the size was inferred from the printed r.
    """
    u = _unitations(bits)
    return of_unitation(10 * u - 15 * ((bits - u) % 2))


def _all_or_nothing(bits: int) -> Problem:
    return of_unitation([0] * bits + [10 * bits])


@built_in
def plateau(bits: int = 16) -> Problem:
    """Ackley's plateau function.

    Four blocks of n/4 bits; each that is all ones adds 2.5n. Optimum: all ones.
    Source: Ackley (1987). Read in a secondary source; no r is printed to confirm it.
    """
    require_integer("bits", bits, 4, MAX_BITS)
    require(bits % 4 == 0, f"bits must be a multiple of 4, not {bits}")
    return concatenation([_all_or_nothing(bits // 4)] * 4)


@built_in
def mix(bits: int = 20) -> Problem:
    """Ackley's mix function.

    The sum over five fields of m = n/5 bits of One Max, Two Max, Trap, Porcupine, and 10m if the last is
    all ones. Optimum: all ones.
    Source: Ackley (1987). Read in a secondary source; no r is printed to confirm it.
    """
    require_integer("bits", bits, 10, MAX_BITS)
    require(bits % 5 == 0, f"bits must be a multiple of 5, not {bits}")
    return concatenation([build(bits // 5) for build in (onemax, twomax, trap, porcupine, _all_or_nothing)])
