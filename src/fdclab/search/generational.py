"""Jones & Forrest's "fairly standard GA" (their section 4.3.2)."""

from typing import Literal, Self

from pydantic import Field, model_validator

from .._kernels.crossover import OPERATORS
from .._kernels.draws import threshold
from .._kernels.generational import Generational
from .._kernels.mutation import gap_table
from ..core.problem import Problem
from ..errors import require
from ..settings import Probability, Whole
from .base import MAX_BUDGET
from .ga import GA, MAX_POPULATION, Operator


class GenerationalGA(GA):
    """Jones & Forrest's GA: replace the whole population with its children, `generations` times.

    Each parent is the winner of a tournament of two. Parents are crossed in pairs, and their children are
    then mutated. `run` makes the runs, and returns `Runs`.

    Parameters
    ----------
    population : int, default 50
        How many genomes each generation has, from 2 to 4096.
    generations : int, default 25
        How many generations follow the first, which is drawn uniformly.
    crossover : float, default 0.7
        The chance that a pair of parents is crossed, and not copied.
    mutation : float, default 0.001
        The chance of flipping each bit of a child.
    win_probability : float, default 0.75
        The chance that the fitter of the two wins a tournament.
    drawing : {"replacement", "shuffle"}, default "replacement"
        How the entrants of tournaments are drawn. With "shuffle", everyone enters exactly two.
    elitism : bool, default False
        Let the fittest genome replace the first child, unchanged.
    operator : {"uniform", "one-point", "two-point"}, default "two-point"
        The kind of crossover.

    Examples
    --------
    >>> ga = fdclab.GenerationalGA(population=20, generations=9)
    >>> ga.budget
    200
    >>> runs = ga.run(fdclab.problem("dejong:bits=16"), runs=100)
    >>> runs.evaluations.shape, int(runs.evaluations.max())
    ((100,), 200)
    """

    population: Whole = Field(default=50, ge=2, le=MAX_POPULATION, description="size of the population")
    generations: Whole = Field(default=25, ge=0, description="generations after the first")
    crossover: Probability = Field(default=0.7, description="share of pairs crossed")
    mutation: Probability = Field(default=0.001, description="chance of flipping each bit")
    win_probability: Probability = Field(default=0.75, description="chance that the fitter wins a tournament")
    drawing: Literal["replacement", "shuffle"] = Field(
        default="replacement", description="how tournaments are drawn: replacement or shuffle"
    )
    elitism: bool = Field(default=False, description="carry the best genome over")
    operator: Operator = Field(default="two-point", description="crossover: uniform, one-point or two-point")

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        require(self.budget <= MAX_BUDGET, "population × (generations + 1) must be at most 10^9")
        return self

    @property
    def budget(self) -> int:
        """The most evaluations in a run."""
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
            crossover_threshold=threshold(self.crossover),
            win_threshold=threshold(self.win_probability),
            shuffled=self.drawing == "shuffle",
            elitist=self.elitism,
        )
