"""Searching a space that is too large to list, to find an unknown optimum or to challenge a given one."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .. import Problem
from ..progress import progress
from ..search.base import MAX_BUDGET
from ..spaces.genomes import Genomes
from ..streams import Seed, generator
from .climber import Climbs, climb, tie_seeds
from .permutations import Permutations, TourLength

SEARCHES = 8
GUESSES = 7  # the most points that are evaluated beside the searches: four decoys, and the ordinary ones
ORDINARY = 3  # random points, which show how finely fitness is graded and so whether close values are ties
TRIES = 32  # moves that a walk tries at each step, and children in a generation
JOLTS = (2, 9)  # the range of the number of random moves between two climbs

# The evaluations of all the searches together, unless the user sets an effort.
FUNCTION_EFFORT = 200_000
BUILT_IN_EFFORT = 2_000_000
EFFORT_PER_2_OPT_MOVE = 400_000


class Points(NamedTuple):
    genomes: Genomes
    fitness: np.ndarray


def evaluated(problem: Problem, genomes: Genomes) -> Points:
    return Points(genomes, problem.objective.fitness(genomes))


def default_effort(problem: Problem) -> int:
    if isinstance(problem.objective, TourLength):
        return EFFORT_PER_2_OPT_MOVE * problem.space.moves
    return BUILT_IN_EFFORT if problem.objective.calls is None else FUNCTION_EFFORT


def _walked(problem: Problem, genomes: Genomes, budget: int, seed: Seed) -> Genomes:
    """Try a few random moves of each kind in turn, and take the best unless it is worse."""
    spaces = [problem.space.moved_by(move) for move in problem.space.MOVES]
    rng = generator(seed, "walk")
    least = np.full(SEARCHES, np.inf)
    for step in progress(range(budget // TRIES), "searching with every move"):
        space = spaces[step % len(spaces)]
        tried = space.moved(genomes.repeat(TRIES, axis=0), rng.integers(0, space.moves, SEARCHES * TRIES))
        cost = problem.objective.cost(tried)
        best = cost.reshape(-1, TRIES).argmin(axis=1) + np.arange(0, len(cost), TRIES)
        kept = cost[best] <= least
        genomes[kept] = tried[best[kept]]
        least[kept] = cost[best[kept]]
    return genomes


def _bred(problem: Problem, starts: Genomes, budget: int, seed: Seed) -> Genomes:
    """Climbing is weak on plateaus and blocks, so four searches begin with one GA, and two with the other."""
    from .. import EliteGA, GenerationalGA

    rate = min(0.5, 1 / problem.loci)
    size = min(100, budget)
    elite = EliteGA(elite=8, offspring=TRIES, mutation=rate, budget=budget, ties="newer", distinct=True)
    generational = GenerationalGA(
        population=size, generations=budget // size - 1, mutation=rate / 2, win_probability=1, elitism=True
    )
    with progress(None, "searching with GAs", 6 * budget) as bar:

        def counted(genomes: Genomes) -> np.ndarray:
            bar.update(len(genomes))
            return problem.objective.fitness(genomes)

        watched = replace(problem, objective=replace(problem.objective, fitness=counted))
        starts[:4] = elite.run(watched, 4, seed).genotypes
        starts[4:6] = generational.run(watched, 2, seed).genotypes
    return starts


def _climbed(problem: Problem, starts: Genomes, budget: int, seed: Seed) -> Climbs:
    """Climb from each point, keep the end unless it is worse, jolt that by a few random moves, and repeat."""
    space = problem.space
    rng = generator(seed, "survey")
    best = climb(problem, starts, tie_seeds(rng, SEARCHES), budget=1)
    with progress(None, "searching", SEARCHES * budget) as bar:
        while best.evaluations.min() < budget:
            live = np.flatnonzero(best.evaluations < budget)
            seeds = tie_seeds(rng, len(live))
            ends = climb(problem, starts[live], seeds, budget - best.evaluations[live])
            best.absorb(live, ends, kept=ends.cost <= best.cost[live])
            bar.update(int(ends.evaluations.sum()))
            starts = best.genomes
            for _ in range(rng.integers(*JOLTS)):
                starts = space.moved(starts, rng.integers(0, space.moves, SEARCHES))
    return best


def _likely_decoys(problem: Problem, genomes: Genomes) -> Genomes:
    """Where a deceptive function may hide a better point: opposite these, or at either end of the space."""
    if not problem.space.is_bit_strings:
        return genomes[:, ::-1]
    zeros = 0 * genomes[:1]
    return np.concatenate([1 - genomes, zeros, 1 - zeros])


def search(problem: Problem, seed: Seed, budget: int, given: Genomes | None) -> list[Points]:
    """Where each search ends, and then a few guesses. The last search starts from any `given` optimum."""
    space = problem.space
    starts = space.sample(SEARCHES, generator(seed, "starts"))
    share = budget // SEARCHES
    # Where climbs alone may not suit the problem, the first half of each search is of another kind.
    if share >= TRIES and space.is_bit_strings:
        share //= 2
        starts = _bred(problem, starts, min(share, MAX_BUDGET), seed)
    elif type(space) is Permutations and share >= 2 * TRIES:
        share //= 2
        starts = _walked(problem, starts, share, seed)
    if given is not None:
        starts[-1] = given
    genomes, cost, _ = _climbed(problem, starts, share, seed)
    decoys = _likely_decoys(problem, genomes[[int(cost.argmin()), -1]])
    guesses = np.concatenate([decoys, space.sample(ORDINARY, generator(seed, "ordinary"))])
    return [Points(genomes, problem.objective.sign * cost), evaluated(problem, guesses)]
