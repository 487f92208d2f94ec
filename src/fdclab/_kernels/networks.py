"""Sorting networks: fixed lists of compare-and-swap steps, which sort every lane at once without a branch."""

from functools import lru_cache

import numpy as np

from fdclab._kernels.jit import kernel


@kernel
def _comparators(size: int, keep: int, ordered: int, pairs: np.ndarray, marks: np.ndarray) -> int:
    """Batcher's odd-even merge sort, less the steps that change nothing or that no kept row depends on."""
    half = 1
    while half < max(ordered, size - ordered):
        half *= 2
    # Imaginary rows, lowest before ours and highest after, align the two parts with a power of two.
    offset, count, run = half - ordered, 0, 1
    while run <= half:
        step = run
        while step:
            for start in range(step % run, 2 * half - step, 2 * step):
                for low in range(max(start, offset), min(start + step, offset + size - step)):
                    a, b = low - offset, low - offset + step
                    if low ^ (low + step) < 2 * run and (b >= ordered or marks[a] or marks[b]):
                        pairs[count, 0], pairs[count, 1] = a, b
                        marks[a] = marks[b] = True
                        count += 1
            step //= 2
        run *= 2
    for row in range(size):
        marks[row] = row < keep
    first = len(pairs)
    for index in range(count - 1, -1, -1):
        a, b = pairs[index, 0], pairs[index, 1]
        if marks[a] or marks[b]:
            marks[a] = marks[b] = True
            first -= 1
            pairs[first, 0], pairs[first, 1] = a, b
    return first


@lru_cache(maxsize=8192)
def network(size: int, keep: int, ordered: int) -> np.ndarray:
    """Pairs of rows that bring the least `keep` of `size` rows to the front, in order.

    The first `ordered` rows must be in order already.
    """
    pairs = np.empty((size * (size.bit_length() + 1) ** 2, 2), np.uint16)
    return pairs[_comparators(size, keep, ordered, pairs, np.zeros(size, np.bool_)) :].copy()
