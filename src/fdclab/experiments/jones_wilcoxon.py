"""Jones & Forrest's rank-sum test of R1 against R2 (their section 4.2.2)."""

import pandas as pd
from scipy.stats import mannwhitneyu

from fdclab.experiments.jones_fdc import Protocol
from fdclab.problems.royal_road import royal_road
from fdclab.progress import progress


def wilcoxon(bits: int, block: int, computations: int, repeats: int, samples: int, seed: int) -> pd.DataFrame:
    """Each repeat is one two-sided test, on `computations` sampled values of r a side."""
    rule, roads, rows = Protocol(0, samples), [royal_road(bits, block, function) for function in (1, 2)], []
    for repeat in progress(range(repeats), "tests"):
        r1, r2 = (
            pd.Series(rule.r(road, computations, (seed, "wilcoxon", road.name, repeat))) for road in roads
        )
        p = mannwhitneyu(r1, r2, method="exact" if computations <= 50 else "asymptotic").pvalue
        rows.append(
            {"road": f"R({bits},{block})", "repeat": repeat, "r1": r1.mean(), "r2": r2.mean(), "p": p}
        )
    return pd.DataFrame(rows)
