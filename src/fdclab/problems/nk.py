"""Kauffman's NK landscapes."""

from functools import reduce
from typing import Literal

import numpy as np

from ..core.objectives import Objective
from ..core.problem import Problem, with_listed_optima
from ..errors import require, require_integer
from ..spaces.base import MAX_LISTED
from ..spaces.genomes import Genomes
from ..spaces.strings import Strings
from ..streams import generator
from .builders import MAX_RANDOM_BITS, built_in


def draw(rng: np.random.Generator, bits: int, k: int, neighbours: str) -> dict[str, np.ndarray]:
    """A random instance: the loci that each locus looks at, itself first, and its table."""
    require_integer("bits", bits, 2, MAX_RANDOM_BITS)
    require_integer("k", k, 0, bits - 1)
    require(
        bits * 2**k <= MAX_LISTED, "bits × 2^k must be at most 2^24, or the tables would not fit in memory"
    )
    if neighbours == "random":
        offsets = rng.permuted(np.tile(np.arange(1, bits), (bits, 1)), axis=1)[:, :k]
    else:
        # With an odd k, a draw decides which side gets one more.
        on_the_left = k // 2 + rng.integers(0, 1 + k % 2, (bits, 1))
        offsets = np.arange(k) - on_the_left
        offsets[offsets >= 0] += 1  # past the locus itself
    own = np.arange(bits)[:, None]
    return {"loci": np.hstack([own, (own + offsets) % bits]), "tables": rng.random((bits, 2 ** (k + 1)))}


def build(loci: np.ndarray, tables: np.ndarray) -> Problem:
    """The problem of an instance that `draw` gave."""
    # Where each locus's table begins, once they are laid end to end.
    starts = tables.shape[1] * np.arange(len(loci), dtype=np.int32)[:, None]

    def fitness(genomes: Genomes) -> np.ndarray:
        entries = np.zeros((len(loci), len(genomes)), np.int32)
        for inputs in loci.T:  # each adds a binary digit to the number of the table's entry
            entries += entries + genomes.T[inputs]
        return reduce(np.add, tables.take(entries + starts)) / len(loci)

    return with_listed_optima(Problem("", Strings.of_bits(len(loci)), Objective(fitness)))


@built_in
def nk(
    bits: int = 12, k: int = 2, neighbours: Literal["random", "adjacent"] = "random", seed: int = 0
) -> Problem:
    """A random NK landscape, maximised.

    f is the mean over loci of a uniform random value that depends on the locus and k neighbours: any k, or
    the nearest on a ring. The optimum is found by listing up to 24 bits, and is unknown above that.
    Source: Kauffman (1989). Read in Jones' own code; the printed r fits both neighbourhoods.
    """
    return build(**draw(generator(seed, "nk"), bits, k, neighbours))
