"""The hill climber: steepest ascent, in any space and from many starts at once."""

from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
from numpy import ndarray
from pydantic import Field

from .. import Problem
from .._kernels.splitmix64 import GOLDEN, output
from ..errors import require
from ..progress import in_threads, thread_count
from ..search.base import MAX_BUDGET, Runs, Search
from ..settings import Whole
from ..spaces.genomes import Genomes, joined
from ..streams import Seed, generator
from .permutations import TourLength

UNLIMITED = 2**62
LOCI_AT_ONCE = 2**18  # of neighbours, which then fit in the cache
MIN_DEFAULT_BUDGET = 800  # the elite GA's
DEGREE_SAMPLE = 256  # genomes whose neighbours are counted


class Climbs(NamedTuple):
    genomes: Genomes  # where each ended
    cost: ndarray
    evaluations: ndarray

    def absorb(self, live: ndarray, ends: "Climbs", kept: ndarray) -> None:
        """Charge these climbs for a further one each, and move them to its end where that is `kept`."""
        self.genomes[live[kept]] = ends.genomes[kept]
        self.cost[live[kept]] = ends.cost[kept]
        self.evaluations[live] += ends.evaluations


def tie_seeds(rng: np.random.Generator, count: int) -> ndarray:
    """A climb breaks ties by draws that depend on its seed alone, and not on the other climbs."""
    return rng.integers(0, 2**64, count, np.uint64)


