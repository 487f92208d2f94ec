"""The fewest columns of a binary matrix that add up to a syndrome: the distance on a Tanese function."""

import numpy as np

from fdclab._kernels.jit import inline, kernel

WINDOW = 18


@inline
def _window(word: int, which: int, width: int) -> int:
    """One of four overlapping stretches of a 32-bit word, read as a ring."""
    return (word >> 8 * which | word << 32 - 8 * which) & (1 << width) - 1


@kernel
def lower_bounds(columns: np.ndarray, width: int) -> np.ndarray:
    """The exact answer for each window of a syndrome, which the whole can only exceed."""
    bounds = np.full((4, 1 << width), 99, np.uint8)
    for which in range(4):
        table = bounds[which]
        table[0] = 0
        for column in columns:
            step = _window(column, which, width)
            for y in range(len(table)):
                table[y] = min(table[y], table[np.uint64(y ^ step)] + 1)
    return bounds


@kernel
def fewest_columns(
    syndromes: np.ndarray, columns: np.ndarray, having: np.ndarray, bounds: np.ndarray, width: int
) -> np.ndarray:
    """Iterative deepening. `having[bit]` lists the columns with that bit; one of them must clear it.

    A column tried at one level is banned below it and for its later siblings, so no set is met twice.
    """
    found = np.zeros(len(syndromes), np.int64)
    left, bit, tried = np.zeros(33, np.int64), np.zeros(33, np.int64), np.zeros(33, np.int64)
    banned = np.full(len(columns), -1)
    for index in range(len(syndromes)):
        banned[:] = -1
        left[0], depth, budget = syndromes[index], 0, 0
        entering = True
        while left[depth] or not entering:
            if entering:
                bound = 1
                for which in range(4):
                    bound = max(bound, bounds[which, _window(left[depth], which, width)])
                tried[depth], bit[depth] = 0 if depth + bound <= budget else having.shape[1], 0
                if depth + bound > budget and depth:
                    depth, entering = depth - 1, False
                    continue
                while not left[depth] >> bit[depth] & 1:
                    bit[depth] += 1
            options, entering = having[bit[depth]], False
            while tried[depth] < len(options) and not entering:
                column = options[tried[depth]]
                tried[depth] += 1
                if banned[column] < 0:
                    banned[column], left[depth + 1] = depth, left[depth] ^ columns[column]
                    entering = True
            if entering:
                depth += 1
                continue
            for column in options:
                if banned[column] == depth:
                    banned[column] = -1
            if depth:
                depth -= 1
            else:
                budget, entering = budget + 1, True
        found[index] = depth
    return found
