"""What a GA costs on any list of instances: at fixed sizes, over a grid of sizes, and tuned by the meta-GA.

`repeat` numbers independent repeats of a whole experiment. Counts are kept as whole numbers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from fdclab.experiments.families import Instance
from fdclab.ga.elite import EliteGA
from fdclab.ga.meta import MetaGA
from fdclab.ga.runs import GA, Runs
from fdclab.progress import progress


def totals(runs: Runs) -> dict[str, Any]:
    return {
        "runs": len(runs.solved),
        "solved": int(runs.solved.sum()),
        "evaluations": int(runs.evaluations.sum()),
        "mean_evaluations": runs.evaluations.mean(),
        "mean_best": runs.best.mean(),
    }


def fixed_sizes(
    instances: Iterable[Instance], ga: GA, runs: int, seed: int, repetitions: int = 1, repeats: int = 1
) -> pd.DataFrame:
    return pd.DataFrame(
        labels
        | {"repeat": repeat, "repetition": repetition}
        | totals(ga.run(problem, runs, (seed, "runs", *labels.values(), repeat, repetition)))
        for labels, problem in progress(instances, "problems")
        for repeat, repetition in product(range(repeats), range(repetitions))
    )


def population_sweep(
    instances: Iterable[Instance], ga: EliteGA, sizes: Sequence[int], runs: int, seed: int, repeats: int = 1
) -> pd.DataFrame:
    """Here `ga.budget` limits new individuals, as in Koljonen's section 5; the first population is extra."""
    rows = []
    for labels, problem in instances:
        for elite, offspring in progress(list(product(sizes, sizes)), "sizes"):
            resized = replace(ga, elite=elite, offspring=offspring, budget=ga.budget + elite + offspring)
            for repeat in range(repeats):
                cell = labels | {"elite": elite, "offspring": offspring, "repeat": repeat}
                rows.append(cell | totals(resized.run(problem, runs, (seed, "sweep", *cell.values()))))
    return pd.DataFrame(rows)


def tuned_sizes(
    instances: Iterable[Instance], meta: MetaGA, ga: EliteGA, repetitions: int, seed: int, repeats: int = 1
) -> pd.DataFrame:
    """The meta-GA's best individual in every generation."""
    tables = []
    for (labels, problem), repeat in progress(list(product(instances, range(repeats))), "meta-GAs"):
        history = meta.run(problem, ga, repetitions, (seed, "meta", *labels.values(), repeat))
        repetition, generation = np.indices(history.fitness.shape).reshape(2, -1)
        columns = {name: values.ravel() for name, values in vars(history).items()}
        tables.append(
            pd.DataFrame(
                labels | {"repeat": repeat, "repetition": repetition, "generation": generation} | columns
            )
        )
    return pd.concat(tables, ignore_index=True)
