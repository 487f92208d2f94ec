"""Every static measure that was tried as a predictor of GA cost."""

import numpy as np

from fdclab.core.moments import Moments
from fdclab.landscape.scores import ranks, runners_up, weighted

# This is `method="weighted"`. It narrowly led the development set, by its worst case, in the run that settled
# the choice. It stays whatever later runs show: choosing again would let the held-out set play a part.
CHOSEN = "1/sqrt(rank), log(distance)"


def measures(fitness: np.ndarray, distance: np.ndarray) -> dict[str, float]:
    """Higher fitness is better, and a lower measure means that it leads towards the optimum.

    All but the first two leave the optima out: a GA has stopped by the time it meets one.
    """

    def r(x: np.ndarray, y: np.ndarray, weights: np.ndarray | None = None) -> float:
        return Moments.of(x, y, weights).r

    rank, d = runners_up(fitness, distance)
    first = np.searchsorted(np.sort(rank), rank) + 1.0  # ties at their first place, and not their middle
    best = {percent: rank <= np.percentile(rank, percent, method="higher") for percent in (2, 10, 25)}
    return {
        "pearson": r(fitness, distance),
        "spearman": r(ranks(fitness), ranks(distance)),
        "1/rank": r(1 / rank, d),
        "1/sqrt(rank)": r(rank**-0.5, d),
        "log(rank)": r(-np.log(rank), d),
        "1/rank, log(distance)": r(1 / rank, np.log(d)),
        CHOSEN: r(*weighted(fitness, distance)),
        "1/rank, 1/distance": r(1 / rank, -1 / d),
        "1/sqrt(rank), 1/distance": r(rank**-0.5, -1 / d),
        "1/first rank": r(1 / first, d),
        "1/sqrt(first rank), log(distance)": r(first**-0.5, np.log(d)),
        "1/sqrt(first rank), 1/distance": r(first**-0.5, -1 / d),
        "points weighted by 1/rank": r(-np.log(rank), d, 1 / rank),
        "r of the best 25%": r(-rank[best[25]], d[best[25]]),
        **{f"distance of the best {p}%": (d[best[p]].mean() - d.mean()) / d.std() for p in (2, 10)},
        **{f"false friends in the best {p}%": np.mean(d[best[p]] >= d.mean()) for p in (2, 10)},
    }
