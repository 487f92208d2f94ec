from itertools import product

from replication import job
from replication.protocol import Protocol
import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

from fdclab.problems.royal_road import royal_road
from fdclab.progress import progress

MOST_FOR_EXACT_TEST = 50  # values a side; beyond that it is slow, and the normal approximation is close


def wilcoxon(
    roads: list[tuple[int, int]], computations: int, repeats: int, samples: int, seed: int
) -> dict[str, pd.DataFrame]:
    """Each repeat is one two-sided test, on `computations` sampled values of r a side."""
    rule = Protocol(whole_space=0, samples=samples)
    method = "exact" if computations <= MOST_FOR_EXACT_TEST else "asymptotic"
    tables = []
    for bits, block in progress(roads, "roads"):
        cells = product([royal_road(bits, block, function) for function in (1, 2)], range(repeats))
        values = [rule.r(road, computations, (seed, "wilcoxon", road.name, repeat)) for road, repeat in cells]
        r1, r2 = np.reshape(values, (2, repeats, -1))
        p = mannwhitneyu(r1, r2, axis=1, method=method).pvalue
        columns = {"repeat": range(repeats), "r1": r1.mean(axis=1), "r2": r2.mean(axis=1), "p": p}
        tables.append(pd.DataFrame({"road": f"R({bits},{block})"} | columns))
    tests = pd.concat(tables)
    summary = tests.groupby("road", sort=False).agg(
        tests=("p", "size"), r1=("r1", "mean"), r2=("r2", "mean"), median_p=("p", "median")
    )
    return {"tests": tests, "summary": summary.reset_index()}


if __name__ == "__main__":
    job.run(snakemake, wilcoxon)
