"""Kauffman's NK landscapes."""

from typing import Literal

import numpy as np

from fdclab.errors import require, require_integer
from fdclab.genomes import integers, whole_space
from fdclab.problems.base import Problem
from fdclab.problems.builders import built_in
from fdclab.streams import generator


def draw(rng: np.random.Generator, bits: int, k: int, neighbours: str) -> dict[str, np.ndarray]:
    """A random instance: the loci that each locus looks at, itself first, and its table."""
    require_integer("bits", bits, 2, 24)
    require_integer("k", k, 0, bits - 1)
    require(k < 20, f"k must be below 20, not {k}: the tables would not fit in memory")
    if neighbours == "random":
        offsets = rng.permuted(np.tile(np.arange(1, bits), (bits, 1)), axis=1)[:, :k]
    else:
        ring = np.arange(k) - (k // 2 + rng.integers(0, 1 + k % 2, (bits, 1)))
        offsets = ring + (ring >= 0)
    own = np.arange(bits)[:, None]
    return {"loci": np.hstack([own, (own + offsets) % bits]), "tables": rng.random((bits, 2 ** (k + 1)))}


def build(loci: np.ndarray, tables: np.ndarray) -> Problem:
    chunks = [
        sum(table[integers(genomes.T[inputs].T)] for inputs, table in zip(loci, tables, strict=True))
        for genomes in whole_space((2,) * len(loci))
    ]
    return Problem.from_table(np.concatenate(chunks) / len(loci))


@built_in
def nk(
    bits: int = 12, k: int = 2, neighbours: Literal["random", "adjacent"] = "random", seed: int = 0
) -> Problem:
    """A random NK landscape, maximised.

    f is the mean over loci of a uniform random value that depends on the locus and k neighbours: any k, or
    the nearest on a ring. The optimum is found by enumeration.
    Source: Kauffman (1989). Read in Jones' own code; the printed r fits both neighbourhoods.
    """
    return build(**draw(generator(seed, "nk"), bits, k, neighbours))
