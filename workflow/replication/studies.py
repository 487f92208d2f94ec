"""What a study's scripts share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from replication import costs, sources
from replication.fits import spread
import numpy as np
import pandas as pd

from fdclab import Problem
from fdclab.core.problem import NO_GA
from fdclab.errors import require
from fdclab.landscape.fits import fitted, r_squared
from fdclab.landscape.scores import rounded_for_ties
from fdclab.search.base import MAX_EVALUATIONS
from fdclab.toolkit.optima import with_optima

T = TypeVar("T")
Members = list[dict[str, Any]]
PANELS = 12


def each(members: Members, work: Callable[[sources.Labels, Problem], T]) -> list[T]:
    return sources.each([({"label": member["label"]}, member["source"]) for member in members], work)


def spaced(members: Members) -> Members:
    """As many as a figure has room for."""
    return [members[i] for i in np.unique(np.linspace(0, len(members) - 1, PANELS).round().astype(int))]


def with_goal(labels: sources.Labels, problem: Problem, goal: dict[str, Any], seed: int) -> Problem:
    """A search stops at any target fitness, or else at the optimum or the best point found."""
    # The runs that follow make it worth listing any function that can be.
    problem = with_optima(problem, (seed, "study", labels["label"]), goal["effort"], later=MAX_EVALUATIONS)
    assert problem.optima
    if goal["target"] is not None:
        beyond = problem.objective.sign * (goal["target"] - problem.optima.fitness) < 0
        require(
            not beyond or (problem.optima.certainty == "found" and problem.objective.values is None),
            f"{labels['label']}: the target is beyond its best fitness, {problem.optima.fitness:.12g}",
        )
        return replace(problem, optima=replace(problem.optima, fitness=goal["target"], certainty="found"))
    require(not np.isnan(problem.optima.fitness), f"{problem.name}: no row has the given optimum; set target")
    return problem


def for_gas(
    members: Members, goal: dict[str, Any], seed: int, work: Callable[..., list[Any]]
) -> pd.DataFrame:
    """The rows of each member that the GAs accept."""

    def rows(labels: sources.Labels, problem: Problem) -> list[Any]:
        return work(labels, with_goal(labels, problem, goal, seed)) if problem.space.is_bit_strings else []

    table = costs.table(each(members, rows))
    require(len(table), f"{NO_GA}. No source has that, so leave out the experiments sweep, meta and coding")
    return table


def against_r(runs: pd.DataFrame, column: str, fdc: pd.DataFrame, degree: int) -> pd.DataFrame:
    """A fit needs more distinct values of r than it has coefficients."""
    table = spread(runs, ["label"], column).merge(fdc[["label", "r", "method"]], on="label")
    defined = table.dropna(subset="r")
    if rounded_for_ties(defined.r).nunique() <= degree + 1:
        return table.assign(fit=np.nan, r2=np.nan)
    cost = defined["median"].to_numpy(float)
    fit = fitted(defined.r.to_numpy(), cost, degree)
    return table.join(pd.DataFrame({"degree": degree, "fit": fit, "r2": r_squared(cost, fit)}, defined.index))
