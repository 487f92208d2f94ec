"""A problem's optima: which they are, how we know, and the distance to the nearest."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ..errors import require
from ..spaces.base import MAX_LISTED, Space
from ..spaces.genomes import Genomes, OverGenomes
from .moments import Moments
from .values import best_and_tolerance, within

SHOWN = 10  # optima that are kept as examples where there may be very many
ENOUGH_COVERAGE = 0.5  # a table's best rows pass for its optima if it has this share of the genotypes

# Proved by listing or by the problem's structure, given by the user, or only the best found.
Certainty = Literal["proved", "given", "found"]


@dataclass(frozen=True, eq=False)
class Optima:
    """Optima that are few enough to keep as a list of genomes.

    `Marked` and `Structured` stand for any number of optima. Their `genomes` are only examples.
    """

    space: Space
    genomes: Genomes
    fitness: float  # NaN for a given optimum that is not a row of its table
    certainty: Certainty = "proved"
    tolerance: float = 0.0  # a fitness that is worse by no more than this is optimal too
    complete: bool = True  # false if a search found more than were given, so that there may be more still
    moments: Callable[[], Moments] | None = None  # gives the whole space's, without listing it

    @property
    def count(self) -> int:
        return len(self.genomes)

    def all(self) -> Genomes:
        """Every optimum, and not only the examples."""
        return self.genomes

    def recast(self, space: Space, genomes: Genomes) -> "Optima":
        """The same optima, as these genomes of a space with another coding or distance."""
        return Optima(space, genomes, self.fitness, self.certainty, self.tolerance, self.complete)

    def distance(self, genomes: Genomes) -> np.ndarray:
        """Each genome's distance to the nearest optimum."""
        return self.space.nearest(genomes, self.genomes)

    @cached_property
    def distances(self) -> np.ndarray:
        """The `distance` of every genome, in the space's order."""
        return np.concatenate([self.distance(genomes) for genomes in self.space.chunks()])


@dataclass(frozen=True, eq=False, kw_only=True)
class Marked(Optima):
    """The optima of a space that has been listed."""

    marks: np.ndarray  # whether each genome, in the space's order, is an optimum

    @staticmethod
    def among(space: Space, values: np.ndarray, minimize: bool) -> "Marked":
        """The genomes that have the best of these `values`, or tie with it."""
        best, tolerance = best_and_tolerance(values, minimize)
        marks = within(values, best, tolerance)
        examples = space.at(np.flatnonzero(marks)[:SHOWN])
        certainty: Certainty = "proved" if space.coverage >= ENOUGH_COVERAGE else "found"
        return Marked(space, examples, best, certainty, tolerance, marks=marks)

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(self.marks))

    def all(self) -> Genomes:
        return self.space.at(np.flatnonzero(self.marks))

    def distance(self, genomes: Genomes) -> np.ndarray:
        # The table of distances may be bytes, on which a caller's arithmetic would wrap round.
        return self.distances[self.space.index(genomes)].astype(np.result_type(self.distances, np.int64))

    @cached_property
    def distances(self) -> np.ndarray:
        return self.space.nearest_marked(self.marks)


@dataclass(frozen=True, eq=False, kw_only=True)
class Structured(Optima):
    """Optima that may be too many to list, but whose distance follows from the problem's structure."""

    number: int  # of optima
    hamming: OverGenomes  # gives the distance to the nearest

    @property
    def count(self) -> int:
        return self.number

    def all(self) -> Genomes:
        if len(self.genomes) == self.number:
            return self.genomes
        require(
            self.space.size <= MAX_LISTED,
            "above 24 bits its optima cannot be listed, which another coding or distance needs",
        )
        return self.space.at(np.flatnonzero(self.distances == 0))

    def distance(self, genomes: Genomes) -> np.ndarray:
        return self.hamming(genomes)
