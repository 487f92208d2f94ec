"""Batches of genomes: uint8 arrays with a row for each genome and a column for each locus.

The first locus is the most significant. Batches are stored column by column, so that an operation on one
locus of every genome is a single fast pass.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np

Genomes = np.ndarray
Alphabet = tuple[int, ...]  # the number of symbols at each locus

CHUNK = 2**16


def from_integers(integers: np.ndarray | Sequence[int], bits: int) -> Genomes:
    return (np.asarray(integers, np.int64) >> np.arange(bits)[::-1, None] & 1).astype(np.uint8).T


def integers(genomes: Genomes, gray: bool = False) -> np.ndarray:
    """Each bit string's value, in plain binary or Gray code."""
    value = np.zeros(len(genomes), np.min_scalar_type(2 ** genomes.shape[1] - 1))
    for locus in genomes.T:
        digit = locus ^ value & 1 if gray else locus
        value += value
        value += digit
    return value.astype(np.int64)


def ones(genomes: Genomes) -> np.ndarray:
    """Each bit string's number of ones, its unitation."""
    return genomes.sum(axis=1, dtype=np.min_scalar_type(genomes.shape[1])).astype(np.int64)


def hamming(genomes: Genomes, other: np.ndarray) -> np.ndarray:
    return ones((genomes != other).view(np.uint8))


def sample(alphabet: Alphabet, count: int, rng: np.random.Generator) -> Genomes:
    """Uniform genomes, with replacement."""
    if set(alphabet) == {2}:
        random_bytes = rng.integers(0, 256, (len(alphabet), -(-count // 8)), np.uint8)
        return np.unpackbits(random_bytes, axis=1, count=count).T
    return np.stack([rng.integers(0, symbols, count, np.uint8) for symbols in alphabet]).T


def whole_space(alphabet: Alphabet) -> Iterator[Genomes]:
    """Every genome in counting order, a chunk at a time."""
    split = next(i for i in range(len(alphabet) + 1) if math.prod(alphabet[i:]) <= CHUNK)
    tails = np.indices(alphabet[split:], np.uint8).reshape(len(alphabet) - split, -1)
    for head in np.ndindex(alphabet[:split]):
        heads = np.broadcast_to(np.array(head, np.uint8)[:, None], (split, tails.shape[1]))
        yield np.concatenate([heads, tails]).T
