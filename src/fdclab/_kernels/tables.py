"""Whole runs on a table of fitness, without returning to Python."""

from typing import Any

import numpy as np

from ..streams import keys
from .batch import Ending, breed, retire
from .elite import Elite, networks
from .jit import by_type, check_signals, in_place, inline, pasted
from .lanes import blocks_for, store, take
from .shuffles import BYTE_VALUES, read_pages
from .state import Batch

ROWS_BETWEEN_LOOKS = 2**18  # for Ctrl-C: some milliseconds of work
_breed = pasted(breed)


@inline
def _look_up(cost: Any, genes: Any, table: Any, first: int, stop: int) -> None:
    ranks, pages = table
    if len(ranks) <= BYTE_VALUES:
        read_pages(cost, genes, pages, len(ranks), first, stop)
    else:
        for row in range(first, stop):
            store(cost, row, take(ranks, genes, row))


def trials_for_kernel(sizes: np.ndarray, streams: list[str]) -> tuple[np.ndarray, ...]:
    """A trial is some runs at one pair of `sizes`: rows kept, and children. The meta-GA makes many.

    Return the sizes, the keys, each trial's two networks laid end to end, and where each of those starts.
    """
    steps: list[Any] = [network for pair in sizes.tolist() for network in networks(*pair)]
    starts = np.add.accumulate([0, *map(len, steps)])
    return sizes, keys(streams), np.ndarray((starts[-1], 2), np.uint16, b"".join(steps)), starts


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
    sizes, trial_keys, steps, starts = trials
    first_run, stop_run = runs
    work = 0
    for trial in range(len(sizes)):
        kept, children = sizes[trial]
        batch.key[0], batch.key[1] = trial_keys[trial]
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
