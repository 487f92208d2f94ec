"""Hamming distance to the nearest of many optima, with the work on each short stretch of loci shared."""

import numpy as np

from fdclab._kernels.jit import kernel


@kernel
def least_distance(
    loci: np.ndarray, patterns: np.ndarray, starts: np.ndarray, optima: np.ndarray, least: np.ndarray
) -> None:
    """For genomes laid out as [locus, genome], lower `least` to the distance from the nearest optimum.

    A pattern is the symbols from locus `starts[pattern]` on. Each optimum is a list of patterns, in fours.
    """
    size = loci.shape[1]
    partial = np.zeros((len(patterns), size), np.uint8)
    for pattern in range(len(patterns)):
        for offset in range(patterns.shape[1]):
            row, locus, symbol = partial[pattern], loci[starts[pattern] + offset], patterns[pattern, offset]
            for g in range(size):
                row[g] += locus[g] != symbol
    total = np.zeros_like(least)
    for optimum in optima:
        for at in range(0, len(optimum), 4):
            a, b, c, d = optimum[at], optimum[at + 1], optimum[at + 2], optimum[at + 3]
            for g in range(size):
                total[g] += partial[a, g] + partial[b, g] + partial[c, g] + partial[d, g]
        for g in range(size):
            least[g] = min(least[g], total[g])
            total[g] = 0
