"""Hamming distance to the nearest of many optima, with the work on each short stretch of loci shared.

The limit is the speed of the cache, so two genomes' distances share a number, four bits to each, and numbers
are added as whole 64-bit words. None overflows into the next.
"""

import numpy as np

from fdclab._kernels.jit import kernel
from fdclab._kernels.lanes import LANES, any_of_first, load, store

GROUP = 15  # loci whose distance fits in four bits
LINE = 64  # bytes that the cache fetches at once


@kernel
def least_distance(
    loci: np.ndarray, patterns: np.ndarray, starts: np.ndarray, optima: np.ndarray, least: np.ndarray
) -> None:
    """For genomes laid out as [locus, genome], lower `least` to the distance from the nearest optimum.

    A pattern is the symbols from locus `starts[pattern]` on, and `optima[optimum, group]` is a list of
    patterns. `least` fills two vectors of words.
    """
    size, half = len(least), len(least) // 2
    room = np.zeros(len(patterns) * half + LINE, least.dtype)
    aligned = (LINE - np.intp(room.ctypes.data) % LINE) // least.itemsize
    partial = room[aligned : aligned + len(patterns) * half].reshape(-1, half)
    for pattern in range(len(patterns)):
        for offset in range(patterns.shape[1]):
            row, locus, symbol = partial[pattern], loci[starts[pattern] + offset], patterns[pattern, offset]
            first, second = locus[:half], locus[half:]
            for g in range(half):
                row[g] += (first[g] != symbol) + 16 * (second[g] != symbol)

    # Each number starts so that its top bit stays clear only if this optimum is the nearest so far.
    top = 1 << 8 * least.itemsize - 1
    start, total = (top - least).astype(least.dtype), np.empty_like(least)
    tops, four_bits = (
        np.full(8, top, least.dtype).view(np.uint64)[0],
        np.full(8, 15, least.dtype).view(np.uint64)[0],
    )
    partials, begun, totals = partial.view(np.uint64), start.view(np.uint64), total.view(np.uint64)
    for o in range(len(optima)):
        low, high = load(begun, 0), load(begun, 1)
        for group in range(optima.shape[1]):
            both = low & 0
            for stretch in range(optima.shape[2]):
                both = both + load(partials, optima[o, group, stretch])
            low, high = low + (both & four_bits), high + (both >> 4 & four_bits)
        if any_of_first(low & high & tops < tops, LANES):
            store(totals, 0, low)
            store(totals, 1, high)
            for g in range(size):
                start[g] += top - min(top, total[g])
    for g in range(size):
        least[g] = top - start[g]
