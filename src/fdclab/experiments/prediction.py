"""Beyond the papers: both GAs on Jones & Forrest's problems, to see whether r predicts what happens."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from fdclab.experiments import instances as random_instances
from fdclab.experiments.families import Instance
from fdclab.experiments.performance import performance
from fdclab.ga.elite import EliteGA
from fdclab.ga.generational import GenerationalGA
from fdclab.landscape.correlation import fdc
from fdclab.problems.catalogue import parse, problem
from fdclab.problems.paths import ridge
from fdclab.progress import progress
from fdclab.streams import generator


def _instances(figure1: dict[str, dict[str, Any]], matched: dict[str, str], seed: int) -> Iterator[Instance]:
    """A random problem of Figure 1 is represented by its first instance."""
    for label, entry in figure1.items():
        name = parse(entry["problem"])[0]
        if name in random_instances.RANDOM:
            first = random_instances.draw({label: entry | {"repeats": 1, "mean_of": 1}}, seed)
            (landscape,) = islice(random_instances.build(first, label, name), 1)
        else:
            landscape = problem(entry["problem"])
        if landscape.binary:
            yield {"set": "Figure 1", "label": label}, landscape
    for label, spec in matched.items():
        landscape = problem(spec)
        yield {"set": f"{landscape.bits} bits", "label": label}, landscape


def both_gas(
    figure1: dict[str, dict[str, Any]],
    matched: dict[str, str],
    elite: dict[str, Any],
    generational: dict[str, Any],
    runs: int,
    seed: int,
) -> pd.DataFrame:
    """On one budget. r is exact wherever that is in reach."""
    standard = GenerationalGA(**generational)
    gas = {"elite": replace(EliteGA(**elite), budget=standard.budget), "generational": standard}
    rows = []
    for labels, landscape in progress(list(_instances(figure1, matched, seed)), "problems"):
        result = fdc(landscape, seed=(seed, "prediction", *labels.values()))
        r = result.r if np.isnan(result.exact_r) else result.exact_r
        for name, ga in gas.items():
            measured = performance(
                ga, landscape, runs, (seed, "prediction", name, *labels.values()), confidence=0.99
            )
            rows.append(labels | {"bits": landscape.bits, "r": r, "ga": name} | measured)
    return pd.DataFrame(rows)


def climb_ridge(bits: int, runs: int, seed: int) -> pd.DataFrame:
    """The (1+1) EA: flip each bit with probability 1/n, and keep the child unless it is worse."""
    landscape, rng = ridge(bits), generator(seed, "ridge")
    parents = rng.integers(0, 2, (runs, bits), np.uint8)
    fitness, evaluations = landscape.fitness(parents), np.ones(runs, int)
    while (climbing := fitness < landscape.goal).any():
        children = parents ^ (rng.random(parents.shape) < 1 / bits)
        theirs = landscape.fitness(children)
        kept = theirs >= fitness
        parents[kept], fitness[kept] = children[kept], theirs[kept]
        evaluations += climbing
    row = {"bits": bits, "r": fdc(landscape).exact_r, "runs": runs, "evaluations": evaluations.sum()}
    return pd.DataFrame([row | {"mean_evaluations": evaluations.mean()}])
