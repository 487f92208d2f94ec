"""Fitness distance correlation. Negative always means that fitness leads towards the optimum."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ..core.moments import Moments
from ..core.optima import SHOWN
from ..core.problem import Problem, exact_moments, require_problem
from ..core.values import as_floats
from ..errors import require, require_choice, require_integer
from ..spaces.base import Distance, Genotype
from ..streams import Seed
from .difficulty import difficulty
from .distribution import (
    MAX_SAMPLED_LOCI,
    MAX_SAMPLES,
    MIN_SAMPLES,
    Distribution,
    whole_or_sampled,
)
from .scores import METHODS

CONFIDENCE = 0.95
MAX_VARIANCE = 1e250  # beyond this, or below its inverse, the squares in a variance may not fit in a float


def _scaled(values: np.ndarray) -> np.ndarray:
    """Brought within ±1, which leaves r as it is."""
    return values / (float(abs(values).max()) or 1.0)


def _scores(points: Distribution, method: str) -> tuple[np.ndarray, np.ndarray]:
    """The two columns whose Pearson correlation is the method's r."""
    return METHODS[method](-points.fitness if points.minimize else points.fitness, points.distance)


def correlation(fitness: np.ndarray, distance: np.ndarray, minimize: bool, method: str = "pearson") -> float:
    """r of these points, or NaN if it is undefined."""
    if method == "pearson" and minimize:
        # Negating r saves negating a large table. It is taken from 0 so that zero does not become -0.0.
        return 0 - correlation(fitness, distance, False)
    x, y = _scores(Distribution(fitness, distance, minimize), method)
    if not len(x):
        return math.nan
    with np.errstate(all="ignore"):
        moments = Moments.of(x, y)
    if all(1 / MAX_VARIANCE < variance < MAX_VARIANCE for variance in moments.covariance.diagonal()):
        return moments.r
    return Moments.of(_scaled(x), _scaled(y)).r


def exact_r(problem: Problem) -> float:
    """Pearson's r over the whole space, or NaN if it is undefined or out of reach."""
    moments = exact_moments(problem) if problem.space.coverage == 1 else None
    return math.nan if moments is None else -problem.objective.sign * moments.r


def _interval(points: Distribution, method: str, r: float) -> tuple[float, float]:
    """Fisher's interval, with the standard error taken from each point's influence on r.

    The textbook 1/sqrt(n - 3) assumes normal data, and is half what it should be on Two Max.
    """
    if method == "weighted":  # it rests on the fittest few points, which a sample misses
        return math.nan, math.nan
    if not abs(r) < 1:  # ±1 or NaN
        return r, r
    x, y = ((scores - scores.mean()) / scores.std() for scores in map(_scaled, _scores(points, method)))
    influence = x * y - r * (x * x + y * y) / 2
    error = influence.std() / math.sqrt(max(len(x) - 3, 1)) / (1 - r * r)
    margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * error
    return math.tanh(math.atanh(r) - margin), math.tanh(math.atanh(r) + margin)


@dataclass(frozen=True)
class Correlation:
    """The result of `correlate`, and the part of `FDC` that describes r.

    Attributes
    ----------
    r : float
        Negative if fitness leads towards the optimum, and NaN if fitness or distance does not vary.
    low, high : float
        A 95% confidence interval for r. Both equal r if it is `exact` or ±1. They are NaN where optima may
        have been missed, and for a sample's "weighted" r.
    points : int
        The number of (fitness, distance) pairs.
    exact : bool
        Whether r is from every point of the space, with distance to known optima or to a reference.
    method : str
        The kind of correlation.
    difficulty : str or None
        Jones & Forrest's class: "straightforward" if r ≤ -0.15, "misleading" if r ≥ 0.15, "difficult" in
        between, and "undefined" for NaN. It is None unless distance is from uniform points to the optimum.
    distribution : Distribution
        The pairs themselves.

    Examples
    --------
    >>> result = fdclab.correlate([9, 7, 8, 3, 1], [0, 1, 2, 3, 4])
    >>> result.points, result.low < result.r < result.high
    (5, True)
    """

    r: float
    low: float
    high: float
    points: int
    exact: bool
    method: str
    difficulty: str | None
    distribution: Distribution = field(repr=False, compare=False)


