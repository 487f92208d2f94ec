"""What every search takes and returns."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fdclab.core.problem import Problem
from fdclab.errors import require, require_integer
from fdclab.progress import thread_count
from fdclab.settings import Settings
from fdclab.spaces.genomes import Genomes
from fdclab.streams import Seed

RUNS = 1000
MAX_RUNS = 10**8
MAX_BUDGET = 10**9
MAX_EVALUATIONS = 10**13


@dataclass(frozen=True)
class Runs:
    """One entry for each run."""

    evaluations: np.ndarray  # up to and including the first success, or else the budget
    solved: np.ndarray
    best: np.ndarray  # the best fitness evaluated
    genomes_of: Callable[[range], Genomes] = field(repr=False)  # the best genome of each of some runs

    @cached_property
    def genotypes(self) -> np.ndarray:
        """[run, locus]: the genotype that had the best fitness."""
        return self.genomes_of(range(len(self.best))).astype(np.int64)


def require_within_limits(runs: int, budget: int) -> None:
    require_integer("runs", runs, 1, MAX_RUNS)
    require(int(runs) * budget <= MAX_EVALUATIONS, "runs × budget must be at most 10^13 evaluations")


class Search(Settings):
    @abstractmethod
    def budget_on(self, problem: Problem) -> int:
        """The most evaluations that a run makes."""

    @abstractmethod
    def _run(self, problem: Problem, runs: int, seed: Seed, goal: float, threads: int) -> Runs:
        """A run succeeds on reaching the cost `goal`."""

    def run(
        self,
        problem: Problem,
        runs: int = RUNS,
        seed: Seed = 1,
        target: float | None = None,
        threads: int | None = None,
    ) -> Runs:
        """Each run stops at its budget, or on reaching the `target` fitness, by default the optimum's.

        Run number i depends only on the settings, the problem, the seed and i.
        """
        require(isinstance(problem, Problem), f"a search needs a Problem, not {problem!r:.60}")
        require_within_limits(runs, self.budget_on(problem))
        require(target is None or math.isfinite(target), f"the target must be a finite number, not {target}")
        threads = min(thread_count(threads), problem.objective.MAX_THREADS)
        result = self._run(problem, int(runs), seed, problem.goal(target), threads)
        problem.require_unbeaten(result.best)
        return result
