"""Hamming distance to the nearest of many optima."""

import numpy as np

from fdclab.kernels.jit import kernel


@kernel
def most_matches(loci: np.ndarray, optima: np.ndarray, most: np.ndarray) -> None:
    """For genomes laid out as [locus, genome], the most loci that each shares with any one optimum.

    Loci come in fours, and the counts over each prefix are kept: in sorted order, an optimum starts where
    it parts from the one before.
    """
    fours, size = len(loci) // 4, loci.shape[1]
    counts = np.zeros((fours + 1, size), most.dtype)
    for index in range(len(optima)):
        optimum, shared = optima[index], 0
        while index and shared < len(loci) - 1 and optimum[shared] == optima[index - 1, shared]:
            shared += 1
        for four in range(shared // 4, fours):
            at = 4 * four
            a, b, c, d = optimum[at], optimum[at + 1], optimum[at + 2], optimum[at + 3]
            for g in range(size):
                same = (
                    (loci[at, g] == a)
                    + (loci[at + 1, g] == b)
                    + (loci[at + 2, g] == c)
                    + (loci[at + 3, g] == d)
                )
                counts[four + 1, g] = counts[four, g] + same
        for g in range(size):
            most[g] = max(most[g], counts[fours, g])
