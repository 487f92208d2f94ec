"""A table of costs, in the form that suits a GA's kernel."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fdclab._kernels import shuffles
from fdclab._kernels.elite import Elite
from fdclab._kernels.lanes import LANES, processor_has
from fdclab._kernels.state import Batch, start
from fdclab._kernels.tables import Task

BATCH_ROWS = 2**17  # in all of a batch's runs: enough to keep the lanes full, and few enough for the cache


class Table(NamedTuple):
    levels: np.ndarray  # the distinct costs
    ranks: np.ndarray
    worst: Any  # one past the last rank, in the type that the batch keeps ranks in

    def task(self, goal: float, runs: int, halt: np.ndarray) -> Task:
        results = np.empty(runs, np.int64), np.empty(runs, np.bool_), np.empty(runs, np.int64)
        return Task(self.ranks, int(self.levels.searchsorted(goal, "right")), results, halt)

    def batch(self, ga: Any, key: tuple[int, int], runs: int) -> Batch:
        room = min(runs, 2048, BATCH_ROWS // ga.size)
        return start(ga, key, 0, room, self.worst, narrow=self.ranks.dtype == np.uint8)


class Ranking:
    def __init__(self, costs: np.ndarray) -> None:
        self._levels, ranks = np.unique(costs, return_inverse=True)
        self._ranks = ranks.astype(np.uint16 if len(self._levels) <= 2**16 else np.uint32)

    @cached_property
    def _for_shuffles(self) -> np.ndarray:
        return np.resize(self._ranks.astype(np.uint8), (256 // LANES, LANES))

    def table_for(self, ga: Any) -> Table | None:
        """None if a rank and an age do not fit in one word."""
        elite = isinstance(ga, Elite)
        width = len(self._levels).bit_length() + (ga.age_bits if elite else 0)
        if width > 32:
            return None
        worst = (np.uint16 if width <= 16 else np.uint32)(len(self._levels))
        narrow = elite and ga.bits <= 8 and ga.size <= shuffles.MAX_ROWS and processor_has(shuffles.FEATURE)
        return Table(self._levels, self._for_shuffles if narrow else self._ranks, worst)
