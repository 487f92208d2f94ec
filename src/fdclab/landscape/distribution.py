"""The fitness distance distribution: the (fitness, distance) pairs of a whole space or of a sample."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fdclab import genomes
from fdclab.errors import require, require_integer
from fdclab.optima import distances_on_grid, nearest, optimal
from fdclab.problems.base import Problem
from fdclab.progress import progress
from fdclab.streams import Seed, generator

# Jones & Forrest's protocol.
WHOLE_SPACE = 2**12
SAMPLES = 4000

MAX_SAMPLES = 10**8
MAX_HELD = 2**30  # loci of a sample that is kept whole, to find its best points
MAX_SAMPLED_LOCI = 10**11


@dataclass(frozen=True)
class Distribution:
    fitness: np.ndarray
    distance: np.ndarray
    minimize: bool
    optima: int
    whole: bool  # every point of the space, once
    to_best_seen: bool = False  # the optima are unknown, and the best of these points stand in for them
    distance_to: Callable[[np.ndarray], np.ndarray] | None = None  # measure again, to the marked points


def of_points(
    points: genomes.Genomes,
    fitness: np.ndarray,
    minimize: bool,
    whole: bool,
    optima: genomes.Genomes | None = None,
) -> Distribution:
    """Measured to the given optima, or else to the best of the points."""
    goals = np.unique(points[optimal(fitness, minimize)], axis=0) if optima is None else optima
    return Distribution(
        fitness,
        nearest(points, goals),
        minimize,
        len(goals),
        whole,
        to_best_seen=optima is None and not whole,
        distance_to=lambda marked: nearest(points, points[marked]),
    )


def _whole(problem: Problem, seed: Seed) -> Distribution:
    assert problem.distance and problem.optima
    if problem.distances:
        distance = problem.distances()
    else:
        distance = np.concatenate(
            [problem.distance(chunk) for chunk in genomes.whole_space(problem.alphabet)]
        )
    return Distribution(
        _with_noise(problem, problem.table, generator(seed, "noise")),
        distance,
        problem.minimize,
        problem.optima,
        whole=True,
        distance_to=lambda marked: distances_on_grid(marked, problem.alphabet),
    )


def _with_noise(problem: Problem, fitness: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return fitness + rng.normal(0, problem.noise, len(fitness)) if problem.noise else fitness


def sampled(problem: Problem, count: int, seed: Seed) -> Distribution:
    """Uniform points, with replacement."""
    rng = generator(seed, "sample")
    limit = MAX_SAMPLED_LOCI if problem.distance else MAX_HELD
    require(
        count * problem.bits <= limit, f"samples must be at most {limit // problem.bits:,} for {problem.name}"
    )
    step = min(genomes.CHUNK, 2**24 // problem.bits)
    fitness, rest = [], []
    starts = range(0, count, step)
    for start in progress(starts, "sampling") if count > step else starts:
        points = genomes.sample(problem.alphabet, min(step, count - start), rng)
        fitness.append(_with_noise(problem, problem.fitness(points), rng))
        rest.append(problem.distance(points) if problem.distance else points)
    if problem.optima is None:
        return of_points(np.concatenate(rest), np.concatenate(fitness), problem.minimize, whole=False)
    return Distribution(
        np.concatenate(fitness), np.concatenate(rest), problem.minimize, problem.optima, whole=False
    )


def distribution(problem: Problem, samples: int | None = None, seed: Seed = 1) -> Distribution:
    """By default the paper's protocol: the whole space up to 2^12 points, and otherwise 4000 samples.

    A table that is already known is used whole. So is any space no larger than `samples`.
    """
    if samples is None:
        whole = problem.size <= WHOLE_SPACE or problem.values is not None
    else:
        require_integer("samples", samples, 4, MAX_SAMPLES)
        whole = problem.size <= samples and problem.distance is not None
    return _whole(problem, seed) if whole else sampled(problem, samples or SAMPLES, seed)
