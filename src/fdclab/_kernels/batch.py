"""A batch of runs that advance together, a generation at a time: breed, evaluate, record.

Runs sit in slots, sixteen to a block. A finished run gives its slot to the last live one, so the lanes
stay full. Each run carries its own random streams, so where it sits makes no difference to it.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import overload

from fdclab._kernels import elite, generational
from fdclab._kernels.draws import resume, splitmix, suspend, word
from fdclab._kernels.jit import PART, check_signals, inline, kernel, part
from fdclab._kernels.lanes import LANES, any_of_first, lesser, load, store, take, vector, where
from fdclab._kernels.mutation import mutate
from fdclab._kernels.splitmix64 import GOLDEN


class Batch(NamedTuple):
    genes: np.ndarray  # [block, word, row, lane]; word 0 holds the genome's lowest 32 bits
    cost: np.ndarray  # [block, row, lane]; lower is better: a rank from a table, or else a float
    random: np.ndarray  # [block, 4, lane]: xoshiro's state
    stream: np.ndarray  # [slot]: SplitMix's state, for mutation
    ahead: np.ndarray  # [slot]: see `mutate`
    run: np.ndarray  # [slot]: the run that sits there
    least: np.ndarray  # [slot]: its best cost so far
    hit: np.ndarray  # [slot]: the row of its first optimum, or the number of rows
    worst: Any  # a cost that no genome has
    spare: np.ndarray  # the rest is scratch space
    picks: np.ndarray
    rows: np.ndarray
    queue: np.ndarray


@part
def _seed(batch: Batch, key: tuple[int, int], first_run: int) -> None:
    for slot in range(len(batch.run)):
        step = np.uint64(2 * (first_run + slot)) * GOLDEN
        for half in range(2):
            bits = splitmix(np.uint64(key[half]) + step)
            batch.random[slot // LANES, 2 * half, slot % LANES] = bits
            batch.random[slot // LANES, 2 * half + 1, slot % LANES] = bits >> np.uint64(32)
        batch.stream[slot] = splitmix(np.uint64(key[0]) + step + GOLDEN)
        batch.ahead[slot], batch.run[slot], batch.least[slot] = 0, first_run + slot, batch.worst


@kernel
def start(ga: Any, key: tuple[int, int], first_run: int, runs: int, worst: Any) -> Batch:
    """Room for `runs` runs, numbered from `first_run`. The type of `worst` is the type of their costs."""
    blocks, words, rows = (runs + LANES - 1) // LANES, (ga.bits + 31) // 32, ga.size + 1
    slots = blocks * LANES
    batch = Batch(
        np.empty((blocks, words, rows, LANES), np.uint32),
        np.empty((blocks, rows, LANES), type(worst)),
        np.empty((blocks, 4, LANES), np.uint32),
        np.empty(slots, np.uint64),
        np.empty(slots, np.int64),
        np.empty(slots, np.int64),
        np.empty(slots, type(worst)),
        np.empty(slots, np.uint16),
        worst,
        np.empty((words, rows, LANES), np.uint32),
        np.empty((4, rows, LANES), np.uint32),
        np.empty((rows, LANES), np.uint16),
        np.empty(slots, np.int64),
    )
    _seed(batch, key, first_run)
    return batch


@part
def _populate(ga: Any, batch: Batch, block: int) -> None:
    state = resume(batch.random[block])
    for w in range(batch.genes.shape[1]):
        used = (1 << min(32, ga.bits - 32 * w)) - 1
        for row in range(ga.size):
            state, bits = word(state)
            store(batch.genes[block, w], row, bits & used)
    suspend(batch.random[block], state)


def _offspring(ga: Any, batch: Batch, live: int, unordered: bool) -> None:
    """Selection, crossover and mutation, by whichever GA `ga` describes."""


@overload(_offspring, jit_options=PART, strict=False)
def _(ga: Any, batch: Any, live: Any, unordered: Any) -> Any:
    is_elite = ga.instance_class is elite.Elite
    next_generation = (elite if is_elite else generational).next_generation
    finish = inline(lambda ga, genes: None) if is_elite else generational.after_mutation

    def offspring(ga: Any, batch: Batch, live: int, unordered: bool) -> None:
        blocks = (live + LANES - 1) // LANES
        for block in range(blocks):
            next_generation(ga, batch, block, live - block * LANES, unordered)
        mutate(batch, ga.gaps, ga.bits, ga.kept, ga.size - ga.kept, live)
        for block in range(blocks):
            finish(ga, batch.genes[block])

    return offspring


@kernel
def breed(ga: Any, batch: Batch, live: int, spent: int, reevaluated: bool) -> tuple[int, int]:
    """Make the next generation. Return the range of rows to evaluate, which the budget may cut short."""
    if spent:
        _offspring(ga, batch, live, reevaluated or spent == ga.size)
    else:
        for block in range((live + LANES - 1) // LANES):
            _populate(ga, batch, block)
    first = ga.kept if spent else 0
    return first, min(ga.size, first + ga.budget - spent)


@inline
def _copy_lane(to: Any, lane: int, source: Any, source_lane: int) -> None:
    for row in range(len(to)):
        to[row, np.uint64(lane)] = source[row, np.uint64(source_lane)]


@inline
def _move(batch: Batch, slot: int, to: int) -> None:
    block, lane, to_block, to_lane = slot // LANES, slot % LANES, to // LANES, to % LANES
    for w in range(batch.genes.shape[1]):
        _copy_lane(batch.genes[to_block, w], to_lane, batch.genes[block, w], lane)
    _copy_lane(batch.cost[to_block], to_lane, batch.cost[block], lane)
    _copy_lane(batch.random[to_block], to_lane, batch.random[block], lane)
    batch.stream[to], batch.ahead[to] = batch.stream[slot], batch.ahead[slot]
    batch.run[to], batch.least[to] = batch.run[slot], batch.least[slot]


@part
def _record(
    ga: Any, batch: Batch, live: int, spent: int, first: int, stop: int, goal: Any, results: Any
) -> int:
    out_of_budget, finished = spent + stop - first == ga.budget, 0
    for block in range((live + LANES - 1) // LANES):
        cost, least = batch.cost[block], load(batch.least, block)
        for row in range(first, stop):
            least = lesser(least, load(cost, row))
        store(batch.least, block, least)
        if out_of_budget or any_of_first(least <= goal, live - block * LANES):
            hit = vector(stop, np.uint16)
            for row in range(stop - 1, first - 1, -1):
                hit = where(load(cost, row) <= goal, row, hit)
            store(batch.hit, block, hit)
            for slot in range(block * LANES, min(live, (block + 1) * LANES)):
                batch.queue[np.uint64(finished)] = slot
                finished += out_of_budget | (batch.hit[np.uint64(slot)] < stop)

    evaluations, solved, best = results
    for slot in batch.queue[:finished]:
        run = batch.run[slot]
        solved[run], best[run] = batch.hit[slot] < stop, batch.least[slot]
        evaluations[run] = spent + min(batch.hit[slot] + 1, stop) - first
    # Live runs from beyond the new end fill the gaps before it.
    gap, last = 0, finished - 1
    for slot in range(live - 1, live - finished - 1, -1):
        if batch.queue[last] == slot:
            last -= 1
        else:
            _move(batch, slot, batch.queue[gap])
            gap += 1
    return live - finished


@kernel
def record(
    ga: Any, batch: Batch, live: int, spent: int, first: int, stop: int, goal: Any, results: Any
) -> int:
    """Retire the runs that reached the `goal` cost or the budget into `results`. Return how many live on."""
    return _record(ga, batch, live, spent, first, stop, goal, results)


@part
def _look_up(batch: Batch, ranks: Any, live: int, first: int, stop: int) -> None:
    for block in range((live + LANES - 1) // LANES):
        genes, cost = batch.genes[block, 0], batch.cost[block]
        for row in range(first, stop):
            store(cost, row, take(ranks, load(genes, row)))


@kernel
def run_on_table(
    ga: Any, ranks: Any, worst: Any, goal: int, key: Any, first_run: int, runs: int, results: Any
) -> None:
    batch = start(ga, key, first_run, runs, ranks.dtype.type(worst))
    live, spent = runs, np.int64(0)
    while live:
        check_signals()
        first, stop = breed(ga, batch, live, spent, np.bool_(False))
        _look_up(batch, ranks, live, first, stop)
        live = _record(ga, batch, live, spent, first, stop, goal, results)
        spent += stop - first
