"""The yardstick: uniform random search with replacement, in closed form."""

import math

from fdclab.problems.base import Problem


def random_search(problem: Problem, budget: int) -> tuple[float, float]:
    """Its chance of finding an optimum, and its mean evaluations with a failure costing the budget."""
    if problem.optima is None:
        return math.nan, math.nan
    hit = problem.optima / problem.size
    if hit in (0, 1):
        return hit, 1 if hit else budget
    success = -math.expm1(budget * math.log1p(-hit))
    return success, success / hit