def _neighbour_costs(problem: Problem, genomes: Genomes, counts: ndarray) -> ndarray:
    """[genome, move]: the cost of each genome's first `counts` neighbours, and infinity beyond them."""
    wanted = np.arange(counts.max()) < counts[:, None]
    costs = np.full(wanted.shape, np.inf)
    for some in np.array_split(np.flatnonzero(wanted), 1 + counts.sum() * problem.loci // LOCI_AT_ONCE):
        owners, moves = np.divmod(some, wanted.shape[1])
        costs.put(some, problem.objective.cost(problem.space.moved(genomes.take(owners, axis=0), moves)))
    return costs


def _break_ties(tied: ndarray, seeds: ndarray) -> ndarray:
    """In each row, the marked move with the lowest draw."""
    owners, moves = np.divmod(np.flatnonzero(tied), tied.shape[1])
    if len(moves) == len(tied):
        return moves
    draws = np.full(tied.shape, 2**64 - 1, np.uint64)
    draws[owners, moves] = output(seeds[owners] + moves.astype(np.uint64) * GOLDEN)
    return draws.argmin(axis=1)


def climb(
    problem: Problem,
    starts: Genomes,
    seeds: ndarray,
    budget: ndarray | int = UNLIMITED,
    goal: float = -np.inf,
) -> Climbs:
    """Move each start to its best neighbour until none is better, its budget is spent or it costs `goal`.

    The start counts as the first evaluation.
    """
    objective = problem.objective
    space = problem.space
    climbs = Climbs(starts.copy(order="C"), objective.cost(starts), np.ones(len(starts), int))
    budgets = np.full(len(starts), budget)
    if isinstance(objective, TourLength) and space.move == "reverse":
        from ._kernels.two_opt import descend

        descend(objective.weights, objective.neighbours, tuple(climbs), seeds, budgets, float(goal))
        return climbs

    genomes, cost, spent = climbs
    live = np.flatnonzero(cost > goal)
    while True:
        counts = np.minimum(space.degrees(genomes[live]), budgets[live] - spent[live])
        if not counts.any():
            return climbs
        seeds = output(seeds + GOLDEN)
        costs = _neighbour_costs(problem, genomes[live], counts)
        best = costs.min(axis=1)
        move = _break_ties(costs == best[:, None], seeds[live])
        # A search stops at the first point that meets its goal.
        met = best <= goal
        move[met] = (costs[met] <= goal).argmax(axis=1)
        counts[met] = move[met] + 1
        spent[live] += counts
        better = best < cost[live]
        live = live[better]
        genomes[live] = space.moved(genomes[live], move[better])
        cost[live] = costs[better, move[better]]
        live = live[~met[better]]


def _runs(problem: Problem, count: int, seed: Seed, threads: int, budget: int, goal: float) -> Climbs:
    """A run starts afresh until it reaches its goal or spends its budget. With no budget, it climbs once."""
    space = problem.space
    is_single = budget == UNLIMITED
    # Runs draw their starts a block at a time, with about 2^17 neighbours in all whatever their number.
    size = int(np.clip(2**17 // max(1, space.moves), 16, 4096))

    def block(first: int) -> Climbs:
        rng = generator(seed, "local optima" if is_single else "climb", first)
        live = np.arange(min(size, count - first))
        best = climb(problem, space.sample(size, rng)[live], tie_seeds(rng, size)[live], budget, goal)
        while True:
            live = np.flatnonzero((best.cost > goal) & (best.evaluations < budget))
            if is_single or not len(live):
                return best
            starts = space.sample(size, rng)[live]
            ends = climb(problem, starts, tie_seeds(rng, size)[live], budget - best.evaluations[live], goal)
            best.absorb(live, ends, kept=ends.cost < best.cost[live])

    blocks = in_threads(block, range(0, count, size), threads, "climbs")
    genomes, cost, evaluations = joined(blocks)
    return Climbs(space.canonical(genomes), cost, evaluations)


class HillClimber(Search, use_attribute_docstrings=True):
    """Move to the best neighbour, with ties broken at random, until none is better. Then start afresh.

    Parameters
    ----------
    budget : int, optional
        The most evaluations in a run, where every neighbour that is looked at is one. By default it is the
        loci times the mean number of neighbours, and at least 800.
    move : {"swap", "reverse", "reinsert"}, optional
        What makes a neighbour of a permutation. By default it is "reverse" for a tour, and otherwise "swap".

    Examples
    --------
    >>> runs = fdclab.HillClimber(budget=200).run(fdclab.problem("onemax:bits=12"), runs=10)
    >>> bool(runs.solved.all())
    True
    """

    budget: Whole | None = Field(default=None, ge=1, le=MAX_BUDGET)
    """most evaluations in a run (loci × neighbours, at least 800)"""
    move: Literal["swap", "reverse", "reinsert"] | None = None
    """for permutations: swap, reverse or reinsert (reverse for a tour, otherwise swap)"""

    def _with_move(self, problem: Problem) -> Problem:
        require(
            not problem.objective.noise, f"{problem.name} is noisy, so no neighbour is known to be better"
        )
        return replace(problem, space=problem.space.moved_by(self.move)) if self.move else problem

    def budget_on(self, problem: Problem) -> int:
        space = self._with_move(problem).space
        # In a table, a few rows such as the wild type have far more neighbours than the rest.
        neighbours = space.degrees(space.sample(DEGREE_SAMPLE, generator(0, "degrees"))).mean()
        return self.budget or int(np.clip(space.loci * neighbours, MIN_DEFAULT_BUDGET, MAX_BUDGET))

    def _run(self, problem: Problem, runs: int, seed: Seed, goal: float, threads: int) -> Runs:
        budget = self.budget_on(problem)
        genomes, cost, spent = _runs(self._with_move(problem), runs, seed, threads, budget, goal)
        fitness = problem.objective.sign * cost + 0.0  # adding zero turns -0.0 into 0.0
        return Runs(spent, cost <= goal, fitness, lambda some: genomes[some.start : some.stop])

    def local_optima(
        self, problem: Problem, count: int, seed: Seed = 1, threads: int | None = None
    ) -> Climbs:
        """The ends of `count` single climbs, with no budget."""
        problem = self._with_move(problem.settled)
        threads = min(thread_count(threads), problem.objective.MAX_THREADS)
        ends = _runs(problem, count, seed, threads, UNLIMITED, -np.inf)
        problem.require_unbeaten(problem.objective.sign * ends.cost)
        return ends
