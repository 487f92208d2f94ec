"""One generation of Jones & Forrest's GA: binary tournaments, then crossover in pairs."""

from typing import Any, NamedTuple

import numpy as np

from .crossover import UNIFORM, mask, rows_for_cuts
from .draws import below, draw, happens, pair, rows_for_pair
from .jit import by_type, inline, pasted
from .lanes import LANES, gather, halves, lesser, load, store, vector, where

HALF_BITS = 16  # of a word
LOW_HALF = 2**HALF_BITS - 1
# A tournament's entrants are chosen this many rows ahead of it. The processor can then do that arithmetic
# while it waits for an earlier tournament's reads. The last few choices are never used.
LEAD = 2


class Generational(NamedTuple):
    bits: int
    size: int
    kept: int  # rows that pass to the next generation without being evaluated again: none
    budget: int
    gaps: np.ndarray
    operator: int
    crossover_threshold: int
    win_threshold: int
    shuffled: bool
    elitist: bool


@pasted
def _enter_by_shuffles(batch: Any, state: Any, size: int) -> None:
    """Two shuffles (Fisher-Yates, inside out) laid end to end and read in pairs: everyone enters twice."""
    order = batch.tags  # this GA sorts nothing, so their room is free
    for start in (0, size):
        draw(batch.drawn, state, size)
        for row in range(size):
            store(batch.drawn, row, below(halves(load(batch.drawn, row)), row + 1)[0])
            for lane in range(LANES):
                place = batch.drawn[row, lane]
                order[row, lane] = order[place, lane]
                order[place, lane] = row
        for row in range(size):
            tournament, side = divmod(start + row, 2)
            store(batch.picks[side], tournament, load(order, row))


@inline
def _enter_at_random(ga: Generational, batch: Any, row: int, stride: int) -> None:
    """Choose a tournament's two entrants, unless shuffles have chosen them all."""
    if not ga.shuffled:
        one, other = pair(batch.drawn, row * stride, ga.size, ga.size)
        store(batch.picks[0], row, one)
        store(batch.picks[1], row, other)


@by_type
def _pack(cost: Any, genes: Any, *others: Any) -> Any:
    """If rank and genome fit in one word, put them there: a tournament then takes two reads, not three."""

    def pack(cost: Any, genes: Any, to: Any, size: int) -> bool:
        for row in range(size):
            store(to, row, vector(load(cost, row), np.uint32) << HALF_BITS | load(genes, row))
        return True

    fits = cost.dtype.bitwidth == genes.dtype.bitwidth == HALF_BITS
    return pack if fits else lambda cost, genes, to, size: False


@pasted
def _choose_parents(ga: Generational, batch: Any, genes: Any, cost: Any, state: Any) -> None:
    firsts = batch.picks[0]
    seconds = batch.picks[1]
    # The last of a tournament's drawn rows says whether the fitter wins. Any others choose its entrants.
    stride = 1
    if ga.shuffled:
        _enter_by_shuffles(batch, state, ga.size)
    else:
        stride += rows_for_pair(ga.size, ga.size)
    draw(batch.drawn, state, ga.size * stride)
    outcomes = batch.drawn[stride - 1 :]
    for row in range(LEAD):
        _enter_at_random(ga, batch, row, stride)

    entrants = batch.drawn[ga.size * stride :]  # the rows that are free
    if _pack(cost, genes[0], entrants, ga.size):
        for row in range(ga.size):
            _enter_at_random(ga, batch, row + LEAD, stride)
            first = gather(entrants, firsts, row)
            second = gather(entrants, seconds, row)
            first_wins = (first <= (second | LOW_HALF)) == happens(outcomes, row * stride, ga.win_threshold)
            store(batch.parents, row, where(first_wins, first, second) & LOW_HALF)
    else:
        for row in range(ga.size):
            _enter_at_random(ga, batch, row + LEAD, stride)
            first_is_fitter = gather(cost, firsts, row) <= gather(cost, seconds, row)
            first_wins = first_is_fitter == happens(outcomes, row * stride, ga.win_threshold)
            store(firsts, row, where(first_wins, load(firsts, row), load(seconds, row)))
        for word in range(len(genes)):
            for row in range(ga.size):
                store(batch.parents[word], row, gather(genes[word], firsts, row))


@pasted
def _set_fittest_aside(genes: Any, cost: Any, size: int) -> None:
    """In the row after the population."""
    for word in range(len(genes)):
        least = load(cost, 0)
        fittest = load(genes[word], 0)
        for row in range(1, size):
            fittest = where(load(cost, row) < least, load(genes[word], row), fittest)
            least = lesser(least, load(cost, row))
        store(genes[word], size, fittest)


def next_generation(ga: Generational, batch: Any, block: int, live: int, unordered: bool) -> None:
    genes = batch.genes[block]
    _choose_parents(ga, batch, genes, batch.cost[block], batch.xoshiro[block])
    if ga.elitist:
        _set_fittest_aside(genes, batch.cost[block], ga.size)

    # A couple's first drawn row says whether it is crossed, and the others how.
    couples = (ga.size + 1) // 2
    stride = 1 + (len(genes) if ga.operator == UNIFORM else rows_for_cuts(ga))
    draw(batch.drawn, batch.xoshiro[block], couples * stride)
    for word in range(len(genes)):
        parents = batch.parents[word]
        children = genes[word]
        # In an odd population the last parent pairs with the first, and their second child is dropped.
        store(parents, ga.size, load(parents, 0))
        set_aside = load(children, ga.size)
        for couple in range(couples):
            row = couple * stride
            mother = load(parents, 2 * couple)
            father = load(parents, 2 * couple + 1)
            swapped = (mother ^ father) & mask(ga, batch.drawn, row + 1, row + 1 + word, word)
            crossed = happens(batch.drawn, row, ga.crossover_threshold)
            swapped = where(crossed, swapped, vector(0, genes.dtype))
            store(children, 2 * couple, mother ^ swapped)
            store(children, 2 * couple + 1, father ^ swapped)
        store(children, ga.size, set_aside)


def after_mutation(ga: Generational, genes: Any, block: int) -> None:
    """With elitism, the fittest of the last generation replaces the first child."""
    if ga.elitist:
        for word in range(genes.shape[1]):
            population = genes[block, word]
            store(population, 0, load(population, ga.size))
