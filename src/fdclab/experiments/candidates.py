"""Beyond the papers: the value of every candidate predictor on every member of the families."""

import pandas as pd

from fdclab.experiments.members import members
from fdclab.landscape.distribution import distribution
from fdclab.landscape.measures import measures
from fdclab.progress import progress


def values(families: dict[str, list[str]], count: int, seed: int) -> pd.DataFrame:
    rows = []
    for labels, problem in progress(members(families, count, seed), "problems"):
        whole = distribution(problem, problem.size)
        fitness = -whole.fitness if problem.minimize else whole.fitness
        rows.append(labels | measures(fitness, whole.distance))
    return pd.DataFrame(rows)