def correlate(
    fitness: "ArrayLike", distance: "ArrayLike", minimize: bool = False, method: str = "pearson"
) -> Correlation:
    """Correlate fitnesses and distances that you have computed yourself.

    Parameters
    ----------
    fitness, distance : array_like
        Each point's fitness, and its distance to the optimum.
    minimize : bool
        Whether lower fitness is better.
    method : {"pearson", "spearman", "weighted"}
        As for `fdc`.

    Returns
    -------
    Correlation
        Its `difficulty` is None, because the points may not be uniform.

    Examples
    --------
    >>> round(fdclab.correlate([75, 77, 79, 78, 82], [0, 4, 9, 11, 15], minimize=True).r, 2)
    -0.94
    """
    pairs = Distribution(as_floats(fitness), as_floats(distance), minimize)
    shapes = pairs.fitness.shape, pairs.distance.shape
    require(
        shapes[0] == shapes[1] and pairs.fitness.ndim == 1 and pairs.fitness.size > 1,
        f"fitness and distance must be two lists of one length, at least 2, "
        f"not shapes {shapes[0]} and {shapes[1]}",
    )
    require_choice("value of minimize", minimize, (True, False))
    require_choice("method", method, METHODS)
    valid = np.isfinite(pairs.fitness) & np.isfinite(pairs.distance) & (pairs.distance >= 0)
    require(valid.all(), f"pair {valid.argmin()} needs a finite fitness and a finite distance of 0 or more")
    r = correlation(pairs.fitness, pairs.distance, minimize, method)
    low, high = _interval(pairs, method, r)
    return Correlation(r, low, high, len(valid), False, method, None, pairs)


@dataclass(frozen=True)
class FDC(Correlation):
    """The result of `fdc`. It has the attributes of a `Correlation`, and these.

    Attributes
    ----------
    optima : int
        The number of genotypes that distance is measured to.
    best : float
        Their fitness.
    genotypes : list of str
        Up to ten of them.
    to_best_seen : bool
        Whether they are only the best that were found, so that the true optima may be elsewhere.
    distance : str
        The name of the distance, which is "custom" for a function of your own.
    evaluations : int or None
        How many genomes your function evaluated in this call of `fdc`. It is None for a table or a built-in.
    problem : Problem
        The problem with those genotypes as its optima, and `notes` on how they were found.
    reference : bool
        Whether distance is to a `reference` of your choice, and not to the optima.
    local_optima : bool
        Whether the points are the ends of hill climbs, and not uniform.

    Examples
    --------
    >>> result = fdclab.fdc(fdclab.problem("twomax:bits=9"))
    >>> result.best, result.genotypes, result.distance
    (90.0, ['111111111'], 'hamming')
    """

    optima: int
    best: float
    genotypes: list[str]
    to_best_seen: bool
    distance: str
    evaluations: int | None = field(compare=False)
    problem: Problem = field(repr=False, compare=False)
    reference: bool = field(repr=False)
    local_optima: bool = field(repr=False)

    @cached_property
    def exact_r(self) -> float:
        """r over the whole space, beside a sampled one; NaN if that is out of reach."""
        if self.exact:
            return self.r
        return exact_r(self.problem) if self.method == "pearson" and not self.local_optima else math.nan

    def summary(self) -> dict[str, Any]:
        """The numbers and words of the result, by the names that `fdclab fdc --json` gives them."""
        names = (
            "r low high points optima exact difficulty method exact_r to_best_seen best genotypes "
            "distance evaluations"
        )
        return {name: getattr(self, name) for name in names.split()}


