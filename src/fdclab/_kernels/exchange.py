"""Between a batch and a fitness function outside the kernels: genomes out, costs in."""

import numpy as np

from fdclab._kernels.jit import kernel
from fdclab._kernels.lanes import LANES, load, store


@kernel
def unpack(genes: np.ndarray, bits: int, live: int, first: int, stop: int) -> np.ndarray:
    """Rows `first` to `stop` of the live runs, as [locus, row * live + slot]."""
    count = (stop - first) * live
    # Rows are written a whole vector at a time, in order, so each overwrites the last one's excess.
    loci = np.empty(bits * count + LANES, np.uint8)
    for locus in range(bits):
        w, shift = divmod(bits - 1 - locus, 32)
        for row in range(first, stop):
            line = loci[locus * count + (row - first) * live :]
            for block in range((live + LANES - 1) // LANES):
                store(
                    line, block, load(genes, (block * genes.shape[1] + w) * genes.shape[2] + row) >> shift & 1
                )
    return loci[: bits * count].reshape(bits, count)


@kernel
def assign(cost: np.ndarray, first: int, values: np.ndarray) -> None:
    """Set the costs of rows from `first` on, from a [row, slot] array."""
    for row in range(len(values)):
        for slot in range(values.shape[1]):
            cost[slot // LANES, first + row, slot % LANES] = values[row, slot]
