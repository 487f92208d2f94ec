"""Finding unknown optima, checking given ones, and drawing the points to measure, within one effort.

A `limit` is the count that a user's function's calls may reach, and is infinite if no effort was set.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import Problem
from ..core.objectives import Objective
from ..core.optima import Marked, Optima
from ..core.values import best_and_tolerance, rounding_error, within
from ..errors import InputError, error_context, require, require_integer
from ..landscape.distribution import MIN_SAMPLES, SAMPLES, Distribution, draws, whole_or_sampled
from ..spaces.base import Distance, Genotype
from ..spaces.genomes import Genomes, joined
from ..streams import Seed, generator
from . import survey
from .climber import HillClimber, climb, tie_seeds
from .survey import Points, evaluated

# Noise is looked for twice. Before any long work, some random points are evaluated two times each. At the
# end the best points are evaluated again, since noise that is rare shows in them: it is what made them best.
MIN_TRIALS = 2
MAX_TRIALS = 512
CALLS_PER_TRIAL = 200  # so that the trials are 1% of the work
RECHECKS = 4
CHECKS = 2 * MIN_TRIALS + RECHECKS

MAX_EFFORT = 10**15
MAX_HELD = 2**30  # loci of points that are kept whole, until it is known what to measure them to


def _call_limit(problem: Problem, effort: int | None) -> float:
    if effort is None:
        return math.inf
    require_integer("effort", effort, CHECKS + MIN_SAMPLES, MAX_EFFORT)
    return (problem.objective.calls or 0) + effort


def _calls_left(problem: Problem, limit: float) -> float:
    """After setting aside the last check for noise."""
    return limit - (problem.objective.calls or 0) - RECHECKS


def require_repeatable(problem: Problem, genomes: Genomes, fitness: np.ndarray, others: np.ndarray) -> None:
    """Refuse a function that does not give this fitness again. Its `others` show how it rounds."""
    if problem.objective.calls is None:
        return
    again = problem.objective.fitness(genomes)
    for at in np.flatnonzero(again != fitness):
        if abs(again[at] - fitness[at]) > rounding_error(fitness[at], np.append(others, again)):
            raise InputError(
                f"{problem.name} is noisy: it gave two values for one genotype, {fitness[at]} and "
                f"{again[at]} for {problem.space.notation.text(genomes[at])}; "
                "remove its noise, or seed that by the genotype"
            )


def _with_rechecked(problem: Problem, optima: Optima, fitness: np.ndarray) -> Problem:
    genomes = optima.genomes[:RECHECKS]
    require_repeatable(problem, genomes, np.full(len(genomes), optima.fitness), fitness)
    return replace(problem, optima=optima)


def _with_note(problem: Problem, note: str) -> Problem:
    return replace(problem, notes=(*problem.notes, note))


def _examined(problem: Problem, limit: float, points: int = MIN_SAMPLES, later: int = 0) -> Problem:
    """Try a function for noise, and list it if that fits. If not, there must be room for these points.

    Listing may also use the calls that it saves `later`, when a search's runs look fitness up.
    """
    objective = problem.objective
    if objective.calls is None:
        return replace(problem, pending=False) if problem.pending else problem
    space = problem.space
    effort = limit - objective.calls
    # A given optimum is worth no more calls than a search would make.
    most = survey.FUNCTION_EFFORT if problem.claimed and math.isinf(effort) else objective.MAX_LISTED
    fits = problem.pending and space.size <= min(most, effort + later - CHECKS)
    needed = CHECKS + (space.size if fits else points + len(problem.claimed))
    require(fits or needed <= effort, f"{problem.name}: effort must be at least {needed:,} for those points")
    if not problem.pending:
        return problem

    work = min(space.size, effort - needed, MAX_TRIALS * CALLS_PER_TRIAL)
    trials = max(MIN_TRIALS, int(work) // CALLS_PER_TRIAL)
    genomes, fitness = evaluated(problem, space.sample(trials, generator(0, "trial")))
    require_repeatable(problem, genomes, fitness, fitness)
    if not fits:
        return replace(problem, pending=False)
    values = problem.table
    problem = _with_rechecked(problem, Marked.among(space, values, problem.minimize), values)
    if problem.claimed:
        problem = _with_note(problem, f"The given optimum was checked against all {space.size:,} points.")
    return replace(problem, objective=Objective.table(space, values, problem.minimize), pending=False)


def _with_best_found(
    problem: Problem, seed: Seed, limit: float, seen: list[Points], given: Genomes | None = None
) -> Problem:
    space = problem.space
    left = _calls_left(problem, limit)
    budget = survey.default_effort(problem) if math.isinf(left) else int(left) - survey.GUESSES
    searched = budget >= survey.SEARCHES
    if searched:
        seen = [*survey.search(problem, seed, budget, given), *seen]
    seen = seen or [evaluated(problem, space.sample(MIN_SAMPLES, generator(seed, "starts")))]
    genomes, fitness = joined(seen)
    best, tolerance = best_and_tolerance(fitness, problem.minimize)
    tied = within(fitness, best, tolerance)
    optima = Optima(space, space.distinct(genomes[tied]), best + 0.0, "found", tolerance)

    reached = tied[: survey.SEARCHES].sum()
    searches = f"{survey.SEARCHES} independent searches, of at most {budget:,} evaluations between them"
    if not searched:
        note = f"The effort left no room for a search, so only {len(fitness):,} points were compared."
    elif given is not None:
        note = f"The given optimum was not beaten by {searches}."
    elif reached:
        note = f"The best fitness found was reached by {reached} of {searches}."
    else:
        note = f"The best point is a sampled one or a guess. It beat all {searches}."
    return _with_note(_with_rechecked(problem, optima, fitness), note)


def _vouched(problem: Problem, given: Points) -> Problem:
    """Refuse the given optima unless they are among the problem's best points, which then pass for optima."""
    best = problem.optima
    assert best
    for worse in given.fitness[problem.objective.sign * given.fitness > problem.goal()]:
        problem.refute(worse, f"{best.fitness:.16g} ({problem.space.notation.text(best.genomes[0])})")
    unmeasured = np.isnan(given.fitness)
    if unmeasured.any():
        fitness = math.nan if unmeasured.all() else best.fitness
        best = Optima(problem.space, given.genomes, fitness, tolerance=best.tolerance)
        problem = _with_note(
            problem, f"Given optima that have no row, and so could not be checked: {unmeasured.sum()}."
        )
    if best.count > len(given.genomes):
        best = replace(best, complete=best.certainty != "found")
        problem = _with_note(
            problem, "Other genotypes are as fit as the given optimum, and distance is to the nearest of all."
        )
    return replace(problem, optima=replace(best, certainty="given"))


