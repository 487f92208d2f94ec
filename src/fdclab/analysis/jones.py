"""Summaries of Jones & Forrest's measurements."""

from typing import Any

import numpy as np
import pandas as pd

from fdclab.landscape.difficulty import difficulty


def summary(fdc: pd.DataFrame) -> pd.DataFrame:
    """Each instance's median r over the repeats of the protocol, with their central 95%."""
    table = fdc.groupby(["group", "label", "problem"], sort=False).agg(
        loci=("loci", "first"),
        repeats=("r", "size"),
        r=("r", "median"),
        low=("r", lambda r: r.quantile(0.025)),
        high=("r", lambda r: r.quantile(0.975)),
        exact=("exact", "first"),
    )
    return table.assign(difficulty=table.r.map(difficulty)).reset_index()


def figure1(fdc: pd.DataFrame, claims: dict[str, dict[str, Any]]) -> pd.DataFrame:
    printed = {claim["of"]: float(claim["printed"]) for claim in claims.values() if claim["check"] == "r"}
    return summary(fdc).assign(printed=lambda table: table.label.map(printed))


def coding(fdc: pd.DataFrame, ga: pd.DataFrame) -> pd.DataFrame:
    """Gray against binary: the better coding by r and, where a GA was run, by its success."""
    table = summary(fdc).set_index("label").assign(success=ga.set_index("label").eval("solved / runs"))
    labels = [label for label in table.index if f"G{label}" in table.index]
    both = {
        "binary": table.loc[labels],
        "gray": table.loc[[f"G{label}" for label in labels]].set_axis(labels),
    }
    wide = pd.DataFrame(
        {f"{c}_{name}": part[c] for c in ("r", "exact", "success") for name, part in both.items()}
    )

    def better(advantage: pd.Series) -> pd.Series:
        return np.sign(advantage).map({1: "binary", -1: "gray", 0: "neither"})

    # To the paper's two places. A sampled r would break a tie by chance, so the exact one comes first.
    r = {name: part.exact.fillna(part.r).round(2) for name, part in both.items()}
    return wide.assign(
        better_by_r=better(r["gray"] - r["binary"]),
        better_by_ga=better(wide.success_binary - wide.success_gray),
    ).reset_index(names="label")


def wilcoxon(tests: pd.DataFrame) -> pd.DataFrame:
    return (
        tests.groupby("road", sort=False)
        .agg(tests=("p", "size"), r1=("r1", "mean"), r2=("r2", "mean"), median_p=("p", "median"))
        .reset_index()
    )
