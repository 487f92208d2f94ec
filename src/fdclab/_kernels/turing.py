"""Two-symbol Turing machines, for the busy beaver problem. Sixteen of them run at once.

Each side of the tape is a 64-bit word, whose lowest bit is nearest to the head. A cell that falls off the far
end is never read again, since going there and back takes 128 steps, which is more than any machine is given.
"""

import numpy as np

from .jit import kernel
from .lanes import LANES, load, store, vector, where

ENTRY_BITS = 5  # so that the entries of four states, and of the halting one, fit in a word


@kernel
def ones_written(entries: np.ndarray, steps: int) -> np.ndarray:
    """The ones that each machine leaves, or -1 if it does not halt.

    `entries` is [2 * state + symbol read, machine], in whole vectors. Each is 4 * next + 2 * right + write.
    """
    halt = len(entries) // 2
    scores = np.empty(entries.shape[1], np.int64)
    for block in range(len(scores) // LANES):
        left = right = state = ones = vector(0, np.uint64)
        # The halting state writes what it reads, and stays.
        machine = vector((4 * halt + 1) << ENTRY_BITS | 4 * halt, np.uint64)
        for row in range(len(entries)):
            machine = machine << ENTRY_BITS | load(entries[-1 - row], block)
        for _ in range(steps):
            read = right & 1  # the head is on the first cell of the right side
            entry = machine >> (state * 2 + read) * ENTRY_BITS
            written = entry & 1
            ones = ones + written - read
            state = entry >> 2 & 7
            goes_left = (entry & 2) == 0
            right = where(goes_left, (right - read + written) << 1 | left & 1, right >> 1)
            left = where(goes_left, left >> 1, left << 1 | written)
        store(scores, block, where(state == halt, ones, vector(-1, np.uint64)))
    return scores
