"""Batches of genomes: integer arrays with a row for each genome and a column for each locus.

The first locus is the most significant. Strings are bytes stored column by column, so that an operation
on one locus of every genome is a single fast pass.
"""

from collections.abc import Sequence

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


def to_gray(genomes: Genomes, width: int) -> Genomes:
    """From plain binary, for each number of `width` bits."""
    fields = genomes.reshape(len(genomes), -1, width)
    return (fields ^ np.pad(fields, ((0, 0), (0, 0), (1, 0)))[..., :-1]).reshape(genomes.shape)


def from_gray(genomes: Genomes, width: int) -> Genomes:
    fields = genomes.T.reshape(-1, width, len(genomes)).copy()
    for bit in range(1, width):  # ten times as fast as accumulating along that axis
        fields[:, bit] ^= fields[:, bit - 1]
    return fields.reshape(genomes.T.shape).T
