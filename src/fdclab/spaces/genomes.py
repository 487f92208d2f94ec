"""Batches of genomes: integer arrays with a row for each genome and a column for each locus.

The first locus is the most significant. Strings are bytes stored column by column, so that an operation
on one locus of every genome is a single fast pass.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

Genomes = np.ndarray
OverGenomes = Callable[[Genomes], np.ndarray]  # gives a number for each genome
Alphabet = tuple[int, ...]  # the number of symbols at each locus

CHUNK = 2**16  # genomes in a batch: enough to hide Python's overhead, and few enough for the cache


def joined(batches: Iterable[Sequence[np.ndarray]]) -> list[np.ndarray]:
    """Batches that each hold several arrays, such as genomes and their fitness, as one."""
    return [np.concatenate(arrays) for arrays in zip(*batches, strict=True)]


def from_integers(integers: np.ndarray | Sequence[int], bits: int) -> Genomes:
    """The bit string that spells each integer in plain binary."""
    shifts = np.arange(bits)[::-1, None]
    return ((np.asarray(integers, np.int64) >> shifts) & 1).astype(np.uint8).T


def integers(genomes: Genomes, gray: bool = False) -> np.ndarray:
    """Each bit string's value, in plain binary or Gray code."""
    value = np.zeros(len(genomes), np.min_scalar_type(2 ** genomes.shape[1] - 1))
    for locus in genomes.T:
        digit = locus ^ (value & 1) if gray else locus  # a Gray bit says whether the binary digit changes
        value += value
        value += digit
    return value.astype(np.int64)


def gray_code(number: Any) -> Any:
    """The integer whose bits are this one's Gray code."""
    return number ^ (number >> 1)


def ones(genomes: Genomes) -> np.ndarray:
    """Each bit string's number of ones, its unitation."""
    return genomes.sum(axis=1, dtype=np.min_scalar_type(genomes.shape[1])).astype(np.int64)
