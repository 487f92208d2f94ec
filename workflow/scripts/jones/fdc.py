from collections.abc import Iterator
from typing import Any

from replication import job
from replication.instances import RANDOM
from replication.protocol import Protocol
import numpy as np
import pandas as pd

from fdclab import Problem, problem
from fdclab.landscape.correlation import exact_r
from fdclab.problems.catalogue import parse
from fdclab.progress import progress

Arrays = dict[str, np.ndarray]


def built(arrays: Arrays, label: str, name: str) -> Iterator[Problem]:
    parts = {key.rpartition("/")[2]: arrays[key] for key in arrays if key.rpartition("/")[0] == label}
    for values in zip(*parts.values(), strict=True):
        yield RANDOM[name].build(**dict(zip(parts, values, strict=True)))


def fdc(
    group: str, problems: dict[str, Any], protocol: dict[str, int], seed: int, instances: list[Arrays]
) -> pd.DataFrame:
    """A row for each repeat of the protocol. A random problem has `mean_of` new instances in each."""
    rule = Protocol(**protocol)
    tables = []
    for label, entry in progress(problems.items(), "problems"):
        name, _ = parse(entry["problem"])
        if name in RANDOM:
            each = []
            optima = []
            for index, landscape in enumerate(built(instances[0], label, name)):
                each += rule.r(landscape, 1, (seed, "fdc", label, index))
                optima.append(landscape.optima.count)
            r = np.reshape(each, (-1, entry["mean_of"])).mean(axis=1).tolist()
            exact = np.nan
        else:
            landscape = problem(entry["problem"])
            r = rule.r(landscape, entry["repeats"], (seed, "fdc", label))
            exact = exact_r(landscape)
            optima = [landscape.optima.count]
        columns = {
            "group": group,
            "label": label,
            "problem": entry["problem"],
            "loci": landscape.space.loci,
            "log2_optima": np.log2(float(min(optima))),
            "varies": name in RANDOM or rule.samples_from(landscape),
            "points": rule.samples if rule.samples_from(landscape) else landscape.space.size,
            "exact": exact,
        }
        tables.append(pd.DataFrame(columns | {"repeat": range(len(r)), "r": r}))
    return pd.concat(tables)


if __name__ == "__main__":
    job.run(snakemake, fdc)
