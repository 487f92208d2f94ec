"""A search's success and cost with their intervals, beside random search."""

import math
from typing import Any

import numpy as np
from scipy.special import bdtrc, ndtri, stdtrit

from .. import Problem
from ..search.base import Runs
from ..streams import generator

SAMPLE = 2**14  # points from which the share of good ones is estimated in a large space


def _share_reaching(problem: Problem, target: float | None) -> float:
    """Of all genomes. A search succeeds on any that is fit enough, whether or not it is a listed optimum."""
    space = problem.space
    objective = problem.objective
    optima = problem.optima
    goal = problem.goal(target)
    known_share = 0.0
    if optima and goal >= objective.sign * optima.fitness:
        known_share = optima.count / space.size
        if optima.certainty == "proved" and target in (None, optima.fitness):
            return known_share
    if objective.values is not None or objective.worth_listing(space) or space.size <= SAMPLE:
        return (objective.sign * problem.table <= goal).mean()
    hits = (objective.cost(space.sample(SAMPLE, generator(0, "ties"))) <= goal).sum()
    # Believe the sample only if it has clearly more hits than the known optima would give by chance.
    return hits / SAMPLE if hits > 1 + 3 * known_share * SAMPLE else known_share


def random_search(problem: Problem, budget: int, target: float | None = None) -> tuple[float, float]:
    """For uniform draws: the chance of success, and the mean cost if a failure costs the budget."""
    hit = _share_reaching(problem, target)
    success = float(bdtrc(0, budget, hit))  # the binomial chance of more than no hit
    return success, success / hit if hit else budget


def performance(
    problem: Problem, result: Runs, budget: int, target: float | None = None, confidence: float = 0.95
) -> dict[str, Any]:
    """Success has Wilson's interval, and the mean cost has Student's."""
    runs = len(result.solved)
    solved = int(result.solved.sum())
    mean = result.evaluations.mean()
    quantile = (1 + confidence) / 2
    z = ndtri(quantile)
    spread = z * math.sqrt(solved * (runs - solved) / runs + z**2 / 4) - z**2 / 2
    margin = math.nan
    if runs > 1:
        margin = stdtrit(runs - 1, quantile) * result.evaluations.std(ddof=1) / math.sqrt(runs)
    random_success, random_evaluations = random_search(problem.settled, budget, target)
    return {
        "runs": runs,
        "budget": budget,
        "solved": solved,
        "success": solved / runs,
        "success_low": (solved - spread) / (runs + z**2),
        "success_high": 1 - (runs - solved - spread) / (runs + z**2),
        "mean_evaluations": mean,
        "evaluations_low": np.maximum(1, mean - margin),
        "evaluations_high": np.minimum(budget, mean + margin),
        "random_success": random_success,
        "random_evaluations": random_evaluations,
        "mean_best": result.best.mean(),
        "best": result.best.min() if problem.minimize else result.best.max(),
    }
