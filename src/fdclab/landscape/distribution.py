"""The fitness distance distribution: the (fitness, distance) pairs of a whole space or of some points."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..core.problem import Problem
from ..progress import progress
from ..spaces.genomes import CHUNK, Genomes, joined
from ..streams import Seed, generator

# Jones & Forrest use every point of a space up to this size, and otherwise take this many samples.
WHOLE_SPACE = 2**12
SAMPLES = 4000

MIN_SAMPLES = 4  # the fewest that have an interval
MAX_SAMPLES = 10**8
MAX_SAMPLED_LOCI = 10**11  # samples × loci
LOCI_AT_ONCE = 2**24  # in a batch, so that long genomes do not fill the memory


@dataclass(frozen=True)
class Distribution:
    """The pairs that a correlation was computed from.

    Attributes
    ----------
    fitness, distance : numpy.ndarray
        One entry for each point. They are read-only if they are `whole`, because the problem shares them.
    minimize : bool
        Whether lower fitness is better.
    whole : bool
        Whether the points are every genome of the space, in its order.

    Examples
    --------
    >>> pairs = fdclab.fdc(fdclab.problem("onemax:bits=2")).distribution
    >>> pairs.fitness.tolist(), pairs.distance.tolist()
    ([0.0, 10.0, 10.0, 20.0], [2, 1, 1, 0])
    """

    fitness: np.ndarray
    distance: np.ndarray
    minimize: bool
    whole: bool = False


def _with_noise(problem: Problem, fitness: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    noise = problem.objective.noise
    return fitness + rng.normal(0, noise, len(fitness)) if noise else fitness


def whole(problem: Problem, seed: Seed = 1) -> Distribution:
    """The pairs of every genome. The seed matters only to a noisy fitness."""
    assert problem.optima
    problem.require_unbeaten(problem.table)
    fitness = _with_noise(problem, problem.table, generator(seed, "noise"))
    # Broadcasting gives read-only views. Sorting the problem's own arrays would spoil every later result.
    fitness = np.broadcast_to(fitness, fitness.shape)
    distance = np.broadcast_to(problem.optima.distances, fitness.shape)
    return Distribution(fitness, distance, problem.minimize, whole=True)


def draws(problem: Problem, count: int, seed: Seed) -> Iterator[tuple[Genomes, np.ndarray]]:
    """Uniform genomes, with replacement, and their fitness, a batch at a time."""
    rng = generator(seed, "sample")
    batch = min(CHUNK, LOCI_AT_ONCE // problem.loci)
    starts = range(0, count, batch)
    for start in progress(starts, "sampling") if count > batch else starts:
        genomes = problem.space.sample(min(batch, count - start), rng)
        fitness = problem.objective.fitness(genomes)
        problem.require_unbeaten(fitness)
        yield genomes, _with_noise(problem, fitness, rng)


def sampled(problem: Problem, count: int, seed: Seed) -> Distribution:
    assert problem.optima
    pairs = [(fitness, problem.optima.distance(genomes)) for genomes, fitness in draws(problem, count, seed)]
    fitness, distance = joined(pairs)
    return Distribution(fitness, distance, problem.minimize)


def whole_or_sampled(problem: Problem, samples: int | None, seed: Seed) -> Distribution:
    """By default as Jones & Forrest do, except that a space that is already listed is used whole."""
    listed = problem.objective.values is not None
    if problem.space.size <= (samples or WHOLE_SPACE) or (listed and not samples):
        return whole(problem, seed)
    return sampled(problem, samples or SAMPLES, seed)
