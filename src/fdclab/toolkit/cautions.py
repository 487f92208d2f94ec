"""Signs that r is a poor summary of a landscape."""

import math
from collections.abc import Iterator

import numpy as np

from ..landscape.correlation import FDC, correlation
from ..landscape.difficulty import difficulty

FENCE = 3  # interquartile ranges beyond the quartiles, past which a point is extreme
FEW = 0.05  # of the points
NEAR = 0.05  # of the range of fitness
ALMOST_TIED = 1e-6  # of the range of fitness, which may be rounding error of a kind that is not recognised
SHIFT = 0.1  # in r, below which a change of class is only a matter of being near the boundary


def _described(r: float, result: FDC) -> str:
    if math.isnan(r):
        return "undefined"
    return f"{r:+.2f} ({difficulty(r)})" if result.difficulty else f"{r:+.2f}"


def _extreme_points(result: FDC) -> Iterator[str]:
    points = result.distribution
    lower, upper = np.quantile(points.fitness, [0.25, 0.75])
    margin = FENCE * (upper - lower)
    usual = (points.fitness >= lower - margin) & (points.fitness <= upper + margin)
    extreme = (~usual).sum()
    if 0 < extreme <= max(1, FEW * len(usual)):
        r = correlation(points.fitness[usual], points.distance[usual], points.minimize, result.method)
        enough = 2 * SHIFT if difficulty(r) == difficulty(result.r) else SHIFT
        if math.isnan(r) or abs(r - result.r) >= enough:
            yield f"A few extreme points decide r: leaving out {extreme:,}, it is {_described(r, result)}."


def _near_tie(result: FDC) -> Iterator[str]:
    points = result.distribution
    optimal = points.distance == 0
    if not points.whole or result.reference or not optimal.any() or optimal.all():
        return
    shortfall = abs(points.fitness - result.best) / np.ptp(points.fitness)
    gap = shortfall[~optimal].min()
    if gap > NEAR:
        return
    # Rounding splits a tie into many values, and any one of them may say little.
    rounding = ALMOST_TIED * np.median(np.unique(shortfall)) if gap < ALMOST_TIED else 0
    runners_up = ~optimal & (shortfall <= max(gap, rounding))
    count = runners_up.sum()
    to_second = result.problem.space.nearest_marked(runners_up)
    them = "it" if count == 1 else "them"
    for distance, case in ((to_second, them), (np.minimum(to_second, points.distance), f"{them} as well")):
        r = correlation(points.fitness, distance, points.minimize, result.method)
        matters = gap < ALMOST_TIED or difficulty(r) != difficulty(result.r)
        if matters and abs(r - result.r) >= SHIFT / 2:
            who = "the runner-up is" if count == 1 else f"{count:,} runners-up are"
            how_near = f"{100 * gap:.3g}% of the fitness range short of" if gap else "as fit as"
            measured = f"Measured to {case}, r is {_described(r, result)}."
            yield f"A near-tie: {who} {how_near} the optimum. {measured}"
            return


def cautions(result: FDC) -> list[str]:
    """What a reader of this r should be told, a sentence each."""
    space = result.problem.space
    optima = result.problem.optima
    if space.single_mutants:
        return ["These are single mutants, so almost every distance is the same and r means nothing."]
    found = []
    if result.to_best_seen:
        found.append(
            "Distance is to the best point seen, which may not be the optimum, so r has no class or interval."
        )
    elif space.coverage < 1 and not result.reference and optima and optima.certainty == "proved":
        possible = round(space.size / space.coverage)
        found.append(
            f"The table has {space.size:,} of {possible:,} genotypes. A missing one could be better."
        )
    if math.isnan(result.r):
        return [*found, "r is undefined: fitness or distance does not vary over these points."]
    if abs(result.exact_r - result.r) >= SHIFT and difficulty(result.exact_r) != difficulty(result.r):
        found.append(f"The sample misleads: over the whole space r is {_described(result.exact_r, result)}.")
    return [*found, *_extreme_points(result), *_near_tie(result)]
