"""Distances between permutations. `place[item]` is an item's place in the other permutation."""

from typing import Any

import numpy as np

from ..._kernels.jit import inline, kernel

POSITION = 0  # places in `Permutations.DISTANCES`
ADJACENCY = 1


@inline
def _distance(genome: Any, place: Any, kind: int, tails: Any) -> int:
    size = len(genome)
    shared = 0
    if kind == POSITION:
        for at in range(size):
            shared += place[genome[at]] == at
    elif kind == ADJACENCY:
        last = place[genome[-1]]
        for item in genome:
            apart = abs(place[item] - last)
            shared += (apart == 1) | (apart == size - 1)
            last = place[item]
    else:
        # The longest common subsequence is the longest that rises in places. `tails[k]` is the lowest place
        # at which one of k + 1 items ends.
        for item in genome:
            low = np.searchsorted(tails[:shared], place[item])
            tails[low] = place[item]
            shared = max(shared, low + 1)
    return size - shared


@kernel
def least_distance(genomes: np.ndarray, places: np.ndarray, kind: int) -> np.ndarray:
    """To the nearest target, where `places[target, item]` is that item's place in it."""
    least = np.full(len(genomes), genomes.shape[1])
    tails = np.empty(genomes.shape[1], np.int64)
    for index, genome in enumerate(genomes):
        for place in places:
            least[index] = min(least[index], _distance(genome, place, kind, tails))
    return least
