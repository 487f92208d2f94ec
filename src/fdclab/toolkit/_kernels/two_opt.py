"""Steepest descent on a tour by 2-opt, with the same result as trying every move.

A move replaces the edges after places p and q. It can gain g only if one of its new edges is shorter by g / 2
than the old edge beside it, so only each city's nearest neighbours need be tried.
"""

from typing import Any

import numpy as np

from ..._kernels.draws import splitmix
from ..._kernels.jit import kernel, part
from ..._kernels.splitmix64 import GOLDEN

NO_GOAL = -(2**50)  # shorter than any tour


@part
def _best_move(weights: Any, near: Any, tour: Any, place: Any, tie_seed: Any, moves: int, enough: int) -> Any:
    """Among the first `moves`: its gain, which is 0 if none gains, its number, and its p and q.

    Of equal gains, the lowest draw wins. Of moves that gain `enough`, the first wins, as if they were
    tried in order.
    """
    cities = len(tour)
    best = 0, moves, 0, 0
    best_capped = 1
    best_draw = ~np.uint64(0)
    for at, a in enumerate(tour):
        # The edges a-b and c-d, which both lead to the same side, become a-c and b-d.
        for side in (-1, 1 - cities):  # the city before, and the city after, round the end of the tour
            b = tour[at + side]
            edge = np.int64(weights[a, b])
            for c in near[a]:
                if 2 * (edge - weights[a, c]) < best_capped:
                    break
                d = tour[place[c] + side]
                gain = edge - weights[a, c] + weights[c, d] - weights[b, d]
                if gain >= best_capped:
                    one = (at - (side == -1)) % cities
                    other = (place[c] - (side == -1)) % cities
                    p = min(one, other)
                    q = max(one, other)
                    number = p * (2 * cities - p - 3) // 2 - (p > 0) + q - p - 2  # in the order of `Tours`
                    capped = min(gain, enough)
                    draw = np.uint64(number)
                    if capped < enough:
                        draw = splitmix(tie_seed + draw * GOLDEN)
                    if number < moves and (capped > best_capped or draw <= best_draw):
                        best = gain, number, p, q
                        best_capped = capped
                        best_draw = draw
    return best


@kernel
def descend(weights: Any, near: Any, climbs: Any, tie_seeds: Any, budget: Any, goal: float) -> None:
    """Carry on `climbs`, which so far have evaluated only their starts."""
    tours, lengths, spent = climbs
    cities = tours.shape[1]
    place = np.empty(cities, np.int64)
    for climb, tour in enumerate(tours.view(np.uint16)):  # unsigned numbers are quicker to index by
        for at, city in enumerate(tour):
            place[city] = at
        tie_seed = tie_seeds[climb]
        gain = 1
        while gain and lengths[climb] > goal and spent[climb] < budget[climb]:
            tie_seed = splitmix(tie_seed + GOLDEN)
            moves = min(cities * (cities - 3) // 2, budget[climb] - spent[climb])
            enough = int(np.ceil(lengths[climb] - max(goal, NO_GOAL)))
            gain, number, p, q = _best_move(weights, near, tour, place, tie_seed, moves, enough)
            spent[climb] += moves if gain < enough else number + 1
            lengths[climb] -= gain
            for k in range((q - p) // 2):
                i = p + 1 + k
                j = q - k
                tour[i], tour[j] = tour[j], tour[i]
                place[tour[i]] = i
                place[tour[j]] = j
