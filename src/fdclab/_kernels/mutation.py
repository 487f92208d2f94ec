"""Bitwise mutation that costs one draw for each flip, and not one for each bit."""

from functools import lru_cache
from typing import Any

import numpy as np

from .draws import splitmix
from .jit import inline
from .lanes import LANES, WORD_BITS, blocks_for, load, store, take, vector, where
from .splitmix64 import GOLDEN

GAP_BITS = 10
NO_FLIP = 2**GAP_BITS - 1  # the last gap, which means "at least that many"; also the mask of a gap's bits
WEIGHT_BITS = 63
MEAN_WEIGHT = 2 ** (WEIGHT_BITS - GAP_BITS)
RECIPROCAL_BITS = 40  # enough for a product and a shift to divide any position on a tape exactly
QUEUE_ROWS = 4  # which `mutate` names


@lru_cache(maxsize=64)
def gap_table(rate: float) -> np.ndarray:
    """Walker's alias table for the number of bits left alone before the next flip.

    Gaps are geometric, so drawing again after NO_FLIP is exact. An entry holds the chance of keeping its own
    gap, and the alias in its low bits.
    """
    numerator, denominator = float(rate).as_integer_ratio()
    left = 2**WEIGHT_BITS
    weights = []
    for _ in range(NO_FLIP):
        weights.append(left * numerator // denominator)
        left -= weights[-1]
    weights.append(left)

    table = np.arange(len(weights), dtype=np.uint64)  # each gap starts as its own alias
    light = [gap for gap, weight in enumerate(weights) if weight < MEAN_WEIGHT]
    heavy = [gap for gap, weight in enumerate(weights) if weight >= MEAN_WEIGHT]
    while light:
        gap = light.pop()
        alias = heavy[-1]
        table[gap] = weights[gap] << GAP_BITS | alias
        weights[alias] -= MEAN_WEIGHT - weights[gap]
        if weights[alias] < MEAN_WEIGHT:
            light.append(heavy.pop())
    return table


@inline
def mutate(
    genes: Any,
    queue: Any,
    draws: Any,
    states: Any,
    next_event: Any,
    gaps: Any,
    bits: int,
    first: int,
    stop: int,
    live: int,
) -> None:
    """Mutate rows `first` to `stop` of every live run.

    A run sees its children's bits as one tape. An event is twice a position on it, plus one if that bit
    flips. Each round settles one event for every run that has one due.
    """
    end = np.uint32(2 * bits * (stop - first))
    reciprocal = 2**RECIPROCAL_BITS // bits + 1
    _, words, rows, _ = genes.shape
    slots = queue[0]
    events = queue[1]
    cells = queue[2]  # to read in `gaps`, and later in the round to change in `genes`
    masks = queue[3]
    # Writing every slot, and counting only those that are due, spares a branch that cannot be predicted.
    waiting = np.uint64(0)
    for slot in range(np.uint64(live)):
        slots[waiting] = slot
        waiting += np.uint64(next_event[slot] < end)
    while waiting:
        due = waiting
        # The arithmetic goes a vector at a time, and the scattered writes one by one.
        groups = blocks_for(np.int64(due))
        for group in range(groups):
            drawn = splitmix(take(states, slots, group) + GOLDEN)
            store(draws, group, drawn)
            store(cells, group, drawn & NO_FLIP)
        for group in range(groups):
            drawn = load(draws, group)
            entry = take(gaps, cells, group)
            keeps_own = (drawn >> 1) < entry - (entry & NO_FLIP)
            gap = vector(where(keeps_own, drawn, entry), np.uint32) & NO_FLIP
            event = take(next_event, slots, group)
            flip = event & 1
            store(events, group, event + flip + gap * 2 + vector(gap < NO_FLIP, np.uint32))

            position = event >> 1
            child = vector(vector(position, np.uint64) * reciprocal >> RECIPROCAL_BITS, np.uint32)
            bit = position - child * bits
            queued = load(slots, group)
            row = (queued // LANES * words + bit // WORD_BITS) * rows + child + first
            store(cells, group, row * LANES + queued % LANES)
            store(masks, group, flip << (bit % WORD_BITS))
        waiting = np.uint64(0)
        for place in range(due):
            genes.flat[cells[place]] ^= masks[place]
            owner = slots[place]
            following = events[place]
            states[owner] += GOLDEN
            next_event[owner] = following
            slots[waiting] = owner
            waiting += np.uint64(following < end)
    for block in range(blocks_for(live)):
        store(next_event, block, load(next_event, block) - end)
