"""A measure of difficulty that is built from a GA's own operators, and runs no GA."""

import numpy as np

from ..core.problem import Problem, require_problem
from ..errors import error_context, require
from ..search.elite import EliteGA
from ..search.generational import GenerationalGA
from . import breeding
from .scores import ranks


def hit_chance(problem: Problem, ga: EliteGA | GenerationalGA | None = None) -> float:
    """Give the chance that one child is an optimum, when it is bred by a GA's own crossover and mutation.

    Its parents are drawn from all the points that are not optima, with weight 1 / (rank + μ). The fittest has
    rank 1, ties share their mean rank, and μ is the size of the population that the GA draws parents from.

    Parameters
    ----------
    problem : Problem
        A problem on bit strings of up to 24 bits. Every genome is evaluated.
    ga : EliteGA or GenerationalGA, optional
        The GA whose operators breed the child. By default it is `EliteGA()`.

    Returns
    -------
    float
        The higher the chance, the easier the problem is for that GA.

    Examples
    --------
    >>> easy = fdclab.hit_chance(fdclab.problem("onemax:bits=10"))
    >>> hard = fdclab.hit_chance(fdclab.problem("trap:bits=10"))
    >>> hard < easy
    True
    """
    ga = ga or EliteGA()
    require_problem(problem)
    require(isinstance(ga, EliteGA | GenerationalGA), f"hit_chance needs one of the GAs, not {ga!r:.60}")
    if isinstance(ga, EliteGA):
        pool_size = ga.elite
        share_crossed = 1.0
    else:
        pool_size = ga.population
        share_crossed = ga.crossover
    problem = problem.as_problem()
    cost = problem.objective.sign * problem.table
    problem.require_unbeaten(problem.table)
    if not problem.optima:  # the table shows them
        problem = Problem.from_table(problem.table, problem.minimize, problem.name)
    optimal = cost <= problem.goal()
    if optimal.all():
        return 1.0
    optima = np.flatnonzero(optimal)
    weights = np.zeros(len(cost))
    weights[~optimal] = 1 / (ranks(cost[~optimal]) + pool_size)
    parents = breeding.mutated(weights / weights.sum(), ga.mutation)
    with error_context(problem.name):
        by_crossover = breeding.CROSSOVERS[ga.operator](parents, optima) if share_crossed else 0
    return float(share_crossed * by_crossover + (1 - share_crossed) * parents[optima].sum())
