"""Running a GA many times on a problem."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from fdclab.errors import require, require_integer
from fdclab.kernels import batch as kernels
from fdclab.kernels.exchange import assign, unpack
from fdclab.kernels.lanes import LANES
from fdclab.problems.base import MAX_ENUMERATED, Problem, require_bit_strings
from fdclab.progress import progress
from fdclab.streams import Seed, generator, key

MAX_POPULATION = 4096
MAX_RUNS = 10**8
MAX_BUDGET = 10**9
MAX_EVALUATIONS = 10**13


@dataclass(frozen=True)
class Runs:
    """One entry for each run."""

    evaluations: np.ndarray  # up to and including the first optimum, or else the budget
    solved: np.ndarray
    best: np.ndarray  # the best fitness evaluated


class GA(ABC):
    budget: int

    @abstractmethod
    def kernel_settings(self, bits: int) -> Any: ...

    def require_within_limits(self, runs: int) -> None:
        require_integer("runs", runs, 1, MAX_RUNS)
        require(int(runs) * self.budget <= MAX_EVALUATIONS, "runs × budget must be at most 10^13 evaluations")

    def run(self, problem: Problem, runs: int = 1000, seed: Seed = 1) -> Runs:
        """Run number i depends only on the settings, the problem, the seed and i."""
        require(isinstance(problem, Problem), "a GA needs a Problem; a table's .as_problem() gives one")
        require_bit_strings(problem)
        self.require_within_limits(runs)
        ga = _kernel_settings(self, problem.bits)
        table = (
            _rank_table(problem, getattr(ga, "age_bits", 0))
            if _worth_listing(problem, runs * ga.budget)
            else None
        )
        if table is None:
            return _run_on_function(ga, problem, int(runs), seed)
        return _run_on_table(ga, problem, table, int(runs), seed)


@lru_cache(maxsize=2**14)
def _kernel_settings(ga: GA, bits: int) -> Any:
    return ga.kernel_settings(bits)


def _worth_listing(problem: Problem, evaluations: int) -> bool:
    if problem.opaque or problem.noise or problem.goal is None:
        return False
    return problem.size <= min(max(2**16, evaluations // 2), MAX_ENUMERATED)


@lru_cache(maxsize=8)
def _rank_table(problem: Problem, spare_bits: int) -> np.ndarray | None:
    """Ranks in the narrowest type that leaves room for one rank more, and for the spare bits."""
    levels, ranks = problem.ranks
    needed = len(levels).bit_length() + spare_bits
    return None if needed > 32 else ranks.astype(np.uint16 if needed <= 16 else np.uint32)


def _batches(runs: int, most: int) -> Iterator[tuple[int, int]]:
    """The first run and the size of each batch."""
    size = max(1, most // LANES) * LANES
    starts = range(0, runs, size)
    return (
        (start, min(size, runs - start))
        for start in (progress(starts, "batches of runs") if runs > size else starts)
    )


def _run_on_table(ga: Any, problem: Problem, ranks: np.ndarray, runs: int, seed: Seed) -> Runs:
    levels = problem.ranks[0]
    results = np.empty(runs, np.int64), np.empty(runs, np.bool_), np.empty(runs, np.int64)
    # Large enough to keep the lanes full, small enough for the cache and for a progress bar that moves.
    most = min(2048, 2**16 // ga.size, 2**27 // ga.budget)
    for first_run, count in _batches(runs, most):
        kernels.run_on_table(ga, ranks, len(levels), key(seed), first_run, count, results)
    return Runs(results[0], results[1], levels[results[2]])


def _run_on_function(ga: Any, problem: Problem, runs: int, seed: Seed) -> Runs:
    sign = 1.0 if problem.minimize else -1.0
    goal = -np.inf if problem.goal is None else sign * problem.goal
    evaluations, solved, least = results = np.empty(runs, np.int64), np.empty(runs, np.bool_), np.empty(runs)
    most = min(2**15 // ga.size, 2**22 // (ga.size * ga.bits), 64 if problem.opaque else MAX_RUNS)
    for first_run, live in _batches(runs, most):
        batch, spent = kernels.start(ga, key(seed), first_run, live, np.inf), 0
        noise = [generator(seed, "noise", first_run + run) for run in range(live)] if problem.noise else []
        while live:
            first, stop = kernels.breed(ga, batch, live, spent, False)
            cost = sign * problem.fitness(unpack(batch.genes, ga.bits, live, first, stop).T).reshape(-1, live)
            if noise:
                # Being optimal is a matter of the genome, not of its luck.
                draws = [
                    noise[run - first_run].normal(0, problem.noise, len(cost)) for run in batch.run[:live]
                ]
                cost = np.where(cost <= goal, -np.inf, cost + np.transpose(draws))
            assign(batch.cost, first, np.ascontiguousarray(cost))
            live = kernels.record(ga, batch, live, spent, first, stop, -np.inf if noise else goal, results)
            spent += stop - first
    return Runs(evaluations, solved, sign * np.where(solved, goal, least) + 0.0)
