"""Bitwise mutation that costs one draw for each flip, and not one for each bit."""

from functools import lru_cache
from typing import Any

import numpy as np

from fdclab._kernels.draws import splitmix
from fdclab._kernels.jit import inline, part
from fdclab._kernels.lanes import LANES
from fdclab._kernels.splitmix64 import GOLDEN

GAP_BITS = 10
NO_FLIP = 2**GAP_BITS - 1
FRACTION = 2 ** (63 - GAP_BITS)


@lru_cache(maxsize=64)
def gap_table(rate: float) -> np.ndarray:
    """Walker's alias table for the number of bits left alone before the next flip.

    The last outcome, NO_FLIP, means "at least that many". Gaps are geometric, so drawing again from there
    is exact. An entry holds the chance of keeping its own outcome, and the alias in its low bits.
    """
    total = FRACTION << GAP_BITS
    numerator, denominator = float(rate).as_integer_ratio()
    left, weights = total, []
    for _ in range(NO_FLIP):
        weights.append(left * numerator // denominator)
        left -= weights[-1]
    weights.append(left)

    table = [FRACTION << GAP_BITS] * len(weights)
    light = [gap for gap, weight in enumerate(weights) if weight < FRACTION]
    heavy = [gap for gap, weight in enumerate(weights) if weight >= FRACTION]
    while light:
        gap, alias = light.pop(), heavy[-1]
        table[gap] = weights[gap] << GAP_BITS | alias
        weights[alias] -= FRACTION - weights[gap]
        if weights[alias] < FRACTION:
            light.append(heavy.pop())
    return np.array(table, np.uint64)


@inline
def _gap(gaps: Any, bits: Any) -> Any:
    own = bits & np.uint64(NO_FLIP)
    entry = gaps[own]
    alias = entry & np.uint64(NO_FLIP)
    return np.int64(own if bits >> np.uint64(1) < entry - alias else alias)


@part
def mutate(batch: Any, gaps: Any, bits: int, first: int, count: int, live: int) -> None:
    """Mutate rows `first` to `first + count` of every live run.

    A run sees its children's bits as one tape. `ahead` holds twice the distance along it to the next
    event, plus one if that event is a flip. Runs with an event due go through a queue, which spares the
    processor a branch that it could not predict.
    """
    genes, queue, stream, ahead = batch.genes, batch.queue, batch.stream, batch.ahead
    end, waiting = 2 * bits * count, 0
    reciprocal = 2**40 // bits + 1
    for index in range(live):
        queue[np.uint64(waiting)] = index
        ahead[np.uint64(index)] -= end
        waiting += ahead[np.uint64(index)] < 0
    while waiting:
        due, waiting = waiting, 0
        for place in range(due):
            slot = np.uint64(queue[np.uint64(place)])
            flip, position = ahead[slot] & 1, ahead[slot] + end >> 1
            child = position * reciprocal >> 40
            bit = position - child * bits
            block, lane = slot // np.uint64(LANES), slot % np.uint64(LANES)
            stream[slot] += GOLDEN
            gap = _gap(gaps, splitmix(stream[slot]))
            following = ahead[slot] + flip + 2 * gap + (gap != NO_FLIP)
            ahead[slot] = following
            genes[block, np.uint64(bit >> 5), np.uint64(first + child), lane] ^= flip << (bit & 31)
            queue[np.uint64(waiting)] = slot
            waiting += following < 0
