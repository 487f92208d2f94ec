"""A GA's success and cost with their intervals, beside random search."""

from typing import Any

import numpy as np
from scipy import stats

from fdclab.ga.random_search import random_search
from fdclab.ga.runs import GA
from fdclab.problems.base import Problem
from fdclab.streams import Seed


def performance(ga: GA, problem: Problem, runs: int, seed: Seed, confidence: float = 0.95) -> dict[str, Any]:
    """Where the optimum is unknown no run can be called a success, and only the best fitness is given."""
    result = ga.run(problem, runs, seed)
    solved, mean = int(result.solved.sum()), float(result.evaluations.mean())
    success = stats.binomtest(solved, runs).proportion_ci(confidence, "wilson")
    margin = (
        stats.t.ppf((1 + confidence) / 2, runs - 1) * stats.sem(result.evaluations) if runs > 1 else np.nan
    )
    measured = {
        "solved": solved,
        "success": solved / runs,
        "success_low": float(success.low),
        "success_high": float(success.high),
        "mean_evaluations": mean,
        "evaluations_low": float(np.maximum(1, mean - margin)),
        "evaluations_high": float(np.minimum(ga.budget, mean + margin)),
    }
    measured["random_success"], measured["random_evaluations"] = random_search(problem, ga.budget)
    return (
        {"runs": runs, "budget": ga.budget}
        | (dict.fromkeys(measured, np.nan) if problem.goal is None else measured)
        | {
            "mean_best": float(result.best.mean()),
            "best": float(result.best.min() if problem.minimize else result.best.max()),
        }
    )
