"""The yardstick: uniform random search with replacement, in closed form."""

import math

import numpy as np

from fdclab.genomes import CHUNK, sample
from fdclab.problems.base import Problem
from fdclab.streams import generator


def _share_optimal(problem: Problem) -> float:
    """A GA succeeds on anything as fit as the optima, so points that tie with given ones count here too."""
    assert problem.optima and problem.goal is not None
    listed = problem.optima / problem.size
    if not problem.given:
        return listed
    whole = problem.values is not None or problem.size <= CHUNK
    fitness = (
        problem.table
        if whole
        else problem.fitness(sample(problem.alphabet, CHUNK // 4, generator(0, "ties")))
    )
    hits = np.sum(fitness <= problem.goal if problem.minimize else fitness >= problem.goal)
    # One hit in a sample may be only a listed optimum.
    return max(listed, hits / len(fitness)) if whole or hits > 1 + 3 * listed * len(fitness) else listed


def random_search(problem: Problem, budget: int) -> tuple[float, float]:
    """Its chance of finding an optimum, and its mean evaluations with a failure costing the budget."""
    if problem.optima is None:
        return math.nan, math.nan
    hit = _share_optimal(problem)
    if hit in (0, 1):
        return hit, 1 if hit else budget
    success = -math.expm1(budget * math.log1p(-hit))
    return success, success / hit
