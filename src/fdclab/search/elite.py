"""Koljonen's GA (his section 3)."""

from typing import Literal, Self

from pydantic import Field, model_validator

from fdclab._kernels.crossover import OPERATORS
from fdclab._kernels.elite import Elite, networks
from fdclab._kernels.mutation import gap_table
from fdclab.core.problem import Problem
from fdclab.errors import require
from fdclab.search.base import MAX_BUDGET
from fdclab.search.ga import GA, MAX_POPULATION, Operator
from fdclab.settings import Probability, Whole


class EliteGA(GA):
    """Keep the best `elite` of elite and children; breed `offspring` children from it; repeat.

    The first population is `elite + offspring` uniform genomes. A child is a cross of two parents from
    different places in the elite, and then has each bit flipped with probability `mutation`.
    """

    elite: Whole = Field(default=32, ge=2, description="size of the elite")
    offspring: Whole = Field(default=16, ge=1, description="children in a generation")
    mutation: Probability = Field(default=0.01, description="chance of flipping each bit")
    budget: Whole = Field(default=800, ge=1, le=MAX_BUDGET, description="most evaluations in a run")
    ties: Literal["older", "newer"] = Field(default="older", description="who stays on a tie")
    distinct: bool = Field(default=False, description="keep equal genomes out of the elite")
    operator: Operator = Field(default="uniform", description="the kind of crossover")

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        require(
            self.elite + self.offspring <= MAX_POPULATION,
            f"elite + offspring must be at most {MAX_POPULATION}",
        )
        return self

    def budget_on(self, problem: Problem) -> int:
        return self.budget

    def kernel_settings(self, bits: int) -> Elite:
        size = self.elite + self.offspring
        first_network, network = networks(self.elite, self.offspring)
        return Elite(
            bits=bits,
            size=size,
            kept=self.elite,
            budget=self.budget,
            gaps=gap_table(self.mutation),
            operator=OPERATORS.index(self.operator),
            newer_stays=self.ties == "newer",
            distinct=self.distinct,
            age_bits=(size - 1).bit_length(),
            first_network=first_network,
            network=network,
        )
