"""Running either GA many times on a problem."""

from abc import abstractmethod
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from fdclab._kernels import batch as kernels
from fdclab._kernels.exchange import assign, unpack
from fdclab._kernels.lanes import LANES
from fdclab.core.problem import Problem
from fdclab.progress import in_threads
from fdclab.search.base import Runs, Search
from fdclab.streams import Seed, generator, key

MAX_POPULATION = 4096
Operator = Literal["uniform", "one-point", "two-point"]


class GA(Search):
    @abstractmethod
    def kernel_settings(self, bits: int) -> Any: ...

    def _run(self, problem: Problem, runs: int, seed: Seed, goal: float, threads: int) -> Runs:
        ga, objective = _kernel_settings(self, problem.as_problem().space.loci), problem.objective
        if not objective.noise and objective.worth_listing(problem.space, runs * ga.budget):
            levels, ranks = _ranks(problem, getattr(ga, "age_bits", 0))
            if ranks is not None:
                return _on_table(ga, problem, levels, ranks, runs, seed, goal, threads)
        return _on_function(ga, problem, range(runs), seed, goal, threads)


@lru_cache(maxsize=2**14)
def _kernel_settings(ga: GA, bits: int) -> Any:
    return ga.kernel_settings(bits)


@lru_cache(maxsize=8)
def _ranks(problem: Problem, spare_bits: int) -> tuple[np.ndarray, np.ndarray | None]:
    """The distinct costs, and each genome's place among them in the narrowest type that has room to spare."""
    levels, ranks = np.unique(problem.objective.sign * problem.table, return_inverse=True)
    needed = (len(levels) + 1).bit_length() + spare_bits
    return levels, None if needed > 32 else ranks.astype(np.uint16 if needed <= 16 else np.uint32)


def _batches(runs: range, most: int) -> list[range]:
    size = max(1, most // LANES) * LANES
    return [runs[start : start + size] for start in range(0, len(runs), size)]


def _on_table(
    ga: Any,
    problem: Problem,
    levels: np.ndarray,
    ranks: np.ndarray,
    runs: int,
    seed: Seed,
    goal: float,
    threads: int,
) -> Runs:
    results = np.empty(runs, np.int64), np.empty(runs, np.bool_), np.empty(runs, np.int64)
    # Ranks count from 1, so that a goal of 0 is one that no genome meets.
    enough = int(np.searchsorted(levels, goal, "right"))
    shifted = ranks + 1

    def run(some: range) -> None:
        kernels.run_on_table(ga, shifted, len(levels) + 1, enough, key(seed), some.start, len(some), results)

    # Large enough to keep the lanes full, small enough for the cache and for a progress bar that moves.
    in_threads(run, _batches(range(runs), min(2048, 2**16 // ga.size, 2**27 // ga.budget)), 1, "batches")
    best = problem.objective.sign * levels[results[2] - 1] + 0.0
    # The compiled loop keeps no genomes. They are seldom wanted, and a run can simply be made again.
    return Runs(*results[:2], best, lambda some: _on_function(ga, problem, some, seed, goal, 1).genotypes)


def _on_function(ga: Any, problem: Problem, runs: range, seed: Seed, goal: float, threads: int) -> Runs:
    objective = problem.objective
    evaluations, solved, least = results = (
        np.empty(runs.stop, int),
        np.empty(runs.stop, bool),
        np.empty(runs.stop),
    )
    genomes = np.empty((len(runs), ga.bits), np.uint8)

    def run(some: range) -> None:
        batch, live, spent = kernels.start(ga, key(seed), some.start, len(some), np.inf), len(some), 0
        noise = {run: generator(seed, "noise", run) for run in some if objective.noise}
        while live:
            first, stop = kernels.breed(ga, batch, live, spent, False)
            children = unpack(batch.genes, ga.bits, live, first, stop).T
            cost = objective.cost(children).reshape(-1, live)
            if noise:
                # Success is a matter of the genome, not of its luck.
                draws = [noise[run].normal(0, objective.noise, len(cost)) for run in batch.run[:live]]
                cost = np.where(cost <= goal, -np.inf, cost + np.transpose(draws))
            if len(improved := np.flatnonzero(cost.min(axis=0) < batch.least[:live])):
                rows = cost[:, improved].argmin(axis=0)
                genomes[batch.run[improved] - runs.start] = children[rows * live + improved]
            assign(batch.cost, first, np.ascontiguousarray(cost))
            live = kernels.record(ga, batch, live, spent, first, stop, -np.inf if noise else goal, results)
            spent += stop - first

    most = min(2**15 // ga.size, 2**22 // (ga.size * ga.bits), 64 * objective.MAX_THREADS)
    in_threads(run, _batches(runs, most), 1, "batches")
    best = objective.sign * np.where(least == -np.inf, goal, least)[runs.start :] + 0.0
    return Runs(
        evaluations[runs.start :], solved[runs.start :], best, lambda some: genomes[some.start : some.stop]
    )
