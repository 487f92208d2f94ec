"""Koljonen's GA (his section 3)."""

from typing import Literal, Self

from pydantic import Field, model_validator

from .._kernels.crossover import OPERATORS
from .._kernels.elite import Elite, networks
from .._kernels.mutation import gap_table
from ..core.problem import Problem
from ..errors import require
from ..settings import Probability, Whole
from .base import MAX_BUDGET
from .ga import GA, MAX_POPULATION, Operator


class EliteGA(GA):
    """Koljonen's GA: keep the best `elite` genomes, breed `offspring` children from them, and repeat.

    The first population is `elite + offspring` uniform genomes. A child is a cross of two parents from
    different places in the elite, and is then mutated. `run` makes the runs, and returns `Runs`.

    Parameters
    ----------
    elite : int, default 32
        How many genomes survive each generation; at least 2.
    offspring : int, default 16
        How many children each generation has. `elite + offspring` may be at most 4096.
    mutation : float, default 0.01
        The chance of flipping each bit of a child.
    budget : int, default 800
        The most evaluations in a run, the first population included.
    ties : {"older", "newer"}, default "older"
        Which of two equally fit genomes stays in the elite.
    distinct : bool, default False
        Rank copies of a genome last, so that they stay only when there are too few distinct genomes.
    operator : {"uniform", "one-point", "two-point"}, default "uniform"
        The kind of crossover.

    Examples
    --------
    >>> ga = fdclab.EliteGA(elite=8, offspring=4, budget=200)
    >>> runs = ga.run(fdclab.problem("srd:target=63"), runs=100)
    >>> runs.evaluations.shape, int(runs.evaluations.max())
    ((100,), 200)
    """

    elite: Whole = Field(default=32, ge=2, description="size of the elite")
    offspring: Whole = Field(default=16, ge=1, description="children in a generation")
    mutation: Probability = Field(default=0.01, description="chance of flipping each bit")
    budget: Whole = Field(default=800, ge=1, le=MAX_BUDGET, description="most evaluations in a run")
    ties: Literal["older", "newer"] = Field(default="older", description="who stays on a tie: older or newer")
    distinct: bool = Field(default=False, description="keep equal genomes out of the elite")
    operator: Operator = Field(default="uniform", description="crossover: uniform, one-point or two-point")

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
