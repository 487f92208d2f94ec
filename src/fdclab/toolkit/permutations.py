"""Orderings of n items, and the closed tours of a travelling salesman."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import numpy as np
from numpy import ndarray

from ..core.objectives import Objective
from ..errors import error_context, require, require_integer
from ..progress import progress
from ..spaces.base import Distance, Space
from ..spaces.genomes import Genomes

MAX_ITEMS = 5000
MAX_COMPARISONS = 10**12  # of one item of a genome with one of an optimum
COMPARISONS_AT_ONCE = 10**8  # between two steps of the progress bar


@cache
def _every_order(items: int) -> Genomes:
    return np.array(list(itertools.permutations(range(items))), np.int16)


@dataclass(frozen=True)
class Items:
    """A permutation as the numbers of its items, with commas."""

    numbers: Sequence[int]

    def text(self, genome: ndarray) -> str:
        return ",".join(str(self.numbers[item]) for item in genome)

    def parse(self, genotype: str) -> ndarray:
        items = {str(number): item for item, number in enumerate(self.numbers)}
        unused = dict(items)
        genome = []
        rule = f"must list each of {min(self.numbers)} to {max(self.numbers)} once, with commas"
        with error_context(f"genotype {genotype[:60]!r} {rule}"):
            for word in genotype.replace(",", " ").split():
                require(word in unused, f"it {'repeats' if word in items else 'has'} {word!r:.20}")
                genome.append(unused.pop(word))
            require(not unused, f"it lacks {', '.join(unused):.60}")
        return np.array(genome, np.int16)


@dataclass(frozen=True, eq=False)
class Permutations(Space):
    DISTANCES = ("position", "adjacency", "reinsert")
    MOVES = ("swap", "reverse", "reinsert")  # each suits the distance in the same place
    DTYPE = np.int16
    FEWEST = 2

    items: int

    @classmethod
    def of(cls, items: int) -> Self:
        require_integer("the number of items", items, cls.FEWEST, MAX_ITEMS)
        return cls(int(items), notation=Items(range(items)), distance=cls.DISTANCES[0], move=cls.MOVES[0])

    @property
    def loci(self) -> int:
        return self.items

    @cached_property
    def size(self) -> int:
        return math.factorial(self.items)

    @cached_property
    def moves(self) -> int:
        return int(self._allowed().sum())

    def holds(self, genomes: Genomes) -> ndarray:
        return (np.sort(genomes) == np.arange(self.items)).all(axis=1)

    def measured_by(self, distance: Distance) -> Self:
        """A named distance says what kind of ordering this is, and so its move. A tour's is always 2-opt."""
        space = super().measured_by(distance)
        if callable(distance) or type(self) is not Permutations:
            return space
        return space.moved_by(self.MOVES[self.DISTANCES.index(distance)])

    def sample(self, count: int, rng: np.random.Generator) -> Genomes:
        return rng.permuted(np.tile(np.arange(self.items, dtype=np.int16), (count, 1)), axis=1)

    def chunks(self) -> Iterator[Genomes]:
        rest = _every_order(self.items - 1)
        for first in range(self.items):
            yield np.insert(rest + (rest >= first), 0, first, axis=1)

    def _allowed(self) -> ndarray:
        """[i, j]: whether there is a move that involves these two places."""
        i, j = np.ogrid[: self.items, : self.items]
        # Moving an item one place back is the same as moving its neighbour one place on.
        return (j != i) & (j != i - 1) if self.move == "reinsert" else i < j

    @cached_property
    def _places(self) -> ndarray:
        return np.array(self._allowed().nonzero(), np.int16)

    def moved(self, genomes: Genomes, moves: ndarray) -> Genomes:
        i, j = self._places.take(moves, axis=1)[..., None]
        firsts = np.arange(0, genomes.size, self.items)[:, None]
        if self.move == "swap":  # which need not visit every place
            swapped = genomes.copy()
            swapped.put(firsts + i, genomes.take(firsts + j))
            swapped.put(firsts + j, genomes.take(firsts + i))
            return swapped
        # Place k takes its item from place source[k].
        k = np.arange(self.items, dtype=np.int16)
        if self.move == "reverse":
            source = np.where((i <= k) & (k <= j), i + j - k, k)
        else:
            source = np.where(k == j, i, k + ((i <= k) & (k < j)) - ((j < k) & (k <= i)))
        return genomes.take(firsts + source)

    def _nearest(self, genomes: Genomes, targets: Genomes) -> ndarray:
        from ._kernels.orderings import least_distance

        comparisons = genomes.size * len(targets)
        require(
            comparisons <= MAX_COMPARISONS,
            f"{len(genomes):,} points and {len(targets):,} optima need more than 10^12 comparisons",
        )
        places = targets.argsort().astype(np.int16, order="C")
        kind = Permutations.DISTANCES.index(self.distance)
        pieces = np.array_split(genomes.astype(np.int16, order="C"), 1 + comparisons // COMPARISONS_AT_ONCE)
        return np.concatenate([least_distance(some, places, kind) for some in progress(pieces, "distances")])


class Tours(Permutations):
    """A tour is the same from any city and in either direction."""

    DISTANCES = ("adjacency", "position", "reinsert")
    MOVES = ("reverse", "swap", "reinsert")
    FEWEST = 4

    @cached_property
    def size(self) -> int:
        return math.factorial(self.items - 1) // 2

    def chunks(self) -> Iterator[Genomes]:
        tours = next(super().chunks())
        yield tours[tours[:, 1] < tours[:, -1]]

    def _allowed(self) -> ndarray:
        allowed = super()._allowed()
        if self.move == "reverse":  # 2-opt: each way of exchanging two edges, once
            allowed[0] = False  # the first city stays
            allowed[1, -1] = False  # and reversing all the others gives the same tour
        return allowed

    def canonical(self, genomes: Genomes) -> Genomes:
        """From the first city, towards the lower of its two neighbours."""
        places = (genomes.argmin(axis=1)[:, None] + range(self.items)) % self.items
        tours = np.take_along_axis(genomes, places, axis=1)
        return np.where(tours[:, 1:2] < tours[:, -1:], tours, np.roll(tours[:, ::-1], 1, axis=1))

    def _nearest(self, genomes: Genomes, targets: Genomes) -> ndarray:
        if self.distance != "adjacency":  # the others depend on the spelling, so take the nearest of them all
            turned = np.concatenate([np.roll(targets, shift, axis=1) for shift in range(self.items)])
            targets = np.concatenate([turned, turned[:, ::-1]])
        return super()._nearest(genomes, targets)


@dataclass(frozen=True, eq=False, kw_only=True)
class TourLength(Objective):
    """With symmetric, whole weights, for which 2-opt climbs are compiled."""

    MAX_LISTED = 2**20  # tours, which is up to ten cities

    weights: ndarray

    @staticmethod
    def between(weights: ndarray) -> "TourLength":
        weights = weights.astype(np.int32, order="C")

        def length(tours: Genomes) -> ndarray:
            return weights[tours, np.roll(tours, 1, axis=1)].sum(axis=1, dtype=float)

        return TourLength(length, minimize=True, weights=weights)

    @cached_property
    def neighbours(self) -> ndarray:
        """Each city's, nearest first."""
        order = self.weights.argsort().astype(np.uint16)
        return order[order != np.arange(len(order))[:, None]].reshape(len(order), -1)
