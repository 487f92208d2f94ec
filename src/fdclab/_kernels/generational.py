"""One generation of Jones & Forrest's GA: binary tournaments, then crossover in pairs."""

from typing import Any, NamedTuple

import numpy as np
from numba import types

from fdclab._kernels.crossover import cuts, mask
from fdclab._kernels.draws import below, chance, pair, resume, suspend, word
from fdclab._kernels.jit import by_type, inline
from fdclab._kernels.lanes import LANES, gather, lesser, load, store, vector, where


class Generational(NamedTuple):
    bits: int
    size: int
    kept: int  # rows that pass to the next generation without being evaluated again: none
    budget: int
    gaps: np.ndarray
    operator: int
    crossover: int
    win: int
    shuffled: bool
    elitist: bool


@inline
def _shuffle(state: Any, rows: Any, size: int, scratch: Any) -> Any:
    """Fill `rows` with a random order in each lane (Fisher-Yates, inside out)."""
    for row in range(size):
        state, bits = word(state)
        store(scratch, 0, below(bits, row + 1))
        for lane in range(LANES):
            rows[row, lane] = rows[scratch[0, lane], lane]
            rows[scratch[0, lane], lane] = row
    return state


@inline
def _fittest(cost: Any, size: int) -> Any:
    best, place = load(cost, 0), vector(0, np.uint32)
    for row in range(1, size):
        place = where(load(cost, row) < best, row, place)
        best = lesser(best, load(cost, row))
    return place


@by_type
def _pack(to: Any, cost: Any, genes: Any, size: Any, bits: Any) -> Any:
    """If rank and genome fit in one word, put them there: a tournament then takes two reads, not three."""

    def pack(to: Any, cost: Any, genes: Any, size: int, bits: int) -> bool:
        if bits > 16:
            return False
        for row in range(size):
            store(to, row, vector(load(cost, row), np.uint32) << 16 | load(genes, row))
        return True

    return pack if cost.dtype == types.uint16 else lambda to, cost, genes, size, bits: False


def next_generation(ga: Generational, batch: Any, block: int, live: int, unordered: bool) -> None:
    genes, cost, parents = batch.genes[block], batch.cost[block], batch.spare
    ones, others, size = batch.picks[0], batch.picks[1], ga.size
    state = resume(batch.random[block])

    if ga.shuffled:
        # Two shuffles laid end to end and read in pairs: everyone enters exactly two tournaments.
        for start in (0, size):
            state = _shuffle(state, batch.rows, size, parents[0])
            for row in range(size):
                store(batch.picks[start + row & 1], start + row >> 1, load(batch.rows, row))
    entrants = batch.spare[1]
    packed = _pack(entrants, cost, genes[0], size, ga.bits)
    for row in range(size):
        if ga.shuffled:
            one, other = load(ones, row), load(others, row)
        else:
            state, one, other = pair(state, size, size)
        state, fitter_wins = chance(state, ga.win)
        if packed:
            a, b = gather(entrants, one), gather(entrants, other)
            store(parents[0], row, where((a <= b | 0xFFFF) == fitter_wins, a, b) & 0xFFFF)
        else:
            store(ones, row, where((gather(cost, one) <= gather(cost, other)) == fitter_wins, one, other))
    for w in range(len(genes)):
        population, chosen = genes[w], parents[w]
        if not packed:
            for row in range(size):
                store(chosen, row, gather(population, load(ones, row)))
        if ga.elitist:
            store(population, size, gather(population, _fittest(cost, size)))

    # In an odd population the last parent pairs with the first, and that pair's second child is dropped.
    for row in range(0, size, 2):
        state, crossed = chance(state, ga.crossover)
        state, start, stop = cuts(state, ga.operator, ga.bits)
        mate = row + 1 if row + 1 < size else 0
        for w in range(len(genes)):
            a, b = load(parents[w], row), load(parents[w], mate)
            state, swapped = mask(state, ga.operator, start, stop, w)
            swapped = where(crossed, (a ^ b) & swapped, vector(0, np.uint32))
            store(genes[w], row, a ^ swapped)
            if mate:
                store(genes[w], mate, b ^ swapped)
    suspend(batch.random[block], state)


def after_mutation(ga: Generational, genes: Any) -> None:
    """With elitism, the best of the last generation, set aside in a spare row, replaces the first child."""
    if ga.elitist:
        for w in range(len(genes)):
            store(genes[w], 0, load(genes[w], ga.size))
