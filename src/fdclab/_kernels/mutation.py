"""Bitwise mutation that costs one draw for each flip, and not one for each bit."""

from functools import lru_cache
from typing import Any

import numpy as np

from fdclab._kernels.draws import splitmix
from fdclab._kernels.jit import inline, part
from fdclab._kernels.lanes import LANES, load, store, take, vector, where
from fdclab._kernels.splitmix64 import GOLDEN

GAP_BITS = 10
NO_FLIP = 2**GAP_BITS - 1
FRACTION = 2 ** (63 - GAP_BITS)
LANE_BITS = LANES.bit_length() - 1
SLOT, STREAM, AHEAD, CELL, MASK = range(5)  # the rows of the queue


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
    own = vector(bits, np.uint16) & NO_FLIP
    entry = take(gaps, own)
    alias = entry & NO_FLIP
    return where(bits >> 1 < entry - alias, own, alias)


@inline
def _enqueue(queue: Any, waiting: Any, slot: Any, stream: Any, ahead: Any, end: Any) -> Any:
    """Writing always, and counting only a run that is due, spares a branch that cannot be predicted."""
    queue[SLOT, waiting], queue[STREAM, waiting], queue[AHEAD, waiting] = slot, stream, ahead
    return waiting + np.uint64(ahead < end)


@part
def mutate(
    genes: Any, queue: Any, stream: Any, ahead: Any, gaps: Any, bits: int, first: int, stop: int, live: int
) -> None:
    """Mutate rows `first` to `stop` of every live run.

    A run sees its children's bits as one tape. `ahead` holds twice the distance along it to the next
    event, plus one if that event is a flip. Each round settles one event for every run that has one due.
    """
    end, waiting, reciprocal = np.uint64(2 * bits * (stop - first)), np.uint64(0), 2**40 // bits + 1
    _, words, rows, _ = genes.shape
    for slot in range(live):
        waiting = _enqueue(queue, waiting, slot, stream[np.uint64(slot)], ahead[np.uint64(slot)], end)
        ahead[np.uint64(slot)] -= end
    while waiting:
        due, waiting = np.int64(waiting), np.uint64(0)
        # The arithmetic goes a vector at a time, and the scattered writes one by one.
        for group in range((due + LANES - 1) // LANES):
            slots, event = load(queue[SLOT], group), load(queue[AHEAD], group)
            state, flip, position = load(queue[STREAM], group) + GOLDEN, event & 1, event >> 1
            gap = _gap(gaps, splitmix(state))
            store(queue[STREAM], group, state)
            store(queue[AHEAD], group, event + flip + gap * 2 + vector(gap < NO_FLIP, np.uint64))
            child = position * reciprocal >> 40
            bit = position - child * bits
            row = ((slots >> LANE_BITS) * words + (bit >> 5)) * rows + child + first
            store(queue[CELL], group, row * LANES + (slots & LANES - 1))
            store(queue[MASK], group, flip << (bit & 31))
        for place in range(np.uint64(due)):
            genes.flat[queue[CELL, place]] ^= queue[MASK, place]
            run, reached, following = queue[SLOT, place], queue[STREAM, place], queue[AHEAD, place]
            stream[run], ahead[run] = reached, following - end
            waiting = _enqueue(queue, waiting, run, reached, following, end)
