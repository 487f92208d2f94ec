"""Sorting networks: fixed lists of compare-and-swap steps, which sort every lane at once with no branch."""

from functools import cache

import numpy as np

from .jit import in_place


@cache
def batcher(levels: int) -> np.ndarray:
    """Odd-even merge sort of 2^levels rows, as [step, 2]. Each level merges sorted stretches in pairs."""
    steps = []
    for level in range(levels):
        stretch = 1 << level
        for distance in (stretch >> shift for shift in range(level + 1)):
            for low in range(2**levels - distance):
                high = low + distance
                # A merge first compares its two stretches row by row, and then each odd group of `distance`
                # rows with the next. Both rows must be in the same pair of stretches.
                if bool(low & distance) == (distance < stretch) and (low ^ high) < 2 * stretch:
                    steps.append((low, high))
    return np.array(steps)


@in_place
def _follow(steps: np.ndarray, reached: np.ndarray, wanted: np.ndarray, forwards: bool) -> None:
    """Keep `wanted` only those steps that touch a reached row. Such a step reaches its other row too."""
    for count in range(len(steps)):
        step = count if forwards else -1 - count
        low, high = steps[step]
        wanted[step] &= reached[low] | reached[high]
        reached[low] |= wanted[step]
        reached[high] |= wanted[step]


@cache
def network(size: int, keep: int, ordered: int) -> np.ndarray:
    """Pairs of rows that bring the least `keep` of `size` rows to the front, in order.

    The first `ordered` rows must be in order already.
    """
    # Rows in no order are split in halves, for which the network has the fewest steps or nearly so.
    first_part = ordered or size // 2
    levels = (max(first_part, size - first_part) - 1).bit_length()
    # Imaginary rows, lowest before ours and highest after, make the last merge that of the two parts.
    rows = np.arange(2 << levels) - (2**levels - first_part)
    steps = batcher(levels + 1)
    pairs = rows[steps]
    wanted = (pairs[:, 0] >= 0) & (pairs[:, 1] < size)
    _follow(steps, rows >= ordered, wanted, True)  # the steps that can change something
    _follow(steps, rows < keep, wanted, False)  # and that bear on the rows to keep
    return pairs[wanted].astype(np.uint16)
