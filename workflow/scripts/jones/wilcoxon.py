from itertools import product

import numpy as np
import pandas as pd
from replication import job
from replication.protocol import Protocol
from scipy.stats import mannwhitneyu

from fdclab.problems.royal_road import royal_road
from fdclab.progress import progress


def wilcoxon(
    roads: list[tuple[int, int]], computations: int, repeats: int, samples: int, seed: int
) -> dict[str, pd.DataFrame]:
    """Each repeat is one two-sided test, on `computations` sampled values of r a side."""
    rule, tables = Protocol(0, samples), []
    for bits, block in progress(roads, "roads"):
        cells = product([royal_road(bits, block, function) for function in (1, 2)], range(repeats))
        values = [rule.r(road, computations, (seed, "wilcoxon", road.name, repeat)) for road, repeat in cells]
        r1, r2 = np.reshape(values, (2, repeats, -1))
        p = mannwhitneyu(r1, r2, axis=1, method="exact" if computations <= 50 else "asymptotic").pvalue
        columns = {"repeat": range(repeats), "r1": r1.mean(axis=1), "r2": r2.mean(axis=1), "p": p}
        tables.append(pd.DataFrame({"road": f"R({bits},{block})"} | columns))
    tests = pd.concat(tables)
    summary = tests.groupby("road", sort=False).agg(
        tests=("p", "size"), r1=("r1", "mean"), r2=("r2", "mean"), median_p=("p", "median")
    )
    return {"tests": tests, "summary": summary.reset_index()}


if __name__ == "__main__":
    job.run(snakemake, wilcoxon)
