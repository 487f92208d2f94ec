"""The memory of a batch of runs.

Runs sit in slots, sixteen to a block. A finished run gives its slot to the last live one, so the lanes
stay full. Each run carries its own random streams, so where it sits makes no difference to it.
"""

from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from fdclab._kernels.lanes import LANES
from fdclab._kernels.shuffles import PAGE_ROWS

CACHE_LINE = 64


class Batch(NamedTuple):
    worst: Any  # a cost that no genome has
    origin: np.ndarray  # the two halves of the streams' key, and the number of the first run
    genes: np.ndarray  # [block, word, row, lane]; word 0 holds the genome's lowest 32 bits
    cost: np.ndarray  # [block, row, lane]; lower is better: a rank from a table, or else a float
    random: np.ndarray  # [block, 4, lane]: xoshiro's state
    stream: np.ndarray  # [slot]: SplitMix's state, for mutation
    ahead: np.ndarray  # [slot]: see `mutate`
    run: np.ndarray  # [slot]: the run that sits there
    least: np.ndarray  # [slot]: its best cost so far
    hit: np.ndarray  # [slot]: the row of its first optimum, or the number of rows
    finished: np.ndarray  # the rest is scratch space
    queue: np.ndarray
    spare: np.ndarray
    picks: np.ndarray
    keys: np.ndarray
    rows: np.ndarray


def _round_up(number: int, step: int) -> int:
    return number + -number % step


@lru_cache(maxsize=256)
def _layout(bits: int, size: int, blocks: int, cost: np.dtype, narrow: bool) -> tuple[list[Any], int]:
    """Each array's shape, type and offset, and the bytes that they take together."""
    gene, pick = (np.uint8, np.uint8) if narrow else (np.uint32, np.uint16)
    words, slots = (bits + 31) // 32, blocks * LANES
    # Elitism needs a spare row, and a shuffle reads up to three rows too many.
    rows, scratch = _round_up(size + 3, PAGE_ROWS), _round_up(2 * size, PAGE_ROWS)
    arrays: list[tuple[tuple[int, ...], Any]] = [
        ((3,), np.int64),
        ((blocks, words, rows, LANES), gene),
        ((blocks, rows, LANES), cost),
        ((blocks, 4, LANES), np.uint32),
        ((slots,), np.uint64),
        ((slots,), np.uint64),
        ((slots,), np.int64),
        ((slots,), cost),
        ((slots,), np.uint16),
        ((slots,), np.int64),
        ((5, slots), np.uint64),
        ((words + 1, scratch, LANES), gene),
        ((2, scratch, LANES), pick),
        ((scratch, LANES), cost),
        ((scratch, LANES), np.uint16),
    ]
    placed, end = [], 0
    for shape, dtype in arrays:
        placed.append((shape, np.dtype(dtype), end))
        end += _round_up(prod(shape) * np.dtype(dtype).itemsize, CACHE_LINE)
    return placed, end


def start(
    ga: Any, key: tuple[int, int], first_run: int, runs: int, worst: Any, narrow: bool = False
) -> Batch:
    """Room for `runs` runs, numbered from `first_run`. A `narrow` batch keeps each genome in a byte.

    `worst` is a NumPy scalar, whose type is that of the costs.
    """
    arrays, size = _layout(ga.bits, ga.size, -(-runs // LANES), worst.dtype, narrow)
    # NumPy does not align its arrays, and a vector that straddles two cache lines is slow.
    memory = np.empty(size + CACHE_LINE, np.uint8)
    skip = -memory.ctypes.data % CACHE_LINE
    batch = Batch(worst, *[np.ndarray(shape, dtype, memory, skip + at) for shape, dtype, at in arrays])
    batch.origin[:] = *key, first_run
    return batch
