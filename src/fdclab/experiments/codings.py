"""Gray code against plain binary, problem by problem."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from fdclab.experiments.families import Instance, instances
from fdclab.ga.elite import EliteGA
from fdclab.ga.runs import GA
from fdclab.landscape.correlation import fdc
from fdclab.problems.builders import gray_coded
from fdclab.progress import progress


def both_codings(
    problems: Iterable[Instance], ga: GA, runs: int, seed: int, method: str = "pearson"
) -> pd.DataFrame:
    """r is over the whole space. `error` is the standard error of the mean cost."""
    rows = []
    for labels, problem in progress(problems, "problems"):
        row = dict(labels)
        for coding, coded in (("binary", problem), ("gray", gray_coded(problem))):
            evaluations = pd.Series(
                ga.run(coded, runs, (seed, "coding", coding, *labels.values())).evaluations
            )
            measured = {"r": fdc(coded, method, max(4, coded.size)).r, "total": evaluations.sum()}
            measured |= {"cost": evaluations.mean(), "error": evaluations.sem()}
            row |= {f"{name}_{coding}": value for name, value in measured.items()}
        rows.append(row)
    return pd.DataFrame(rows)


def every_target(bits: int, ga: dict[str, Any], runs: int, seed: int) -> pd.DataFrame:
    return both_codings(instances(bits, range(2**bits)), EliteGA(**ga), runs, seed)
