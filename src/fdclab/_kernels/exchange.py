"""Between a batch and a fitness function outside the kernels: genomes out, costs in."""

from typing import Any

import numpy as np

from . import batch as stages
from .jit import in_place, kernel
from .lanes import LANES, WORD_BITS, blocks_for, load, store
from .state import Batch

breed = in_place(stages.breed)


@kernel
def unpack(genes: np.ndarray, bits: int, live: int, first: int, stop: int) -> np.ndarray:
    """Rows `first` to `stop` of the live runs, as [locus, row * live + slot]."""
    count = (stop - first) * live
    _, words, rows, _ = genes.shape
    # Rows are written a whole vector at a time, in order, so each overwrites the last one's excess.
    loci = np.empty(bits * count + LANES, np.uint8)
    for locus in range(bits):
        word, shift = divmod(bits - 1 - locus, WORD_BITS)
        for row in range(first, stop):
            line = loci[locus * count + (row - first) * live :]
            for block in range(blocks_for(live)):
                store(line, block, load(genes, (block * words + word) * rows + row) >> shift & 1)
    return loci[: bits * count].reshape(bits, count)


@in_place
def assign(cost: np.ndarray, first: int, values: np.ndarray) -> None:
    """Set the costs of rows from `first` on, from a [row, slot] array."""
    for row in range(len(values)):
        for slot in range(values.shape[1]):
            cost[slot // LANES, first + row, slot % LANES] = values[row, slot]


@in_place
def record(batch: Batch, spent: int, first: int, values: np.ndarray, ending: stages.Ending, best: Any) -> int:
    """Take in a generation's costs, and `retire`. `best` keeps each run's best genome, as [run, word]."""
    rows, live = values.shape
    assign(batch.cost, first, values)
    for slot in range(live):
        least = batch.least_cost[slot]
        for row in range(rows):
            if values[row, slot] < least:
                least = values[row, slot]
                for word in range(best.shape[1]):
                    best[batch.run[slot], word] = batch.genes[slot // LANES, word, first + row, slot % LANES]
    return stages.retire(batch, live, spent, first, first + rows, ending)


def loci_of(words: np.ndarray, bits: int) -> np.ndarray:
    """[genome, locus] from [genome, word]."""
    return np.unpackbits(words.view(np.uint8), axis=1, count=bits, bitorder="little")[:, ::-1]
