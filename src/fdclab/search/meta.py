"""Koljonen's meta-GA (his section 7): an elite GA whose genomes are another's population sizes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from fdclab._kernels import batch as kernels
from fdclab._kernels.exchange import assign, unpack
from fdclab.core.problem import Problem
from fdclab.errors import require, require_integer
from fdclab.search.base import MAX_RUNS
from fdclab.search.elite import EliteGA
from fdclab.settings import Probability, Settings, Whole
from fdclab.spaces.genomes import integers
from fdclab.streams import Seed, key


@dataclass(frozen=True)
class History:
    """The best individual of every generation, as [repetition, generation] arrays."""

    elite: np.ndarray
    offspring: np.ndarray
    fitness: np.ndarray


@lru_cache(maxsize=2**14)
def _resized(inner: EliteGA, elite: int, offspring: int) -> EliteGA:
    return inner.but(elite=elite, offspring=offspring)


class MetaGA(Settings):
    """Minimise the mean evaluations of `runs` runs of `inner`, over its elite and offspring sizes.

    A genome is two fields of `field_bits`: elite - 2 and offspring - 1. If `afresh`, the elite is evaluated
    again in every generation, outside the budget, so that a lucky draw does not stay on top.
    """

    elite: Whole = 32
    offspring: Whole = 4
    mutation: Probability = 0.02
    budget: Whole = 100
    runs: Whole = Field(default=100, ge=1, le=MAX_RUNS)
    field_bits: Whole = Field(default=6, ge=1, le=10)
    afresh: bool = True

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        EliteGA(self.elite, self.offspring, self.mutation, self.budget)
        require(self.budget >= self.elite + self.offspring, "budget must cover the first population")
        return self

    def run(
        self, problem: Problem, inner: EliteGA | None = None, repetitions: int = 3, seed: Seed = 1
    ) -> History:
        require_integer("repetitions", repetitions, 1, 10**4)
        inner, names = inner or EliteGA(), seed if isinstance(seed, tuple) else (seed,)
        ga = EliteGA(self.elite, self.offspring, self.mutation, self.budget).kernel_settings(
            2 * self.field_bits
        )
        batch = kernels.start(ga, key(seed, "meta"), 0, repetitions, np.inf)
        history, spent = [], 0
        while spent < self.budget:
            first, stop = kernels.breed(ga, batch, repetitions, spent, self.afresh)
            genomes = unpack(batch.genes, ga.bits, repetitions, 0, stop).T
            elite = 2 + integers(genomes[:, : self.field_bits]).reshape(stop, -1)
            offspring = 1 + integers(genomes[:, self.field_bits :]).reshape(stop, -1)
            cost = np.hstack(batch.cost)[:stop, :repetitions]
            for row in range(0 if self.afresh else first, stop):
                for repetition, sizes in enumerate(
                    zip(elite[row].tolist(), offspring[row].tolist(), strict=True)
                ):
                    runs = _resized(inner, *sizes).run(problem, self.runs, (*names, repetition, spent, row))
                    cost[row, repetition] = runs.evaluations.sum() / self.runs
            assign(batch.cost, 0, np.ascontiguousarray(cost))
            best = cost.argmin(axis=0), np.arange(repetitions)
            history.append((elite[best], offspring[best], cost[best]))
            spent += stop - first
        return History(*(np.transpose(column) for column in zip(*history, strict=True)))
