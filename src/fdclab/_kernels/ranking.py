"""A table of costs, in the form that suits a GA's kernel."""

from typing import Any, NamedTuple

import numpy as np

from . import shuffles
from .elite import Elite
from .lanes import WORD_BITS
from .state import Batch, start

# A batch's limits: enough to keep the lanes full, and little enough for the cache.
BATCH_RUNS = 4096
FEWEST_RUNS = 1024  # or the last runs of each batch, which leave lanes idle, would take much of its time
BATCH_BYTES = 2**17  # of ranks


class Table(NamedTuple):
    levels: np.ndarray  # the distinct costs
    ranks: Any  # each genome's place among them, and the same `paged` for genomes that fit in a byte
    success_threshold: int  # a rank below this reaches the goal
    worst: Any  # a rank that beats no genome's, in the type that the batch keeps ranks in
    gene: Any  # the type that it keeps genomes in

    def batch(self, ga: Any, runs: int) -> Batch:
        in_cache = BATCH_BYTES // (ga.size * self.worst.itemsize)
        room = min(runs, BATCH_RUNS, max(in_cache, FEWEST_RUNS))
        # Each trial brings its own key.
        return start(ga, 0, range(room), self.worst, self.gene)


def _type_for(bits: int) -> Any:
    return np.uint16 if bits <= 16 else np.uint32


class Ranking:
    def __init__(self, costs: np.ndarray) -> None:
        self._levels, ranks = np.unique(costs, return_inverse=True)
        self._ranks = ranks.astype(_type_for(int(ranks.max()).bit_length())), shuffles.paged(ranks)

    def table_for(self, ga: Any, goal: float) -> Table | None:
        """None if a rank and an age do not fit in one word."""
        elite = isinstance(ga, Elite)
        threshold = int(self._levels.searchsorted(goal, "right"))
        # Narrow ranks are faster, so use no more than are needed. Copies need one of their own.
        worst = max(threshold, len(self._levels) - 1 + (elite and ga.distinct))
        width = worst.bit_length() + (ga.age_bits if elite else 0)
        if width > WORD_BITS:
            return None
        kind = _type_for(width)
        gene = _type_for(ga.bits)
        if elite and max(2**ga.bits, ga.size) <= shuffles.BYTE_VALUES:
            gene = np.uint8  # each row's number fits in a byte too
        return Table(self._levels, self._ranks, threshold, kind(worst), gene)
