"""A batch of runs that advance together, a generation at a time: breed, evaluate, record."""

from typing import Any

import numpy as np

from fdclab._kernels import elite, generational
from fdclab._kernels.draws import resume, splitmix, suspend, word
from fdclab._kernels.jit import by_type, pasted
from fdclab._kernels.lanes import LANES, any_of_first, copy_lane, lesser, load, store, vector, where
from fdclab._kernels.mutation import mutate
from fdclab._kernels.splitmix64 import GOLDEN
from fdclab._kernels.state import Batch


@pasted
def _seed(batch: Batch, slot: int) -> None:
    key, run = batch.origin, batch.origin[2] + slot
    step = np.uint64(2 * run) * GOLDEN
    for half in range(2):
        bits = splitmix(np.uint64(key[half]) + step)
        batch.random[slot // LANES, 2 * half, slot % LANES] = bits
        batch.random[slot // LANES, 2 * half + 1, slot % LANES] = bits >> np.uint64(32)
    batch.stream[slot] = splitmix(np.uint64(key[0]) + step + GOLDEN)
    batch.ahead[slot], batch.run[slot], batch.least[slot] = 0, run, batch.worst


@pasted
def _populate(ga: Any, batch: Batch, block: int) -> None:
    for lane in range(LANES):
        _seed(batch, block * LANES + lane)
    state = resume(batch.random[block])
    for w in range(batch.genes.shape[1]):
        genes, used = batch.genes[block, w], (1 << min(32, ga.bits - 32 * w)) - 1
        for row in range(ga.size):
            state, bits = word(state)
            store(genes, row, bits & used)
    suspend(batch.random[block], state)


@by_type
def _next_generation(ga: Any, batch: Any, block: Any, live: Any, unordered: Any) -> Any:
    return (elite if ga.instance_class is elite.Elite else generational).next_generation


@by_type
def _after_mutation(ga: Any, genes: Any) -> Any:
    return (lambda ga, genes: None) if ga.instance_class is elite.Elite else generational.after_mutation


@pasted
def breed(ga: Any, batch: Batch, live: int, spent: int, reevaluated: bool) -> tuple[int, int]:
    """Make the next generation. Return the range of rows to evaluate, which the budget may cut short."""
    blocks = (live + LANES - 1) // LANES
    if not spent:
        for block in range(blocks):
            _populate(ga, batch, block)
        return 0, min(ga.size, ga.budget)
    for block in range(blocks):
        _next_generation(ga, batch, block, live - block * LANES, reevaluated or spent == ga.size)
    mutate(batch.genes, batch.queue, batch.stream, batch.ahead, ga.gaps, ga.bits, ga.kept, ga.size, live)
    for block in range(blocks):
        _after_mutation(ga, batch.genes[block])
    return ga.kept, min(ga.size, ga.kept + ga.budget - spent)


@pasted
def _move(batch: Batch, size: int, slot: int, to: int) -> None:
    block, lane, to_block, to_lane = slot // LANES, slot % LANES, to // LANES, to % LANES
    for w in range(batch.genes.shape[1]):
        copy_lane(batch.genes[to_block, w], to_lane, batch.genes[block, w], lane, size)
    copy_lane(batch.cost[to_block], to_lane, batch.cost[block], lane, size)
    copy_lane(batch.random[to_block], to_lane, batch.random[block], lane, 4)
    batch.stream[to], batch.ahead[to] = batch.stream[slot], batch.ahead[slot]
    batch.run[to], batch.least[to] = batch.run[slot], batch.least[slot]


@pasted
def retire(
    ga: Any, batch: Batch, live: int, spent: int, first: int, stop: int, bar: Any, results: Any
) -> int:
    """Move the runs that got below the cost `bar`, or ran out of budget, to `results`. Count the rest."""
    out_of_budget, finished = spent + stop - first == ga.budget, 0
    for block in range((live + LANES - 1) // LANES):
        cost, least = batch.cost[block], load(batch.least, block)
        for row in range(first, stop):
            least = lesser(least, load(cost, row))
        store(batch.least, block, least)
        if out_of_budget or any_of_first(least < bar, live - block * LANES):
            hit = vector(stop, np.uint16)
            for row in range(first, stop):
                hit = lesser(hit, where(load(cost, row) < bar, row, vector(-1, np.uint16)))
            store(batch.hit, block, hit)
            for slot in range(block * LANES, min(live, (block + 1) * LANES)):
                batch.finished[np.uint64(finished)] = slot
                finished += out_of_budget | (batch.hit[np.uint64(slot)] < stop)

    evaluations, solved, best = results
    for place in range(finished):
        slot = batch.finished[place]
        run = batch.run[slot]
        solved[run], best[run] = batch.hit[slot] < stop, batch.least[slot]
        evaluations[run] = spent + min(batch.hit[slot] + 1, stop) - first
    # Live runs from beyond the new end fill the gaps before it.
    gap, last = 0, finished - 1
    for slot in range(live - 1, live - finished - 1, -1):
        if batch.finished[last] == slot:
            last -= 1
        else:
            _move(batch, ga.size, slot, batch.finished[gap])
            gap += 1
    return live - finished
