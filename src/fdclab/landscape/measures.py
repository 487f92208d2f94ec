"""Every static measure that was tried as a predictor of GA cost.

Each takes fitness (higher is better) and distance, and is lower where fitness leads towards the optimum.
All but the first two leave the optima out: a GA has stopped by the time it meets one.
"""

from collections.abc import Callable

import numpy as np

from fdclab.landscape.scores import ranks, runners_up, weighted
from fdclab.moments import Moments

Measure = Callable[[np.ndarray, np.ndarray], float]


def _on_ranks(measure: Measure) -> Measure:
    return lambda fitness, distance: measure(*runners_up(fitness, distance))


def _best(rank: np.ndarray, share: float) -> np.ndarray:
    return rank <= np.quantile(rank, share, method="higher")


def _nearness_of_best(share: float) -> Measure:
    return _on_ranks(lambda rank, d: (d[_best(rank, share)].mean() - d.mean()) / d.std())


def _false_friends(share: float) -> Measure:
    return _on_ranks(lambda rank, d: np.mean(d[_best(rank, share)] >= d.mean()))


def _first(rank: np.ndarray) -> np.ndarray:
    """Ranks with each tie at its first place, and not its middle."""
    return np.searchsorted(np.sort(rank), rank) + 1.0


MEASURES: dict[str, Measure] = {
    "pearson": lambda f, d: Moments.of(f, d).r,
    "spearman": lambda f, d: Moments.of(ranks(f), ranks(d)).r,
    "1/rank": _on_ranks(lambda rank, d: Moments.of(1 / rank, d).r),
    "1/sqrt(rank)": _on_ranks(lambda rank, d: Moments.of(rank**-0.5, d).r),
    "log(rank)": _on_ranks(lambda rank, d: Moments.of(-np.log(rank), d).r),
    "1/rank, log(distance)": _on_ranks(lambda rank, d: Moments.of(1 / rank, np.log(d)).r),
    "1/sqrt(rank), log(distance)": lambda f, d: Moments.of(*weighted(f, d)).r,
    "1/rank, 1/distance": _on_ranks(lambda rank, d: Moments.of(1 / rank, -1 / d).r),
    "1/sqrt(rank), 1/distance": _on_ranks(lambda rank, d: Moments.of(rank**-0.5, -1 / d).r),
    "1/first rank": _on_ranks(lambda rank, d: Moments.of(1 / _first(rank), d).r),
    "1/sqrt(first rank), log(distance)": _on_ranks(
        lambda rank, d: Moments.of(_first(rank) ** -0.5, np.log(d)).r
    ),
    "1/sqrt(first rank), 1/distance": _on_ranks(lambda rank, d: Moments.of(_first(rank) ** -0.5, -1 / d).r),
    "points weighted by 1/rank": _on_ranks(lambda rank, d: Moments.of(-np.log(rank), d, 1 / rank).r),
    "r of the best 25%": _on_ranks(
        lambda rank, d: Moments.of(-rank[_best(rank, 0.25)], d[_best(rank, 0.25)]).r
    ),
    "distance of the best 2%": _nearness_of_best(0.02),
    "distance of the best 10%": _nearness_of_best(0.1),
    "false friends in the best 2%": _false_friends(0.02),
    "false friends in the best 10%": _false_friends(0.1),
}

# Of all the above, this left the least unexplained variance, relative to Pearson's r, in the worst case of
# the development set. It is `method="weighted"`. The held-out set must play no part in this choice.
CHOSEN = "1/sqrt(rank), log(distance)"
