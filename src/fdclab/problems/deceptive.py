"""Problems from the study of deception, all maximised. A string has n bits, of which u are ones."""

from typing import Literal

import numpy as np

from ..core.problem import Problem
from ..errors import require, require_integer
from ..spaces.genomes import Genomes, integers, ones
from ..spaces.strings import MAX_BITS
from .builders import built_in, concatenation, of_unitation, with_known_optima


def _copies(block: Problem, copies: int) -> Problem:
    require_integer("copies", copies, 1, MAX_BITS // block.loci)
    return concatenation([block] * copies)


@built_in
def deb_goldberg(kind: Literal["deceptive", "easy"] = "deceptive", copies: int = 1) -> Problem:
    """Deb & Goldberg's 6-bit fully deceptive and fully easy functions.

    For u = 0 to 6, f = .9, .45, .35, .3, .3, .25, 1 (deceptive; optimum all ones) or 1, .8, .6, .9, .5, .7,
    .9 (easy; optimum all zeros). Copies are concatenated and added.
    Source: Deb & Goldberg (1992). Recalled; confirmed by the printed r.
    """
    values = {"deceptive": [0.9, 0.45, 0.35, 0.3, 0.3, 0.25, 1], "easy": [1, 0.8, 0.6, 0.9, 0.5, 0.7, 0.9]}
    return _copies(of_unitation(values[kind]), copies)


@built_in
def goldberg_korb_deb(copies: int = 1) -> Problem:
    """Goldberg, Korb & Deb's 3-bit fully deceptive function.

    For strings 000 to 111, f = 28, 26, 22, 0, 14, 0, 0, 30. Optimum: all ones.
    Source: Goldberg, Korb & Deb (1989). Read in a secondary source; no r is printed to confirm it.
    """
    return _copies(Problem.from_table([28, 26, 22, 0, 14, 0, 0, 30]), copies)


@built_in
def whitley(function: Literal[2, 3] = 2, copies: int = 1) -> Problem:
    """Whitley's 4-bit fully deceptive functions F2 and F3.

    Each is a table of 16 values that falls away from 0000. Optimum: all ones.
    Source: Whitley (1991). Read in secondary sources; confirmed by the printed r.
    """
    values = {
        2: [28, 26, 24, 18, 22, 16, 14, 0, 20, 12, 10, 2, 8, 4, 6, 30],
        3: [10, 25, 26, 5, 27, 5, 5, 0, 28, 5, 5, 0, 5, 0, 0, 30],
    }
    return _copies(Problem.from_table(values[function]), copies)


@built_in
def liepins_vose(bits: int = 10) -> Problem:
    """Liepins & Vose's fully deceptive function.

    f = 1 − 1/(2n) at u = 0, 1 at u = n, and 1 − (1 + u)/n between. Optimum: all ones.
    Source: Liepins & Vose (1990, 1991). Read in a secondary source; confirmed by the printed r.
    """
    require_integer("bits", bits, 2, MAX_BITS)
    return of_unitation([1 - 1 / (2 * bits), *(1 - (1 + u) / bits for u in range(1, bits)), 1])


@built_in
def liepins_vose_transformed(bits: int = 10, matrix: Literal["A", "B", "C"] = "B") -> Problem:
    """Liepins & Vose's function under the change of basis that makes it fully easy.

    f(x) is the deceptive function's value at Mx, with arithmetic mod 2. The matrix M is B unless another is
    chosen: all ones but for a zero diagonal (n even; optimum all ones). A is B with a one in the last corner
    (optimum 0...01), and C is A's inverse (optimum 1...10).
    Source: Liepins & Vose (1990). Reconstructed; B was chosen after seeing its GA success rate.
    """
    deceptive = liepins_vose(bits)
    require(matrix != "B" or bits % 2 == 0, f"bits must be even for matrix B, not {bits}")
    last = np.arange(bits) == bits - 1  # true at the last locus

    def parity(genomes: Genomes) -> np.ndarray:
        return (ones(genomes) % 2).astype(np.uint8)[:, None]

    def inverse_of_a(y: Genomes) -> Genomes:
        x = y ^ y[:, -1:]
        return np.where(last, parity(x) ^ y[:, -1:], x)

    # Each matrix as a function of x, and the x that it takes to all ones.
    transform, optimum = {
        "A": (lambda x: np.where(last, parity(x), x ^ parity(x)), last),
        "B": (lambda x: x ^ parity(x), np.ones(bits)),
        "C": (inverse_of_a, np.where(last, bits % 2, 1 - bits % 2)),
    }[matrix]
    return with_known_optima(
        lambda genomes: deceptive.objective.fitness(transform(genomes)), np.array([optimum], np.uint8)
    )


@built_in
def grefenstette_easy() -> Problem:
    """Grefenstette's deceptive but easy function, on 20 bits.

    With a and b two 10-bit numbers over 1023: f = a² + 10b² if b < 0.995, else 2(1 − a)² + 10b².
    Optimum: ten zeros, then ten ones.
    Source: Grefenstette (1993). Recalled; the bits of each variable were chosen to match the printed r.
    """

    def fitness(genomes: Genomes) -> np.ndarray:
        a = integers(genomes[:, :10]) / 1023
        b = integers(genomes[:, 10:]) / 1023
        return np.where(b < 0.995, a * a, 2 * (1 - a) ** 2) + 10 * b * b

    return with_known_optima(fitness, np.array([[0] * 10 + [1] * 10], np.uint8), field=10)


@built_in
def grefenstette_hard(bits: int = 20) -> Problem:
    """Grefenstette's non-deceptive but hard function.

    With X the string as an integer: f = 2^(n+1) at X = 0, else (X / (2^n − 1))². Optimum: all zeros.
    Source: Grefenstette (1993). Reconstructed; neither n nor r is printed.
    """
    require_integer("bits", bits, 2, 62)  # so that X fits in a signed 64-bit integer

    def fitness(genomes: Genomes) -> np.ndarray:
        x = integers(genomes)
        return np.where(x == 0, 2.0 ** (bits + 1), (x / (2**bits - 1)) ** 2)

    return with_known_optima(fitness, np.zeros((1, bits), np.uint8))
