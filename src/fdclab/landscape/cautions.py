"""Signs that r is a poor summary of a landscape."""

import math
from collections.abc import Iterator

import numpy as np

from fdclab.landscape.correlation import FDC, correlation
from fdclab.landscape.difficulty import difficulty

FEW = 0.05  # of the points
NEAR = 0.05  # of the range of fitness
SHIFT = 0.1  # in r, below which a change of class is only a matter of being near the boundary


def _described(r: float) -> str:
    return "undefined" if math.isnan(r) else f"{r:+.2f} ({difficulty(r)})"


def _extreme_points(result: FDC) -> Iterator[str]:
    points = result.distribution
    lower, upper = np.quantile(points.fitness, [0.25, 0.75])
    usual = (points.fitness >= lower - 3 * (upper - lower)) & (points.fitness <= upper + 3 * (upper - lower))
    extreme = len(usual) - int(usual.sum())
    if 0 < extreme <= max(1, FEW * len(usual)):
        r = correlation(points.fitness[usual], points.distance[usual], points.minimize, result.method)
        if not abs(r - result.r) < (SHIFT if difficulty(r) != result.difficulty else 2 * SHIFT):
            yield f"A few extreme points decide r: leaving out {extreme:,}, it is {_described(r)}."


def _near_tie(result: FDC) -> Iterator[str]:
    points = result.distribution
    optimal = points.distance == 0
    if points.distance_to is None or not optimal.any() or optimal.all():
        return
    best = np.min if points.minimize else np.max
    second = best(points.fitness[~optimal])
    gap = abs(float(best(points.fitness)) - float(second)) / (
        float(points.fitness.max()) - float(points.fitness.min())
    )
    if gap > NEAR:
        return
    to_second = points.distance_to(~optimal & (points.fitness == second))
    for distance, case in (
        (to_second, "Measured to it"),
        (np.minimum(to_second, points.distance), "Measured to both"),
    ):
        r = correlation(points.fitness, distance, points.minimize, result.method)
        if difficulty(r) != result.difficulty and abs(r - result.r) >= SHIFT / 2:
            how_near = f"is {gap:.2%} of the fitness range below" if gap else "ties with"
            yield f"A near-tie: the runner-up {how_near} the optimum. {case}, r is {_described(r)}."
            return


def cautions(result: FDC) -> list[str]:
    """What a reader of this r should be told, a sentence each."""
    found = []
    if result.distribution.to_best_seen:
        found.append("Distance is measured to the best point seen, which may not be the optimum.")
    if math.isnan(result.r):
        return [*found, "r is undefined: fitness or distance does not vary over these points."]
    if abs(result.exact_r - result.r) >= SHIFT and difficulty(result.exact_r) != result.difficulty:
        found.append(f"The sample misleads: over the whole space r is {_described(result.exact_r)}.")
    return [*found, *_extreme_points(result), *_near_tie(result)]
