"""What every search takes and returns."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real

import numpy as np

from ..core.problem import Problem, require_problem
from ..errors import require, require_integer
from ..progress import thread_count
from ..settings import Settings
from ..spaces.genomes import Genomes
from ..streams import Seed

RUNS = 1000  # by default
MAX_RUNS = 10**8
MAX_BUDGET = 10**9  # evaluations in one run
MAX_EVALUATIONS = 10**13  # in all the runs of one call


@dataclass(frozen=True)
class Runs:
    """The result of a search's `run`, with one entry for each run.

    Attributes
    ----------
    evaluations : numpy.ndarray
        The evaluations up to and including the first success, or else the budget.
    solved : numpy.ndarray
        Whether the run succeeded.
    best : numpy.ndarray
        The best fitness that it evaluated.
    genotypes : numpy.ndarray of shape (runs, loci)
        The genome that had that fitness.

    Examples
    --------
    >>> runs = fdclab.EliteGA().run(fdclab.problem("onemax:bits=4"), runs=2)
    >>> runs.solved.tolist(), runs.genotypes.tolist()
    ([True, True], [[1, 1, 1, 1], [1, 1, 1, 1]])
    """

    evaluations: np.ndarray
    solved: np.ndarray
    best: np.ndarray
    genomes_of: Callable[[range], Genomes] = field(repr=False)  # the best genome of each of some runs

    @cached_property
    def genotypes(self) -> np.ndarray:
        """The best genome of each run, in a row each. Finding them may mean making the runs again."""
        return self.genomes_of(range(len(self.best))).astype(np.int64)


def require_within_limits(runs: int, budget: int, target: float | None = None) -> None:
    require_integer("runs", runs, 1, MAX_RUNS)
    require(int(runs) * budget <= MAX_EVALUATIONS, "runs × budget must be at most 10^13 evaluations")
    is_number = isinstance(target, Real) and math.isfinite(target)
    require(target is None or is_number, f"the target must be a finite number, not {target!r}")


class Search(Settings):
    """An algorithm and its settings."""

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
        """Make independent runs, each of which stops on success or at its budget.

        Parameters
        ----------
        problem : Problem
            What to search. A function that is small enough (see `Problem.tabulated`) is first evaluated on
            every genome, and is then looked up.
        runs : int
            How many runs to make. Run number i depends only on the settings, the problem, the seed and i.
        seed : int
            It fixes every run.
        target : float, optional
            The fitness at which a run succeeds. By default it is the optimum's. With neither, each run
            spends its whole budget.
        threads : int, optional
            How many cores to use: by default OMP_NUM_THREADS, or else all. The results do not depend on it.

        Returns
        -------
        Runs

        Examples
        --------
        >>> runs = fdclab.EliteGA(budget=800).run(fdclab.problem("srd:target=0"), runs=100)
        >>> int(runs.solved.sum()) > 90
        True
        """
        require_problem(problem)
        require_within_limits(runs, self.budget_on(problem), target)
        threads = thread_count(threads)
        problem = problem.settled
        threads = min(threads, problem.objective.MAX_THREADS)
        result = self._run(problem, int(runs), seed, problem.goal(target), threads)
        problem.require_unbeaten(result.best)
        return result