def _resolved(problem: Problem, seed: Seed, limit: float, *seen: Points) -> Problem:
    """An examined problem with optima: its own, the user's, or the best that are found or already `seen`."""
    if not problem.claimed:
        return problem if problem.optima else _with_best_found(problem, seed, limit, list(seen))
    given = evaluated(problem, problem.space.parse(problem.claimed))
    problem = replace(problem, claimed=())
    if not problem.optima:
        problem = _with_best_found(problem, seed, limit, [given, *seen], given.genomes[:1])
    return _vouched(problem, given)


def with_optima(
    problem: Problem, seed: Seed = 1, effort: int | None = None, later: int = 0, search: bool = True
) -> Problem:
    """The problem with optima. Without `search`, given ones are challenged but unknown ones stay unknown."""
    limit = _call_limit(problem, effort)
    problem = _examined(problem, limit, later=later)
    return _resolved(problem, seed, limit) if search or problem.claimed else problem


def with_given_optima(problem: Problem, genotypes: Sequence[Genotype] | None) -> Problem:
    """They are checked now if that costs nothing, and otherwise when the problem is first used."""
    if genotypes is None or not len(genotypes):
        return problem
    with error_context(problem.name):
        claimed = tuple(map(problem.space.notation.text, problem.space.parse(genotypes)))
    problem = replace(problem, claimed=claimed, pending=True)
    return problem.settled if problem.optima and problem.objective.calls is None else problem


def _local_optima(problem: Problem, count: int, seed: Seed, calls: float) -> Points:
    """The ends of that many climbs, or of as many as finish within that many calls."""
    if math.isinf(calls):
        ends = [HillClimber().local_optima(problem, count, seed)]
    else:
        rng = generator(seed, "local optima")
        ends = []
        while len(ends) < count:
            end = climb(problem, problem.space.sample(1, rng), tie_seeds(rng, 1), int(calls))
            calls -= end.evaluations[0]
            if calls < 1:
                break  # it was cut short
            ends.append(end)
        require(len(ends) >= MIN_SAMPLES, f"{problem.name}: only {len(ends)} climbs ended; raise the effort")
    genomes, cost, _ = joined(ends)
    fitness = problem.objective.sign * cost
    problem.require_unbeaten(fitness)
    return Points(genomes, fitness)


def measure(
    problem: Problem,
    samples: int | None,
    seed: Seed,
    distance: Distance | None,
    local_optima: bool,
    reference: Genotype | None,
    effort: int | None,
) -> tuple[Problem, Distribution]:
    """The problem with what distance is measured to as its optima, and the pairs."""
    # Every option is checked before the first call of a user's function.
    space = problem.space if distance is None else problem.space.measured_by(distance)
    with error_context(problem.name):
        point = None if reference is None else space.parse([reference])
    limit = _call_limit(problem, effort)
    has_goal = problem.optima or problem.claimed or point is not None
    if samples and (local_optima or not has_goal):
        require_integer("samples", samples, MIN_SAMPLES, MAX_HELD // space.loci)
    # A climb looks at every neighbour at least once, and the search has the other half of the calls.
    least = 2 * MIN_SAMPLES * (space.moves + 1) if local_optima else samples or MIN_SAMPLES
    problem = _examined(problem, limit, least)

    optima = problem.optima
    if point is not None:
        optima = Optima(space, point, problem.objective.fitness(point)[0])
        problem = replace(problem, optima=optima, claimed=())
    if space.distance != problem.space.distance:
        problem = replace(problem, space=space, optima=optima and optima.recast(space, optima.all()))

    calls = math.inf
    if problem.objective.calls is not None:
        calls = _calls_left(problem, limit) - len(problem.claimed)
        if not optima:
            calls /= 2  # the search has the other half
        samples = samples or int(np.clip(calls, MIN_SAMPLES, SAMPLES))
    count = samples or SAMPLES

    if local_optima:
        points = _local_optima(problem, count, seed, calls)
    elif optima or problem.claimed:
        # Only a function's sample comes out of the effort.
        problem = _resolved(problem, seed, limit if math.isinf(calls) else limit - count)
        return problem, whole_or_sampled(problem, samples, seed)
    else:
        points = Points(*joined(draws(problem, count, seed)))
    # The points come before the search, because one of them may beat what it finds.
    problem = _resolved(problem, seed, limit, points)
    assert problem.optima
    return problem, Distribution(points.fitness, problem.optima.distance(points.genomes), problem.minimize)
