"""Tanese's random Walsh polynomials.

A genome fails a term if it has the wrong parity on the term's loci. Its distance to the optima is the fewest
flips that mend every failed term, and finding those is the decoding of a linear code.
"""

import math
from functools import cache
from typing import Literal

import numpy as np

from ..core.objectives import Objective
from ..core.problem import Problem
from ..errors import require, require_integer
from ..spaces.genomes import Genomes, OverGenomes, from_integers, integers
from ..streams import generator
from .builders import MAX_RANDOM_BITS, built_in, with_known_optima, with_structured_optima

MAX_TERMS = 1024
MAX_DECODED_TERMS = 32  # which fit in a word

# The optima are a linear space. Up to this dimension it is quicker to list them than to decode.
LISTED_DIMENSION = 16
FEW_TERMS = 20  # with no more than these, decoding is a look-up
LISTED_WITH_FEW_TERMS = 4  # and so is the quicker above this lower dimension
EXAMPLES_DIMENSION = 3  # of the few optima that are shown when they are not listed


def draw(rng: np.random.Generator, bits: int, terms: int, order: int, weights: str) -> dict[str, np.ndarray]:
    """A random instance: the loci of each term, its weight, and one point that satisfies every term."""
    require_integer("bits", bits, 2, MAX_RANDOM_BITS)
    require_integer("order", order, 1, bits)
    require_integer("terms", terms, 1, min(math.comb(bits, order), MAX_TERMS))
    masks: dict[tuple[int, ...], None] = {}  # a set that keeps the order of drawing
    while len(masks) < terms:
        masks[tuple(sorted(rng.permutation(bits)[:order]))] = None
    uniform = 5 * (1 - rng.random(terms))
    return {
        "loci": np.array(list(masks)),
        "weights": uniform if weights == "uniform" else np.ones(terms),
        "optimum": rng.integers(0, 2, bits, np.uint8),
    }


def _null_space(columns: list[int]) -> np.ndarray:
    """A basis of the sets of columns that add up to zero over GF(2), by Gaussian elimination."""
    # By its highest bit: a sum of columns, and a mask of the columns that were used in it.
    pivots: dict[int, tuple[int, int]] = {}
    basis = []
    for index, column in enumerate(columns):
        used = 1 << index
        while column.bit_length() in pivots:
            pivot, pivot_used = pivots[column.bit_length()]
            column ^= pivot
            used ^= pivot_used
        if column:
            pivots[column.bit_length()] = column, used
        else:
            basis.append([(used >> locus) & 1 for locus in range(len(columns))])
    return np.array(basis, np.uint8).reshape(-1, len(columns))


def _decoder(columns: list[int], loci: np.ndarray) -> OverGenomes:
    """From the terms that a genome fails to the fewest flips that mend them all."""

    @cache
    def prepared() -> OverGenomes:
        """Prepared on first use, since a GA never asks for a distance."""
        from .._kernels.syndromes import WINDOW, fewest_columns, lower_bounds

        words = np.array(columns)
        width = min(WINDOW, len(loci))
        bounds = lower_bounds(words, width)
        return lambda syndromes: fewest_columns(syndromes, words, np.ascontiguousarray(loci), bounds, width)

    return lambda failed: prepared()(integers(failed[:, ::-1]))


def build(loci: np.ndarray, weights: np.ndarray, optimum: np.ndarray) -> Problem:
    """The problem of an instance that `draw` gave."""

    def failed(genomes: Genomes) -> np.ndarray:
        """1 at [genome, term] if the genome fails the term, and otherwise 0."""
        return np.bitwise_xor.reduce((genomes ^ optimum).T[loci], axis=1).T

    def fitness(genomes: Genomes) -> np.ndarray:
        signs = 1 - 2 * failed(genomes).view(np.int8)
        return np.asarray(sum(weight * sign for weight, sign in zip(weights, signs.T, strict=True)))

    columns = [0] * len(optimum)  # for each locus, a bit for each term that it is in
    for term, members in enumerate(loci.tolist()):
        for locus in members:
            columns[locus] |= 1 << term
    basis = _null_space(columns)  # of the sets of flips that change no term
    listed = len(basis) <= (LISTED_WITH_FEW_TERMS if len(loci) <= FEW_TERMS else LISTED_DIMENSION)
    spanning = basis if listed else basis[:EXAMPLES_DIMENSION]
    subsets = from_integers(np.arange(2 ** len(spanning)), len(spanning))
    optima = (subsets @ spanning % 2) ^ optimum
    if listed:
        return with_known_optima(fitness, optima)
    require(
        len(loci) <= MAX_DECODED_TERMS,
        f"with 2^{len(basis)} optima, terms must be at most {MAX_DECODED_TERMS}, not {len(loci)}",
    )
    decode = _decoder(columns, loci)
    return with_structured_optima(
        Objective(fitness), optima, 2 ** len(basis), lambda genomes: decode(failed(genomes))
    )


@built_in
def tanese(
    bits: int = 32,
    terms: int = 32,
    order: int = 8,
    weights: Literal["uniform", "equal"] = "uniform",
    seed: int = 0,
) -> Problem:
    """A random Tanese function, maximised.

    Each term has as many random loci as the order, and a weight, uniform on (0, 5] or 1. It adds its weight
    if those loci have the same parity as in a random point x*, and otherwise subtracts it. Optima: every
    string that satisfies all terms, at least 2^(bits − terms) of them.
    Source: Tanese (1989); Forrest & Mitchell (1993b). Recalled; the printed r loosely confirms the
    structure, and the weights are reconstructed.
    """
    return build(**draw(generator(seed, "tanese"), bits, terms, order, weights))
