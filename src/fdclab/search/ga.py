"""Running either GA many times on a problem."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal
from weakref import WeakKeyDictionary

import numpy as np

from .._kernels import tables
from .._kernels.batch import ending_for
from .._kernels.exchange import breed, loci_of, record, unpack
from .._kernels.lanes import LANES, WORD_BITS
from .._kernels.ranking import Ranking, Table
from .._kernels.state import start
from ..core.problem import Problem
from ..progress import in_threads
from ..streams import Seed, generator, key, stream_name
from .base import Runs, Search

MAX_POPULATION = 4096
Operator = Literal["uniform", "one-point", "two-point"]

PIECE_EVALUATIONS = 2**25  # on a table, between two moves of the progress bar
SMALLEST_SHARE = 1 / 16  # of a piece, that is worth starting a thread for
# A call of a function gets enough genomes that threads seldom wait for Python, and few enough for the cache.
CALL_GENOMES = 2**16
CALL_BITS = 2**20
BATCH_BITS = 2**23  # in all the populations of a batch, which bounds its memory
# A function in Python allows one thread and is slow, so it gets few runs at a time, and its progress shows.
RUNS_PER_THREAD = 64


class GA(Search):
    """What the elite GA and the generational GA share: making their runs."""

    @abstractmethod
    def kernel_settings(self, bits: int) -> Any:
        """For the library's own use: the settings in the form that the compiled code takes."""

    def _run(self, problem: Problem, runs: int, seed: Seed, goal: float, threads: int) -> Runs:
        ga = _kernel_settings(self, problem.as_problem().loci)
        table = table_for(ga, problem, runs, goal)
        if table:
            return _on_table(ga, problem, table, runs, seed, goal, threads)
        return _on_function(ga, problem, range(runs), seed, goal, threads)


@lru_cache(maxsize=2**14)
def _kernel_settings(ga: GA, bits: int) -> Any:
    return ga.kernel_settings(bits)


_RANKINGS: WeakKeyDictionary[Problem, Ranking] = WeakKeyDictionary()


def table_for(ga: Any, problem: Problem, runs: int, goal: float) -> Table | None:
    """The problem's ranks, if that many runs should look them up."""
    objective = problem.objective
    if objective.noise or not objective.worth_listing(problem.space, runs * ga.budget):
        return None
    if problem not in _RANKINGS:
        _RANKINGS[problem] = Ranking(objective.sign * problem.table)
    return _RANKINGS[problem].table_for(ga, goal)


@contextmanager
def halting() -> Iterator[np.ndarray]:
    """A flag that rises on leaving, so that other threads do not work on after Ctrl-C or an error."""
    halt = np.zeros(1, np.bool_)
    try:
        yield halt
    finally:
        halt[0] = True


def _share(work: Callable[[range], None], runs: range, threads: int, most: int) -> None:
    """In pieces of up to about `most` runs, as many for one thread as for another."""
    # Few runs are not worth every thread.
    threads = max(1, min(threads, len(runs) // max(int(most * SMALLEST_SHARE), LANES)))
    # Each thread gets the same number of pieces.
    pieces = threads * math.ceil(len(runs) / (threads * max(most, LANES)))
    # A piece fills whole vectors.
    size = LANES * math.ceil(len(runs) / (pieces * LANES))
    in_threads(work, [runs[at : at + size] for at in range(0, len(runs), size)], threads, "batches")


def _on_table(
    ga: Any, problem: Problem, table: Table, runs: int, seed: Seed, goal: float, threads: int
) -> Runs:
    best = np.empty(runs)
    ending = ending_for(ga.budget, table.success_threshold, runs)
    trials = tables.trials_for_kernel(np.array([[ga.kept, ga.size - ga.kept]]), [stream_name(seed)])
    with halting() as halt:

        def make_runs(some: range) -> None:
            batch = table.batch(ga, len(some))
            span = some.start, some.stop
            tables.run(ga, batch, table.ranks, ending, halt, trials, span, np.zeros(1, int))
            done = slice(*span)
            # After a halt some ranks are unset, and are clipped. Adding zero turns -0.0 into 0.0.
            least = table.levels.take(ending.least_cost[done], mode="clip")
            best[done] = problem.objective.sign * least + 0.0

        _share(make_runs, range(runs), threads, PIECE_EVALUATIONS // ga.budget)
    # The compiled loop keeps no genomes. They are seldom wanted, and a run can simply be made again.
    return Runs(
        ending.evaluations,
        ending.solved,
        best,
        lambda some: _on_function(ga, problem, some, seed, goal, threads).genotypes,
    )


def _on_function(ga: Any, problem: Problem, runs: range, seed: Seed, goal: float, threads: int) -> Runs:
    objective = problem.objective
    best_genomes = np.empty((runs.stop, math.ceil(ga.bits / WORD_BITS)), np.uint32)
    # A success is a cost below the next float after the goal. With noise, a success is given a cost of -inf.
    ending = ending_for(ga.budget, np.nextafter(-np.inf if objective.noise else goal, np.inf), runs.stop)

    def make_runs(some: range) -> None:
        batch = start(ga, key(seed), some)
        noise = {run: generator(seed, "noise", run) for run in some if objective.noise}
        live = len(some)
        spent = 0
        while live and not halt[0]:
            first, stop = breed(ga, batch, live, spent, reevaluated=False)
            cost = objective.cost(unpack(batch.genes, ga.bits, live, first, stop).T).reshape(-1, live)
            if noise:
                # A run succeeds by its genome, and not by its noise.
                draws = [noise[run].normal(0, objective.noise, len(cost)) for run in batch.run[:live]]
                cost = np.where(cost <= goal, -np.inf, cost + np.transpose(draws))
            live = record(batch, spent, first, np.ascontiguousarray(cost), ending, best_genomes)
            spent += stop - first

    children = min(CALL_GENOMES, CALL_BITS // ga.bits)
    most = min(
        children // (ga.size - ga.kept),
        BATCH_BITS // (ga.size * ga.bits),
        RUNS_PER_THREAD * objective.MAX_THREADS,
    )
    with halting() as halt:
        _share(make_runs, runs, threads, most)
    ours = slice(runs.start, None)
    least = ending.least_cost[ours]
    # A noisy run that succeeded reports the goal.
    best = objective.sign * np.where(least == -np.inf, goal, least) + 0.0
    return Runs(
        ending.evaluations[ours],
        ending.solved[ours],
        best,
        lambda some: loci_of(best_genomes[ours][some], ga.bits),
    )
