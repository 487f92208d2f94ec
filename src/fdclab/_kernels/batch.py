"""A batch of runs that advance together, a generation at a time: breed, evaluate, retire.

The `live` runs fill the first slots, and each has `spent` as many evaluations as the others.
"""

from typing import Any, NamedTuple

import numpy as np

from . import elite, generational
from .draws import STATE_ROWS, draw, splitmix
from .jit import by_type, pasted
from .lanes import (
    LANES,
    WORD_BITS,
    any_of_first,
    blocks_for,
    copy_lane,
    lesser,
    load,
    store,
    vector,
    where,
)
from .mutation import mutate
from .splitmix64 import GOLDEN
from .state import Batch


class Ending(NamedTuple):
    """When runs end, and the arrays that take their results, by the run's number."""

    budget: int
    success_threshold: Any  # a cost below this is a success
    evaluations: np.ndarray
    solved: np.ndarray
    least_cost: np.ndarray


def ending_for(budget: int, success_threshold: Any, runs: int) -> Ending:
    """The least costs have the threshold's type."""
    least_cost = np.empty(runs, type(success_threshold))
    return Ending(budget, success_threshold, np.empty(runs, int), np.empty(runs, bool), least_cost)


@pasted
def _populate(ga: Any, batch: Batch, block: int) -> None:
    """Seed each run's two streams from the key and its number, and draw its first population."""
    state = batch.xoshiro[block]
    for lane in range(LANES):
        slot = block * LANES + lane
        step = np.uint64(2 * batch.run[slot]) * GOLDEN
        for half in range(2):
            bits = splitmix(np.uint64(batch.key[half]) + step)
            state[2 * half, lane] = bits
            state[2 * half + 1, lane] = bits >> WORD_BITS
        batch.splitmix[slot] = splitmix(np.uint64(batch.key[0]) + step + GOLDEN)
        batch.next_event[slot] = 0
    store(batch.least_cost, block, batch.worst)
    for word in range(batch.genes.shape[1]):
        genes = batch.genes[block, word]
        used = (1 << min(WORD_BITS, ga.bits - WORD_BITS * word)) - 1
        draw(batch.drawn, state, ga.size)
        for row in range(ga.size):
            store(genes, row, load(batch.drawn, row) & used)


@by_type
def _next_generation(ga: Any, *others: Any) -> Any:
    return (elite if ga.instance_class is elite.Elite else generational).next_generation


@by_type
def _after_mutation(ga: Any, *others: Any) -> Any:
    return (
        (lambda ga, genes, block: None) if ga.instance_class is elite.Elite else generational.after_mutation
    )


def breed(ga: Any, batch: Batch, live: int, spent: int, reevaluated: bool) -> tuple[int, int]:
    """Make the next generation. Return the range of rows to evaluate, which the budget may cut short.

    If the elite has been `reevaluated`, it may be out of order. `exchange` and `tables` each compile this.
    """
    blocks = blocks_for(live)
    if not spent:
        for block in range(blocks):
            _populate(ga, batch, block)
        return 0, min(ga.size, ga.budget)
    for block in range(blocks):
        _next_generation(ga, batch, block, live - block * LANES, reevaluated or spent == ga.size)
    mutate(
        batch.genes,
        batch.queue,
        batch.gap_draws,
        batch.splitmix,
        batch.next_event,
        ga.gaps,
        ga.bits,
        ga.kept,
        ga.size,
        live,
    )
    for block in range(blocks):
        _after_mutation(ga, batch.genes, block)
    return ga.kept, min(ga.size, ga.kept + ga.budget - spent)


@pasted
def _move(batch: Batch, size: int, slot: int, to: int) -> None:
    _, words, rows, _ = batch.genes.shape
    copy_lane(batch.genes, slot, to, (words - 1) * rows + size)
    copy_lane(batch.cost, slot, to, size)
    copy_lane(batch.xoshiro, slot, to, np.int64(STATE_ROWS))
    batch.splitmix[to] = batch.splitmix[slot]
    batch.next_event[to] = batch.next_event[slot]
    batch.run[to] = batch.run[slot]
    batch.least_cost[to] = batch.least_cost[slot]


@pasted
def retire(batch: Batch, live: int, spent: int, first: int, stop: int, ending: Ending) -> int:
    """Move the runs that got below the threshold, or ran out of budget, to the results. Count the rest."""
    out_of_budget = spent + stop - first == ending.budget
    queue = batch.queue[0]
    finished = 0
    for block in range(blocks_for(live)):
        cost = batch.cost[block]
        least = load(batch.least_cost, block)
        success = vector(first, np.uint16)
        # Until a run succeeds, its row moves on.
        for row in range(first, stop):
            least = lesser(least, load(cost, row))
            success = where(least < ending.success_threshold, success, success + 1)
        store(batch.least_cost, block, least)
        store(batch.first_success, block, success)
        if out_of_budget or any_of_first(success < stop, live - block * LANES):
            for slot in range(block * LANES, min(live, (block + 1) * LANES)):
                queue[np.uint64(finished)] = slot
                finished += out_of_budget | (batch.first_success[np.uint64(slot)] < stop)

    for slot in queue[:finished]:
        run = batch.run[slot]
        success_row = batch.first_success[slot]
        ending.evaluations[run] = spent + min(success_row + 1, stop) - first
        ending.solved[run] = success_row < stop
        ending.least_cost[run] = batch.least_cost[slot]
    # Live runs from beyond the new end fill the gaps before it.
    gap = 0
    last = finished - 1
    for slot in range(live - 1, live - finished - 1, -1):
        if queue[last] == slot:
            last -= 1
        else:
            # While budget is left, `stop` is the number of rows.
            _move(batch, stop, slot, queue[gap])
            gap += 1
    return live - finished
