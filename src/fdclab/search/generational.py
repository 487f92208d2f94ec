"""Jones & Forrest's "fairly standard GA" (their section 4.3.2)."""

from typing import Literal, Self

from pydantic import Field, model_validator

from fdclab._kernels.crossover import OPERATORS
from fdclab._kernels.draws import threshold
from fdclab._kernels.generational import Generational
from fdclab._kernels.mutation import gap_table
from fdclab.core.problem import Problem
from fdclab.errors import require
from fdclab.search.base import MAX_BUDGET
from fdclab.search.ga import GA, MAX_POPULATION, Operator
from fdclab.settings import Probability, Whole


class GenerationalGA(GA):
    """Replace the whole population `generations` times.

    Each parent comes from a tournament of two, which the fitter wins with `win_probability`. A pair of
    parents is crossed with probability `crossover`, and each bit of each child then flips with probability
    `mutation`. Under `elitism` the best genome replaces the first child.
    """

    population: Whole = Field(default=50, ge=2, le=MAX_POPULATION, description="size of the population")
    generations: Whole = Field(default=25, ge=0, description="generations after the first")
    crossover: Probability = Field(default=0.7, description="share of pairs crossed")
    mutation: Probability = Field(default=0.001, description="chance of flipping each bit")
    win_probability: Probability = Field(default=0.75, description="chance that the fitter wins a tournament")
    drawing: Literal["replacement", "shuffle"] = Field(default="replacement", description="of tournaments")
    elitism: bool = Field(default=False, description="carry the best genome over")
    operator: Operator = Field(default="two-point", description="the kind of crossover")

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        require(self.budget <= MAX_BUDGET, "population × (generations + 1) must be at most 10^9")
        return self

    @property
    def budget(self) -> int:
        return self.population * (self.generations + 1)

    def budget_on(self, problem: Problem) -> int:
        return self.budget

    def kernel_settings(self, bits: int) -> Generational:
        return Generational(
            bits=bits,
            size=self.population,
            kept=0,
            budget=self.budget,
            gaps=gap_table(self.mutation),
            operator=OPERATORS.index(self.operator),
            crossover=threshold(self.crossover),
            win=threshold(self.win_probability),
            shuffled=self.drawing == "shuffle",
            elitist=self.elitism,
        )
