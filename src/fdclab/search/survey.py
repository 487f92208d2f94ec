"""Looking for the best point of a space that is too large to list."""

from dataclasses import replace

import numpy as np

from fdclab.core.optima import Optima, best_of
from fdclab.core.problem import Problem
from fdclab.search.elite import EliteGA
from fdclab.search.generational import GenerationalGA
from fdclab.spaces.genomes import Genomes
from fdclab.streams import Seed, generator

SEARCHES = 8


def _starts(problem: Problem, budget: int, seed: Seed) -> Genomes:
    """Climbing is weak on plateaus and blocks, so on bit strings all but two searches begin with a GA."""
    starts = problem.space.sample(SEARCHES, generator(seed, "starts")).copy()
    if not problem.space.why_no_ga():
        rate = min(0.5, 1 / problem.space.loci)
        elite = EliteGA(elite=8, offspring=32, mutation=rate, budget=budget, ties="newer", distinct=True)
        generational = GenerationalGA(
            100, budget // 100 - 1, mutation=rate / 2, win_probability=1, elitism=True
        )
        starts[:4] = elite.run(problem, 4, seed).genotypes
        starts[4:6] = generational.run(problem, 2, seed).genotypes
    return starts


def surveyed(problem: Problem, seed: Seed = 1, seen: Genomes | None = None) -> Problem:
    """If its optima are unknown, the problem with the best genotypes found, or already `seen`, in their place."""
    if problem.optima:
        return problem
    space, objective, effort = problem.space, problem.objective, problem.objective.effort(problem.space)
    share = effort // SEARCHES // (1 if space.why_no_ga() else 2)
    starts = _starts(problem, share, seed)
    genomes, cost, _ = objective.improve(space, starts, share, generator(seed, "survey"))
    others = space.landmarks(genomes[[cost.argmin()]])
    others = others if seen is None else np.concatenate([others, seen])
    genomes, cost = np.concatenate([genomes, others]), np.concatenate([cost, objective.cost(others)])
    best = best_of(cost, minimize=True)
    objective.require_repeatable(space, genomes[best], objective.sign * cost[best])
    optima = Optima(
        space, space.distinct(genomes[best]), objective.sign * float(cost[best].max()) + 0.0, "found"
    )
    note = (
        f"{best[:SEARCHES].sum()} of {SEARCHES} independent searches reached the best fitness found, "
        f"within {effort:,} evaluations in all."
    )
    return replace(problem, optima=optima, notes=(*problem.notes, note))
