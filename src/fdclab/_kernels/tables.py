"""Whole runs on a table of fitness, without returning to Python."""

from typing import Any

import numpy as np
from numba import types

from ..streams import Seed, key
from . import shuffles
from .batch import Ending, breed, retire
from .elite import Elite, networks
from .jit import by_type, check_signals, in_place, pasted
from .lanes import blocks_for, store, take
from .state import Batch

ROWS_BETWEEN_LOOKS = 2**18  # for Ctrl-C: some milliseconds of work
# The rows that a GA keeps, its number of children, and its runs' seed. The meta-GA makes many small trials.
Trial = tuple[int, int, Seed]
_breed = pasted(breed)


@by_type
def _look_up(cost: Any, genes: Any, *others: Any) -> Any:
    def lane_by_lane(cost: Any, genes: Any, ranks: Any, first: int, stop: int) -> None:
        for row in range(first, stop):
            store(cost, row, take(ranks, genes, row))

    if genes.dtype == types.uint8:
        return lambda cost, genes, ranks, first, stop: shuffles.read_256(cost, genes, ranks, first, stop)
    return lane_by_lane


def trials_for_kernel(trials: list[Trial]) -> tuple[np.ndarray, ...]:
    """Three arrays. The first has a row for each trial: its two sizes, and the halves of its key.

    The second has each trial's two networks, all laid end to end, and the third says where each one starts.
    """
    settings = [(kept, children, *key(seed)) for kept, children, seed in trials]
    steps = [network for kept, children, _ in trials for network in networks(kept, children)]
    return np.array(settings), np.concatenate(steps), np.cumsum([0, *map(len, steps)])


@by_type
def _resized(ga: Any, *others: Any) -> Any:
    def elite(ga: Elite, kept: int, children: int, steps: Any, starts: Any) -> Elite:
        begin, middle, end = starts[:3]
        return Elite(
            ga.bits,
            kept + children,
            kept,
            ga.budget,
            ga.gaps,
            ga.operator,
            ga.newer_stays,
            ga.distinct,
            ga.age_bits,
            steps[begin:middle],
            steps[middle:end],
        )

    return elite if ga.instance_class is Elite else lambda ga, kept, children, steps, starts: ga


@in_place
def run(
    largest: Any, batch: Batch, ranks: Any, ending: Ending, halt: Any, trials: Any, runs: Any, totals: Any
) -> None:
    """Make the range of `runs` for each trial, a batchful at a time, and count its evaluations in `totals`.

    By raising the one flag in `halt`, another thread abandons the work.
    """
    settings, steps, starts = trials
    first_run, stop_run = runs
    work = 0
    for trial in range(len(settings)):
        kept, children, batch.key[0], batch.key[1] = settings[trial]
        ga = _resized(largest, kept, children, steps, starts[2 * trial :])
        for begin in range(first_run, stop_run, len(batch.run)):
            for slot in range(len(batch.run)):
                batch.run[slot] = begin + slot
            live = min(len(batch.run), stop_run - begin)
            spent = np.int64(0)
            while live:
                first, stop = _breed(ga, batch, live, spent, np.bool_(False))  # nothing is reevaluated
                for block in range(blocks_for(live)):
                    _look_up(batch.cost[block], batch.genes[block, 0], ranks, first, stop)
                    work += ga.size
                live = retire(batch, live, spent, first, stop, ending)
                spent += stop - first
                if work > ROWS_BETWEEN_LOOKS:
                    check_signals()
                    if halt[0]:
                        return
                    work = 0
        for spent in ending.evaluations[first_run:stop_run]:
            totals[trial] += spent
