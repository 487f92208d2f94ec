"""Whole runs on a table of fitness, without returning to Python."""

from typing import Any, NamedTuple

import numpy as np
from numba import types

from fdclab._kernels import shuffles
from fdclab._kernels.batch import breed, retire
from fdclab._kernels.elite import Elite
from fdclab._kernels.jit import by_type, check_signals, in_place
from fdclab._kernels.lanes import LANES, load, store, take
from fdclab._kernels.state import Batch

PULSE = 2**18  # rows of a block between two looks for Ctrl-C: some milliseconds


class Task(NamedTuple):
    ranks: np.ndarray  # each genome's place among the distinct costs; bytes in 16 rows for a narrow batch
    bar: int  # a rank below this is a success
    results: tuple[np.ndarray, np.ndarray, np.ndarray]  # by run: evaluations, solved and least rank
    halt: np.ndarray  # one flag, by which another thread abandons the work


@by_type
def _look_up(cost: Any, ranks: Any, genes: Any, first: Any, stop: Any, scratch: Any) -> Any:
    def lane_by_lane(cost: Any, ranks: Any, genes: Any, first: int, stop: int, scratch: Any) -> None:
        for row in range(first, stop):
            store(cost, row, take(ranks, load(genes, row)))

    def shuffled(cost: Any, ranks: Any, genes: Any, first: int, stop: int, scratch: Any) -> None:
        shuffles.take_rows(scratch, ranks, genes, first, stop)
        for row in range(first, stop):
            store(cost, row, load(scratch, row))

    return shuffled if genes.dtype == types.uint8 else lane_by_lane


@in_place
def run(ga: Any, batch: Batch, task: Task, first_run: int, stop_run: int, work: int) -> int:
    """Make those runs, a batchful at a time. Return the `work` done since the last look for Ctrl-C."""
    for begin in range(first_run, stop_run, len(batch.run)):
        batch.origin[2] = begin
        live, spent = min(len(batch.run), stop_run - begin), np.int64(0)
        while live:
            first, stop = breed(ga, batch, live, spent, np.bool_(False))
            for block in range((live + LANES - 1) // LANES):
                _look_up(batch.cost[block], task.ranks, batch.genes[block, 0], first, stop, batch.spare[0])
                work += ga.size
            live = retire(ga, batch, live, spent, first, stop, task.bar, task.results)
            spent += stop - first
            if work > PULSE:
                check_signals()
                if task.halt[0]:
                    return work
                work = 0
    return work


@in_place
def total_evaluations(ga: Elite, batch: Batch, task: Task, trials: Any, networks: Any, totals: Any) -> None:
    """Run the GA at many sizes, each for as many runs as `task` has results.

    A trial is its two sizes, its key, and three bounds in `networks` that enclose its two.
    """
    evaluations, work = task.results[0], np.int64(0)
    for index in range(len(trials)):
        trial = trials[index]
        resized = Elite(
            ga.bits,
            trial[0] + trial[1],
            trial[0],
            ga.budget,
            ga.gaps,
            ga.operator,
            ga.newer_stays,
            ga.distinct,
            ga.age_bits,
            networks[trial[4] : trial[5]],
            networks[trial[5] : trial[6]],
        )
        batch.origin[0], batch.origin[1] = trial[2], trial[3]
        work = run(resized, batch, task, np.int64(0), len(evaluations), work)
        if task.halt[0]:
            return
        totals[index] = 0
        for spent in evaluations:
            totals[index] += spent
