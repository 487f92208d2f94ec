"""One generation of Koljonen's elite GA. The first `elite` rows are the elite, and the rest its children."""

from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.extending import overload

from fdclab._kernels.crossover import cuts, mask
from fdclab._kernels.draws import pair, resume, suspend
from fdclab._kernels.jit import PART, inline, part
from fdclab._kernels.lanes import any_of_first, gather, greater, lesser, load, store, vector, where


class Elite(NamedTuple):
    bits: int
    size: int  # elite and children together
    kept: int  # rows that pass to the next generation without being evaluated again: the elite
    budget: int
    gaps: np.ndarray
    operator: int
    newer_stays: bool
    distinct: bool
    age_bits: int
    first_network: np.ndarray
    network: np.ndarray


@part
def _sort_ranks(ga: Elite, network: Any, cost: Any, ages: Any) -> None:
    """Ranks leave room for the age below them, so one integer carries both through the network."""
    for row in range(ga.size):
        store(cost, row, load(cost, row) << ga.age_bits | load(ages, row))
    for step in range(len(network)):
        low, high = network[step, 0], network[step, 1]
        a, b = load(cost, low), load(cost, high)
        store(cost, low, lesser(a, b))
        store(cost, high, greater(a, b))
    for row in range(ga.kept):
        key = load(cost, row)
        store(ages, row, key & (1 << ga.age_bits) - 1)
        store(cost, row, key >> ga.age_bits)


@part
def _sort_floats(ga: Elite, network: Any, cost: Any, ages: Any) -> None:
    for step in range(len(network)):
        low, high = network[step, 0], network[step, 1]
        a, b, age_a, age_b = load(cost, low), load(cost, high), load(ages, low), load(ages, high)
        swap = (b < a) | (b == a) & (age_b < age_a)
        store(cost, low, where(swap, b, a))
        store(cost, high, where(swap, a, b))
        store(ages, low, where(swap, age_b, age_a))
        store(ages, high, where(swap, age_a, age_b))


def _sort(ga: Elite, network: Any, cost: Any, ages: Any) -> None:
    """Order the elite's `cost` and `ages` by cost, then age."""


@overload(_sort, jit_options=PART, strict=False)
def _(ga: Any, network: Any, cost: Any, ages: Any) -> Any:
    return (_sort_floats if isinstance(cost.dtype, types.Float) else _sort_ranks).py_func


@inline
def _demote_copies(ga: Elite, genes: Any, cost: Any, worst: Any, first: int) -> None:
    for row in range(first, ga.size):
        closest = vector(1, np.uint32)
        for earlier in range(row):
            difference = load(genes[0], row) ^ load(genes[0], earlier)
            for w in range(1, len(genes)):
                difference = difference | load(genes[w], row) ^ load(genes[w], earlier)
            closest = lesser(closest, difference)
        store(cost, row, where(closest == 0, worst, load(cost, row)))


@inline
def _any_child_enters(ga: Elite, cost: Any, live: int) -> bool:
    """Late in a run few children do, and then selection can be skipped."""
    best, last = load(cost, ga.kept), load(cost, ga.kept - 1)
    for row in range(ga.kept + 1, ga.size):
        best = lesser(best, load(cost, row))
    return any_of_first(best <= last if ga.newer_stays else best < last, live)


@inline
def _select(ga: Elite, batch: Any, genes: Any, cost: Any, network: Any) -> None:
    ages, size = batch.rows, ga.size
    # The lower age wins a tie. Counting from the first child, and round, favours the newer.
    origin = ga.kept if ga.newer_stays else 0
    for row in range(size):
        store(ages, row, row - origin if row >= origin else row - origin + size)
    _sort(ga, network, cost, ages)
    for w in range(len(genes)):
        pool, chosen = genes[w], batch.spare[w]
        for row in range(ga.kept):
            source = load(ages, row) + origin
            store(chosen, row, gather(pool, lesser(source, source - size)))
        for row in range(ga.kept):
            store(pool, row, load(chosen, row))


@part
def next_generation(ga: Elite, batch: Any, block: int, live: int, unordered: bool) -> None:
    """Select the elite from the pool, then breed its children."""
    genes, cost, elite, size = batch.genes[block], batch.cost[block], ga.kept, ga.size
    if ga.distinct:
        _demote_copies(ga, genes, cost, batch.worst, 1 if unordered else elite)
    if unordered or _any_child_enters(ga, cost, live):
        _select(ga, batch, genes, cost, ga.first_network if unordered else ga.network)

    state = resume(batch.random[block])
    mothers, fathers, starts, stops = batch.picks[0], batch.picks[1], batch.picks[2], batch.picks[3]
    for row in range(elite, size):
        state, mother, father = pair(state, elite, elite - 1)
        store(mothers, row, mother)
        store(fathers, row, where(father < mother, father, father + 1))
        state, start, stop = cuts(state, ga.operator, ga.bits)
        store(starts, row, start)
        store(stops, row, stop)
    for w in range(len(genes)):
        pool = genes[w]
        for row in range(elite, size):
            state, swapped = mask(state, ga.operator, load(starts, row), load(stops, row), w)
            mother, father = gather(pool, load(mothers, row)), gather(pool, load(fathers, row))
            store(pool, row, mother ^ (mother ^ father) & swapped)
    suspend(batch.random[block], state)
