"""Sorting networks: fixed lists of compare-and-swap steps, which sort every lane at once with no branch."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np


def _batcher(size: int, ordered: int) -> Iterator[tuple[int, int]]:
    """Odd-even merge sort, with a last merge between the first `ordered` rows and the rest."""
    half = 1 << (max(ordered, size - ordered) - 1).bit_length()
    # Imaginary rows, lowest before ours and highest after, align the two parts with a power of two.
    offset = half - ordered
    for level in range(half.bit_length()):
        run = 1 << level
        for step in (run >> shift for shift in range(level + 1)):
            for low in range(offset, offset + size - step):
                if bool(low & step) == (step < run) and low ^ (low + step) < 2 * run:
                    yield low - offset, low - offset + step


@lru_cache(maxsize=8192)
def network(size: int, keep: int, ordered: int) -> np.ndarray:
    """Pairs of rows that bring the least `keep` of `size` rows to the front, in order.

    The first `ordered` rows must be in order already.
    """
    disturbed, effective = set(range(ordered, size)), []
    for pair in _batcher(size, ordered):
        if not disturbed.isdisjoint(pair):
            disturbed.update(pair)
            effective.append(pair)
    needed, steps = set(range(keep)), []
    for pair in reversed(effective):
        if not needed.isdisjoint(pair):
            needed.update(pair)
            steps.append(pair)
    return np.array(steps[::-1], np.uint16).reshape(-1, 2)
