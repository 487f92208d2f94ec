"""A measured landscape: genotypes of any symbols with their fitness, complete or not."""

import math
from dataclasses import dataclass

import numpy as np

from fdclab.errors import require, require_integer
from fdclab.genomes import Genomes, hamming, integers
from fdclab.landscape.distribution import MAX_SAMPLES, Distribution, of_points
from fdclab.optima import nearest, optimal
from fdclab.problems.base import Problem
from fdclab.streams import Seed, generator


@dataclass(frozen=True, eq=False)
class Measured:
    name: str
    genomes: Genomes  # distinct; each entry is a place in its locus's list of symbols
    symbols: list[list[str]]
    fitness: np.ndarray
    minimize: bool = False
    optima: Genomes | None = None  # as given by the user; otherwise the best rows
    left_out: int = 0  # rows without a fitness
    repeated: int = 0  # rows that were averaged into an earlier one
    columns: str = ""  # which were read

    @property
    def size(self) -> int:
        """The number of genotypes that the symbols seen at each locus can make."""
        return math.prod(map(len, self.symbols))

    @property
    def complete(self) -> bool:
        return len(self.fitness) == self.size

    def notes(self) -> list[str]:
        """How the file was read."""
        notes = [f"Read {self.columns}."]
        if self.left_out:
            notes.append(f"Rows left out for having no fitness: {self.left_out:,}.")
        if self.repeated:
            notes.append(f"Rows averaged into an earlier one with the same genotype: {self.repeated:,}.")
        if self.optima is not None and (
            absent := sum(hamming(self.genomes, o).min() > 0 for o in self.optima)
        ):
            notes.append(f"Given optima that have no row, and so could not be checked: {absent}.")
        return notes

    def distribution(self, samples: int | None = None, seed: Seed = 1) -> Distribution:
        """Every row, or a sample of rows. Either way the optima are those of the whole table."""
        if samples is not None:
            require_integer("samples", samples, 4, MAX_SAMPLES)
        if samples is None or samples >= len(self.fitness):
            return of_points(self.genomes, self.fitness, self.minimize, self.complete, self.optima)
        optima = self.genomes[optimal(self.fitness, self.minimize)] if self.optima is None else self.optima
        rows = generator(seed, "rows").integers(0, len(self.fitness), samples)
        distance, to_best_seen = (
            nearest(self.genomes[rows], optima),
            self.optima is None and not self.complete,
        )
        return Distribution(self.fitness[rows], distance, self.minimize, len(optima), False, to_best_seen)

    def as_problem(self) -> Problem:
        """For the GAs, which need the fitness of every bit string."""
        widest = max(map(len, self.symbols))
        require(
            widest <= 2,
            f"{self.name}: the GAs need two symbols at each locus, and this table has up to {widest}",
        )
        varying = [len(symbols) == 2 for symbols in self.symbols]
        require(
            self.complete,
            f"{self.name}: the GAs need every genotype's fitness, and this table has "
            f"{len(self.fitness):,} of 2^{sum(varying)}",
        )
        table = np.empty(self.size)
        table[integers(self.genomes[:, varying])] = self.fitness
        problem = Problem.from_table(table, self.minimize, self.name)
        return problem if self.optima is None else problem.with_optima(self.optima[:, varying])
