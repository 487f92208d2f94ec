"""A batch of runs that advance together, a generation at a time: breed, evaluate, record.

Runs sit in slots, sixteen to a block. A finished run gives its slot to the last live one, so the lanes
stay full. Each run carries its own random streams, so where it sits makes no difference to it.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import overload

from fdclab.kernels import elite, generational
from fdclab.kernels.draws import resume, splitmix, suspend, word
from fdclab.kernels.jit import PART, check_signals, inline, kernel, part
from fdclab.kernels.lanes import LANES, any_lane, lesser, load, store, take, vector, where
from fdclab.kernels.mutation import mutate
from fdclab.kernels.splitmix64 import GOLDEN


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
        np.empty((2, rows, LANES), np.uint32),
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


def _offspring(ga: Any, batch: Batch, live: int, first: bool) -> None:
    """Selection, crossover and mutation, by whichever GA `ga` describes."""


@overload(_offspring, jit_options=PART, strict=False)
def _(ga: Any, batch: Any, live: Any, first: Any) -> Any:
    is_elite = ga.instance_class is elite.Elite
    next_generation = (elite if is_elite else generational).next_generation
    finish = inline(lambda ga, genes: None) if is_elite else generational.after_mutation

    def offspring(ga: Any, batch: Batch, live: int, first: bool) -> None:
        blocks = (live + LANES - 1) // LANES
        for block in range(blocks):
            next_generation(ga, batch, block, first)
        mutate(batch, ga.gaps, ga.bits, ga.kept, ga.size - ga.kept, live)
        for block in range(blocks):
            finish(ga, batch.genes[block])

    return offspring


@kernel
def breed(ga: Any, batch: Batch, live: int, spent: int) -> tuple[int, int]:
    """Make the next generation. Return the range of rows to evaluate, which the budget may cut short."""
    if spent:
        _offspring(ga, batch, live, spent == ga.size)
    else:
        for block in range((live + LANES - 1) // LANES):
            _populate(ga, batch, block)
    first = ga.kept if spent else 0
    return first, min(ga.size, first + ga.budget - spent)


@inline
def _move(array: Any, block: int, lane: int, from_block: int, from_lane: int, rows: int) -> None:
    for row in range(rows):
        array[np.uint64(block), row, np.uint64(lane)] = array[
            np.uint64(from_block), row, np.uint64(from_lane)
        ]


@part
def _record(
    ga: Any, batch: Batch, live: int, spent: int, first: int, stop: int, goal: Any, results: Any
) -> int:
    evaluations, solved, best = results
    out_of_budget = spent + stop - first == ga.budget
    for block in range((live - 1) // LANES, -1, -1):
        cost, least = batch.cost[block], load(batch.least, block)
        for row in range(first, stop):
            least = lesser(least, load(cost, row))
        store(batch.least, block, least)
        if not (out_of_budget or any_lane(least <= goal)):
            continue
        hit = vector(stop, np.uint16)
        for row in range(stop - 1, first - 1, -1):
            hit = where(load(cost, row) <= goal, row, hit)
        store(batch.hit, block, hit)

        finished = 0
        for slot in range(min(live, (block + 1) * LANES) - 1, block * LANES - 1, -1):
            batch.queue[np.uint64(finished)] = slot
            finished += out_of_budget | (batch.hit[np.uint64(slot)] < stop)
        for slot in batch.queue[:finished]:
            run = batch.run[slot]
            solved[run], best[run] = batch.hit[slot] < stop, batch.least[slot]
            evaluations[run] = spent + min(batch.hit[slot] + 1, stop) - first
            live -= 1
            if slot < live:
                lane, from_block, from_lane = slot % LANES, live // LANES, live % LANES
                for w in range(batch.genes.shape[1]):
                    _move(batch.genes[:, w], block, lane, from_block, from_lane, ga.size)
                _move(batch.cost, block, lane, from_block, from_lane, ga.size)
                _move(batch.random, block, lane, from_block, from_lane, 4)
                batch.stream[slot], batch.ahead[slot] = batch.stream[live], batch.ahead[live]
                batch.run[slot], batch.least[slot] = batch.run[live], batch.least[live]
    return live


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
def run_on_table(ga: Any, ranks: Any, worst: Any, key: Any, first_run: int, runs: int, results: Any) -> None:
    batch = start(ga, key, first_run, runs, ranks.dtype.type(worst))
    live, spent = runs, np.int64(0)
    while live:
        check_signals()
        first, stop = breed(ga, batch, live, spent)
        _look_up(batch, ranks, live, first, stop)
        live = _record(ga, batch, live, spent, first, stop, np.int64(0), results)
        spent += stop - first
