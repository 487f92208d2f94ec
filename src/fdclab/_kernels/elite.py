"""One generation of Koljonen's elite GA. The first `kept` rows are the elite, and the rest its children."""

from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from .crossover import UNIFORM, mask, rows_for_cuts
from .draws import draw, pair, rows_for_pair
from .jit import inline, part, pasted
from .lanes import WORD_BITS, any_of_first, lesser, load, store, store_two, vector, where
from .networks import network
from .shuffles import gather_rows
from .sorting import OCTET, cost_and_tag, enter, sort


class Elite(NamedTuple):
    bits: int
    size: int  # elite and children together
    kept: int  # rows that pass to the next generation without being evaluated again: the elite
    budget: int
    gaps: np.ndarray  # between flips
    operator: int
    newer_stays: bool
    distinct: bool
    age_bits: int
    first_network: np.ndarray  # sorts a pool in any order
    network: np.ndarray  # sorts a pool whose elite is in order


@lru_cache(maxsize=2**14)
def networks(elite: int, offspring: int) -> tuple[np.ndarray, np.ndarray]:
    """For a pool in any order, and for one whose elite is in order. Each part is padded to whole octets."""
    kept = ceil(elite / OCTET)
    size = kept + ceil(offspring / OCTET)
    return network(size, kept, 0), network(size, kept, kept)


@part
def _demote_copies(genes: Any, cost: Any, worst: Any, first: int, stop: int) -> None:
    """Give the worst cost to each row whose genome is in an earlier row."""
    for row in range(first, stop):
        closest = vector(1, genes.dtype)
        for earlier in range(row):
            difference = load(genes[0], row) ^ load(genes[0], earlier)
            for word in range(1, len(genes)):
                difference = difference | (load(genes[word], row) ^ load(genes[word], earlier))
            closest = lesser(closest, difference)
        store(cost, row, where(closest == 0, worst, load(cost, row)))


@inline
def _any_child_enters(ga: Elite, cost: Any, live: int) -> bool:
    """Late in a run few children do, and then selection can be skipped."""
    last = load(cost, ga.kept - 1)
    best = load(cost, ga.kept)
    for row in range(ga.kept + 1, ga.size):
        best = lesser(best, load(cost, row))
    return any_of_first(best <= last if ga.newer_stays else best < last, live)


@pasted
def _select(ga: Elite, batch: Any, genes: Any, cost: Any, live: int, unordered: bool) -> None:
    """Bring the best rows to the front, in order. Unless `unordered`, the elite is in order already."""
    keys = batch.keys
    tags = batch.tags
    sources = batch.picks[0]
    # A 32-bit key may have room for the genome below the age, which spares reading it by lane afterwards.
    has_room = isinstance(batch.worst, np.uint32) and batch.worst < (2**WORD_BITS >> (ga.age_bits + ga.bits))
    carried_bits = ga.bits if has_room else 0
    tag_bits = ga.age_bits + carried_bits
    # The elite and the children are each padded to whole octets, with rows that beat no one.
    padding = -ga.kept % OCTET
    first_child = ga.kept + padding
    end = ga.size + padding + (ga.kept - ga.size) % OCTET
    for k in range(1, OCTET):
        for row in (first_child - k, end - k):
            enter(keys, tags, row, vector(batch.worst, cost.dtype), (1 << tag_bits) - 1, tag_bits)
    # The lower age wins a tie. Ages count up from one row, and round from the last row to the first.
    row_of_age_zero = ga.kept if ga.newer_stays else 0
    for first, stop, offset in ((0, ga.kept, 0), (ga.kept, ga.size, padding)):
        age = vector(((first - row_of_age_zero) % ga.size) << carried_bits, tags.dtype)
        for row in range(first, stop):
            tag = (age | load(genes[0], row)) if has_room else age
            enter(keys, tags, row + offset, load(cost, row), tag, tag_bits)
            age = age + (1 << carried_bits)

    first_unordered = 0 if unordered else first_child
    sort(keys, tags, first_unordered // OCTET, end // OCTET, ga.first_network if unordered else ga.network)

    for row in range(ga.kept):
        sorted_cost, sorted_tag = cost_and_tag(keys, tags, row, tag_bits)
        store(cost, row, sorted_cost)
        if has_room:
            store(genes[0], row, sorted_tag & ((1 << ga.bits) - 1))
        else:
            source = sorted_tag + row_of_age_zero
            store(sources, row, lesser(source, source - ga.size))  # modulo the size: lanes are unsigned
    if has_room:
        return
    chosen = batch.parents[0]
    for word in range(len(genes)):
        pool = genes[word]
        gather_rows(chosen, pool, ga.size, sources, ga.kept, live, batch.parents[1])
        for row in range(ga.kept):
            store(pool, row, load(chosen, row))


def next_generation(ga: Elite, batch: Any, block: int, live: int, unordered: bool) -> None:
    """Select the elite from the pool, then breed its children."""
    genes = batch.genes[block]
    cost = batch.cost[block]
    elite = ga.kept
    children = ga.size - elite
    if ga.distinct:
        _demote_copies(genes, cost, batch.worst, 1 if unordered else elite, ga.size)
    if unordered or _any_child_enters(ga, cost, live):
        _select(ga, batch, genes, cost, live, unordered)

    # A child's drawn rows choose its parents, and then its cuts. Uniform masks follow the last child's.
    cuts_row = rows_for_pair(elite, elite - 1)
    stride = cuts_row + rows_for_cuts(ga)
    mask_rows = len(genes) if ga.operator == UNIFORM else 0
    draw(batch.drawn, batch.xoshiro[block], children * (stride + mask_rows))
    couples = batch.picks[0]
    for child in range(children):
        mother, father = pair(batch.drawn, child * stride, elite, elite - 1)
        store_two(couples, 2 * child, mother, where(father < mother, father, father + 1))
    parents = batch.parents[0]
    for word in range(len(genes)):
        pool = genes[word]
        gather_rows(parents, pool, elite, couples, 2 * children, live, batch.parents[1])
        masks_row = children * (stride + word)
        for child in range(children):
            one = load(parents, 2 * child)
            other = load(parents, 2 * child + 1)
            swapped = mask(ga, batch.drawn, child * stride + cuts_row, masks_row + child, word)
            store(pool, elite + child, one ^ ((one ^ other) & swapped))
