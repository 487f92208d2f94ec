"""The memory of a batch of runs.

Runs sit in slots, sixteen to a block. A finished run gives its slot to the last live one, so the lanes
stay full. Each run carries its own random streams, so where it sits makes no difference to it.
"""

from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from .draws import STATE_ROWS
from .lanes import CACHE_LINE, LANES, WORD_BITS
from .mutation import QUEUE_ROWS
from .shuffles import TILE

WORST_FLOAT = np.float64(np.inf)


class Batch(NamedTuple):
    worst: Any  # a cost that beats no genome's
    key: np.ndarray  # the two halves of the random streams' name
    genes: np.ndarray  # [block, word, row, lane]; word 0 holds the genome's lowest 32 bits
    cost: np.ndarray  # [block, row, lane]; lower is better: a rank from a table, or else a float
    xoshiro: np.ndarray  # [block, row, lane]: the state of the stream for selection and crossover
    splitmix: np.ndarray  # [slot]: the state of the stream for mutation
    next_event: np.ndarray  # [slot]: of mutation
    run: np.ndarray  # [slot]: the number of the run that sits there
    least_cost: np.ndarray  # [slot]: so far
    first_success: np.ndarray  # [slot]: its row in this generation, or else one past the last row
    # The rest is scratch space. From `drawn` on it serves one block, and ends in [row, lane].
    queue: np.ndarray  # [QUEUE_ROWS, place]: slots that await a mutation or have finished, in row 0
    gap_draws: np.ndarray  # [place in the queue]
    drawn: np.ndarray  # random bits
    parents: np.ndarray  # genes, for each word and one more
    picks: np.ndarray  # [2, row, lane]: the numbers of the rows to read in each lane, such as parents
    keys: np.ndarray  # to sort by
    tags: np.ndarray  # to break ties by


def _round_up(number: int, step: int) -> int:
    return number + -number % step


@lru_cache(maxsize=256)
def _layout(bits: int, size: int, blocks: int, cost: np.dtype, gene: Any) -> tuple[dict[str, Any], int]:
    """Each array's shape, type and offset, and the bytes that they take together."""
    words = ceil(bits / WORD_BITS)
    slots = blocks * LANES
    rows = _round_up(size + 1, TILE)  # elitism needs one more
    two_for_each = (2 * rows, LANES)
    arrays: dict[str, Any] = {
        "key": (2, np.int64),
        "genes": ((blocks, words, rows, LANES), gene),
        "cost": ((blocks, rows, LANES), cost),
        "xoshiro": ((blocks, STATE_ROWS, LANES), np.uint32),
        "splitmix": (slots, np.uint64),
        "next_event": (slots, np.uint32),
        "run": (slots, np.int64),
        "least_cost": (slots, cost),
        "first_success": (slots, np.uint16),
        "queue": ((QUEUE_ROWS, slots), np.uint32),
        "gap_draws": (slots, np.uint64),
        # A child takes at most two rows for its parents, two for its cuts and one for each word.
        "drawn": (((4 + words) * rows, LANES), np.uint32),
        "parents": ((words + 1, *two_for_each), gene),
        "picks": ((2, *two_for_each), gene if gene is np.uint8 else np.uint16),
        "keys": (two_for_each, cost),
        "tags": (two_for_each, cost if cost == np.uint32 else np.uint16),
    }
    end = 0
    for name, (shape, dtype) in arrays.items():
        arrays[name] = shape, np.dtype(dtype), end
        end += _round_up(np.empty(shape, dtype).nbytes, CACHE_LINE)
    return arrays, end


def start(ga: Any, key: Any, runs: range, worst: Any = WORST_FLOAT, gene: Any = np.uint32) -> Batch:
    """Room for those runs. A short genome may have a `gene` type that is narrower than a word.

    `worst` is a NumPy scalar, whose type is that of the costs.
    """
    layout, size = _layout(ga.bits, ga.size, ceil(len(runs) / LANES), worst.dtype, gene)
    # NumPy does not align its arrays, and a vector that straddles two cache lines is slow.
    memory = np.empty(size + CACHE_LINE, np.uint8)
    aligned = memory[-memory.ctypes.data % CACHE_LINE :]
    arrays = {name: np.ndarray(shape, dtype, aligned, at) for name, (shape, dtype, at) in layout.items()}
    batch = Batch(worst, **arrays)
    batch.key[:] = key
    batch.queue[0] = 0  # idle lanes read through it too
    batch.run[:] = runs.start + np.arange(len(batch.run))
    return batch
