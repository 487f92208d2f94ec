"""What a search costs on one problem: at fixed sizes, over a grid of sizes, tuned, and in either coding.

`repeat` numbers independent repeats of a whole experiment. Counts are kept as whole numbers.
"""

from itertools import product

from replication.sources import Labels
import numpy as np
import pandas as pd

from fdclab import EliteGA, GenerationalGA, MetaGA, Problem, Runs, fdc
from fdclab.search.base import Search

Rows = list[dict]


def table(parts: list[Rows]) -> pd.DataFrame:
    return pd.DataFrame(row for rows in parts for row in rows)


def totals(runs: Runs) -> dict:
    count = len(runs.solved)
    evaluations = runs.evaluations.sum()
    return {
        "runs": count,
        "solved": np.count_nonzero(runs.solved),
        "evaluations": evaluations,
        "mean_evaluations": evaluations / count,
        "mean_best": runs.best.sum() / count,
    }


def experiment(entry: dict, ga: dict, scale: float) -> tuple[GenerationalGA, int]:
    """The GA of one of Jones & Forrest's experiments, and `scale` times its runs."""
    search = GenerationalGA(**ga).but(population=entry["population"], generations=entry["generations"])
    return search, max(1, round(scale * entry["runs"]))


def fixed_sizes(
    labels: Labels,
    problem: Problem,
    search: Search,
    runs: int,
    seed: int,
    repetitions: int = 1,
    repeats: int = 1,
) -> Rows:
    cells = [labels | {"repeat": i, "repetition": j} for i, j in np.ndindex(repeats, repetitions)]
    return [cell | totals(search.run(problem, runs, (seed, "runs", *cell.values()))) for cell in cells]


def population_sweep(
    labels: Labels,
    problem: Problem,
    ga: EliteGA,
    sizes: list[int],
    runs: int,
    seed: int,
    repeats: int = 1,
) -> Rows:
    """Here `ga.budget` limits new individuals, as in Koljonen's section 5; the first population is extra."""
    rows = []
    for elite, offspring, repeat in product(sizes, sizes, range(repeats)):
        resized = ga.but(elite=elite, offspring=offspring, budget=ga.budget + elite + offspring)
        cell = labels | {"elite": elite, "offspring": offspring, "repeat": repeat}
        rows.append(cell | totals(resized.run(problem, runs, (seed, "sweep", *cell.values()))))
    return rows


def tuned_sizes(
    labels: Labels, problem: Problem, meta: MetaGA, ga: EliteGA, repetitions: int, seed: int, repeats: int = 1
) -> Rows:
    """The meta-GA's best individual in every generation."""
    rows = []
    for repeat in range(repeats):
        history = meta.run(problem, ga, repetitions, (seed, "meta", *labels.values(), repeat))
        for repetition, generation in np.ndindex(history.fitness.shape):
            best = {name: values[repetition, generation] for name, values in vars(history).items()}
            rows.append(
                labels | {"repeat": repeat, "repetition": repetition, "generation": generation} | best
            )
    return rows


def both_codings(
    labels: Labels,
    problem: Problem,
    search: Search,
    runs: int,
    seed: int,
    method: str = "pearson",
    field: int | None = None,
) -> Rows:
    """r is over the whole space. `error` is the standard error of the mean cost."""
    row = dict(labels)
    for coding, coded in (("binary", problem), ("gray", problem.gray_coded(field))):
        result = search.run(coded, runs, (seed, "coding", coding, *labels.values()))
        measured = {
            "r": fdc(coded, method, max(4, coded.space.size)).r,
            "total": result.evaluations.sum(),
            "solved": result.solved.sum(),
            "cost": result.evaluations.mean(),
            "error": result.evaluations.std(ddof=1) / runs**0.5,
        }
        row |= {f"{name}_{coding}": value for name, value in measured.items()}
    return [row]
