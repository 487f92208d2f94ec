"""Hamming distance to the nearest of many optima, with the work on each short stretch of loci shared.

The limit is the speed of the cache, so two genomes' distances share a number, four bits to each, and numbers
are added as whole 64-bit words. None overflows into the next.
"""

import numpy as np

from .jit import kernel
from .lanes import CACHE_LINE, LANES, any_of_first, load, store

DISTANCE_BITS = 4
GROUP = 2**DISTANCE_BITS - 1  # loci whose distance fits in those


@kernel
def least_distance(
    loci: np.ndarray, patterns: np.ndarray, starts: np.ndarray, optima: np.ndarray, least: np.ndarray
) -> None:
    """For genomes laid out as [locus, genome], lower `least` to the distance from the nearest optimum.

    A pattern is the symbols from locus `starts[pattern]` on, and `optima[optimum, group]` is a list of
    patterns. `least` fills two vectors of words.
    """
    half = len(least) // 2
    room = np.zeros(len(patterns) * half + CACHE_LINE, least.dtype)
    aligned = room[-np.intp(room.ctypes.data) % CACHE_LINE // least.itemsize :]
    partial = aligned[: len(patterns) * half].reshape(-1, half)
    for pattern in range(len(patterns)):
        row = partial[pattern]
        for offset, symbol in enumerate(patterns[pattern]):
            first = loci[starts[pattern] + offset]
            second = first[half:]
            for genome in range(half):
                row[genome] += (first[genome] != symbol) + ((second[genome] != symbol) << DISTANCE_BITS)

    # Each number starts so that its top bit stays clear only if this optimum is the nearest so far.
    top = 1 << (8 * least.itemsize - 1)
    start = (top - least).astype(least.dtype)
    total = np.empty_like(least)
    one_in_each = np.ones_like(least).view(np.uint64)[0]
    tops = one_in_each * np.uint64(top)
    low_bits = one_in_each * np.uint64(GROUP)
    partial_words = partial.view(np.uint64)
    start_words = start.view(np.uint64)
    total_words = total.view(np.uint64)
    for optimum in range(len(optima)):
        low = load(start_words, 0)
        high = load(start_words, 1)
        for group in range(optima.shape[1]):
            both = low & 0
            for stretch in range(optima.shape[2]):
                both = both + load(partial_words, optima[optimum, group, stretch])
            low = low + (both & low_bits)
            high = high + (both >> DISTANCE_BITS & low_bits)
        if any_of_first((low & high & tops) < tops, LANES):
            store(total_words, 0, low)
            store(total_words, 1, high)
            for genome in range(len(least)):
                start[genome] += top - min(top, total[genome])
    for genome in range(len(least)):
        least[genome] = top - start[genome]
