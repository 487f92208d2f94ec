"""One generation of Koljonen's elite GA. The first `kept` rows are the elite, and the rest its children."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numba import types

from fdclab._kernels import shuffles
from fdclab._kernels.crossover import cuts, mask
from fdclab._kernels.draws import pair, resume, suspend
from fdclab._kernels.jit import by_type, inline, part, pasted
from fdclab._kernels.lanes import any_of_first, gather, lesser, load, store, vector, where
from fdclab._kernels.networks import network
from fdclab._kernels.sorting import QUAD, cost_and_age, enter, quads, sort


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


@lru_cache(maxsize=2**14)
def networks(elite: int, offspring: int) -> tuple[np.ndarray, np.ndarray]:
    """For a pool in any order, and for one whose elite is in order. Each part is padded to whole quads."""
    kept, size = quads(elite), quads(elite) + quads(offspring)
    return network(size, kept, 0), network(size, kept, kept)


@by_type
def _gather_rows(to: Any, pool: Any, size: Any, indices: Any, count: Any) -> Any:
    def lane_by_lane(to: Any, pool: Any, size: int, indices: Any, count: int) -> None:
        for row in range(count):
            store(to, row, gather(pool, load(indices, row)))

    return shuffles.gather_rows if pool.dtype == types.uint8 else lane_by_lane


@part
def _demote_copies(genes: Any, cost: Any, worst: Any, first: int, stop: int) -> None:
    for row in range(first, stop):
        closest = vector(1, genes.dtype)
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


@pasted
def _select(ga: Elite, batch: Any, genes: Any, cost: Any, unordered: bool) -> None:
    keys, ages, sources, elite, size = batch.keys, batch.rows, batch.picks[0], ga.kept, ga.size
    padding = -elite % QUAD
    children, end = elite + padding, size + padding + (elite - size) % QUAD
    # Padding at the end of each part loses to everyone.
    for k in range(1, QUAD):
        for row in (children - k, end - k):
            enter(keys, ages, row, vector(batch.worst, cost.dtype), (1 << ga.age_bits) - 1, ga.age_bits)
    # The lower age wins a tie. Counting from the first child, and round, favours the newer.
    origin, elder = (elite, size - elite) if ga.newer_stays else (0, 0)
    for row in range(elite):
        enter(keys, ages, row, load(cost, row), row + elder, ga.age_bits)
    for row in range(elite, size):
        enter(keys, ages, row + padding, load(cost, row), row - origin, ga.age_bits)

    first, network = (0, ga.first_network) if unordered else (children // QUAD, ga.network)
    sort(keys, ages, first, end // QUAD, network)

    for row in range(elite):
        least, age = cost_and_age(keys, ages, row, ga.age_bits)
        store(cost, row, least)
        store(sources, row, lesser(age + origin, age + origin - size))
    for w in range(len(genes)):
        pool, chosen = genes[w], batch.spare[0]
        _gather_rows(chosen, pool, size, sources, elite)
        for row in range(elite):
            store(pool, row, load(chosen, row))


def next_generation(ga: Elite, batch: Any, block: int, live: int, unordered: bool) -> None:
    """Select the elite from the pool, then breed its children."""
    genes, cost, elite, children = batch.genes[block], batch.cost[block], ga.kept, ga.size - ga.kept
    if ga.distinct:
        _demote_copies(genes, cost, batch.worst, 1 if unordered else elite, ga.size)
    if unordered or _any_child_enters(ga, cost, live):
        _select(ga, batch, genes, cost, unordered)

    state = resume(batch.random[block])
    couples, ends, parents = batch.picks[0], batch.picks[1], batch.spare[0]
    for child in range(children):
        state, mother, father = pair(state, elite, elite - 1)
        store(couples, 2 * child, mother)
        store(couples, 2 * child + 1, where(father < mother, father, father + 1))
        state, start, stop = cuts(state, ga.operator, ga.bits)
        store(ends, 2 * child, start)
        store(ends, 2 * child + 1, stop)
    for w in range(len(genes)):
        pool = genes[w]
        _gather_rows(parents, pool, elite, couples, 2 * children)
        for child in range(children):
            state, swapped = mask(state, ga.operator, load(ends, 2 * child), load(ends, 2 * child + 1), w)
            one, other = load(parents, 2 * child), load(parents, 2 * child + 1)
            store(pool, elite + child, one ^ (one ^ other) & swapped)
    suspend(batch.random[block], state)