def fdc(
    problem: Problem,
    method: str = "pearson",
    samples: int | None = None,
    seed: Seed = 1,
    distance: Distance | None = None,
    points: Literal["random", "local-optima"] = "random",
    reference: Genotype | None = None,
    effort: int | None = None,
) -> FDC:
    """Correlate fitness with distance to the nearest optimum, which is searched for if it is unknown.

    Parameters
    ----------
    problem : Problem
        What to measure.
    method : {"pearson", "spearman", "weighted"}
        "pearson" correlates the values, and "spearman" their ranks. "weighted" stresses the fittest and the
        nearest points: it correlates 1/sqrt(rank of fitness) with log distance, and leaves the optima out.
    samples : int, optional
        The number of points to draw, with replacement. A space that has no more than this is used whole.
        By default a table, a function that is small enough to list (see `Problem.tabulated`), and any space
        of up to 2^12 points are used whole. Other spaces are sampled 4000 times, as Jones & Forrest do.
    seed : int
        It fixes the sample and any search.
    distance : str or callable, optional
        The name of one of the space's distances, such as "hamming", or your own function of two genomes.
    points : {"random", "local-optima"}
        Take uniform points, or the ends of hill climbs.
    reference : str or list of int, optional
        A genotype to measure to, in place of the optima.
    effort : int, optional
        The most genomes on which your function is called, for checks, search and sample together. For a
        built-in problem with an unknown optimum, it is the most evaluations in the search.

    Returns
    -------
    FDC
        Its `r` is negative if fitness leads towards the optimum, whether that is a maximum or a minimum.

    Examples
    --------
    >>> result = fdclab.fdc(fdclab.problem("deb-goldberg"))
    >>> round(result.r, 2), result.exact, result.difficulty
    (0.3, True, 'misleading')
    >>> slow = fdclab.Problem.from_function(sum, bits=30)
    >>> fdclab.fdc(slow, effort=500).evaluations <= 500
    True
    """
    require_problem(problem)
    require_choice("method", method, METHODS)
    require_choice("kind of points", points, ("random", "local-optima"))
    if samples is not None:
        most = min(MAX_SAMPLES, MAX_SAMPLED_LOCI // problem.loci)
        require_integer("samples", samples, MIN_SAMPLES, most)
    climbed = points == "local-optima"
    has_reference = reference is not None
    objective = problem.objective
    calls_before = objective.calls

    has_options = distance or climbed or has_reference or effort is not None
    # The papers' own case, with known optima and uniform points, needs nothing from the toolkit.
    if has_options or problem.pending or not problem.optima:
        from ..toolkit import measure

        problem, pairs = measure(problem, samples, seed, distance, climbed, reference, effort)
    else:
        pairs = whole_or_sampled(problem, samples, seed)

    space = problem.space
    optima = problem.optima
    assert optima
    r = correlation(pairs.fitness, pairs.distance, problem.minimize, method)
    to_best_seen = optima.certainty == "found"
    exact = pairs.whole and space.coverage == 1 and not to_best_seen
    if to_best_seen or not optima.complete:
        low = high = math.nan  # no interval can allow for an optimum that was missed
    elif exact:
        low = high = r
    else:
        low, high = _interval(pairs, method, r)
    has_difficulty = not (to_best_seen or climbed or has_reference or space.single_mutants)
    return FDC(
        r,
        low,
        high,
        len(pairs.fitness),
        exact,
        method,
        difficulty(r) if has_difficulty else None,
        pairs,
        optima=optima.count,
        best=float(optima.fitness),
        genotypes=[space.notation.text(genome) for genome in optima.genomes[:SHOWN]],
        to_best_seen=to_best_seen,
        distance="custom" if callable(space.distance) else space.distance,
        evaluations=None if objective.calls is None else objective.calls - (calls_before or 0),
        problem=problem,
        reference=has_reference,
        local_optima=climbed,
    )
