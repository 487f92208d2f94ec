"""Koljonen's fits, and the tables behind his figures.

He minimises and prints the raw correlation, so his easy problems are positive. That value is `raw_r` here.
"""

from typing import Any

import numpy as np
import pandas as pd

from fdclab.analysis.fits import r_squared, spread, with_fit
from fdclab.streams import generator

TARGET = ["family", "target"]

# Name: what is explained, and by what. "Mean" is over the meta-GA's last generations.
META_FITS = {
    "last fitness": ("last_fitness", "raw_r"),
    "mean fitness": ("mean_fitness", "raw_r"),
    "last size": ("last_size", "raw_r"),
    "mean size": ("mean_size", "raw_r"),
    "size on fitness": ("mean_size", "mean_fitness"),
}
FIXED_FIT = {"fixed sizes": ("mean_evaluations", "raw_r")}


def with_raw_r(table: pd.DataFrame, fdc: pd.DataFrame) -> pd.DataFrame:
    return table.merge(fdc[TARGET].assign(raw_r=-fdc.r), on=TARGET)


def merge_shards(shards: pd.DataFrame) -> pd.DataFrame:
    return shards.sort_values(
        [*TARGET, "repeat", "repetition", "generation"], ascending=[False, True, True, True, True]
    )


def meta_summary(meta: pd.DataFrame, last: int, by: list[str] = TARGET) -> pd.DataFrame:
    """For each meta-GA run, its best individual in the last generation, and averaged over the `last`."""
    late = meta[meta.generation > meta.generation.max() - last].assign(size=lambda t: t.elite + t.offspring)
    return (
        late.groupby([*by, "repeat", "repetition"], sort=False)
        .agg(
            last_fitness=("fitness", "last"),
            mean_fitness=("fitness", "mean"),
            last_size=("size", "last"),
            mean_size=("size", "mean"),
        )
        .reset_index()
    )


def _resamples(runs: pd.DataFrame, count: int, rng: np.random.Generator) -> np.ndarray:
    """Row numbers [resample, target, repetition]. Targets t and its mirror are one problem, so they pool."""
    rows = np.arange(len(runs)).reshape(runs.target.nunique(), -1)
    pooled = np.hstack([rows, rows[::-1]])
    return pooled[np.arange(len(rows))[:, None], rng.integers(0, pooled.shape[1], (count, *rows.shape))]


def fit_samples(
    fdc: pd.DataFrame,
    runs: pd.DataFrame,
    meta: pd.DataFrame,
    degree: int,
    reverse: bool,
    last: int,
    resamples: int,
    seed: int,
) -> pd.DataFrame:
    """R² through each target's median: for every repeat of an experiment, and for resamples of its first."""
    rows = []
    for table, fits in ((runs, FIXED_FIT), (meta_summary(meta, last), META_FITS)):
        for family, part in with_raw_r(table, fdc).groupby("family", sort=False):
            part = part.sort_values(["repeat", "target", "repetition"])
            samples = {
                "repeat": np.arange(len(part)).reshape(part["repeat"].nunique(), part.target.nunique(), -1),
                "resample": _resamples(
                    part[part["repeat"] == 0], resamples, generator(seed, "resample", str(family))
                ),
            }
            for name, columns in fits.items():
                for kind, chosen in samples.items():
                    y, x = (
                        np.median(part[c].to_numpy()[chosen], axis=2)
                        for c in (columns[::-1] if reverse else columns)
                    )
                    rows += [(name, family, kind, i, r_squared(x[i], y[i], degree)) for i in range(len(x))]
    return pd.DataFrame(rows, columns=["fit", "family", "kind", "sample", "r2"])


def figure_tables(
    fdc: pd.DataFrame,
    distributions: pd.DataFrame,
    runs: pd.DataFrame,
    sweep: pd.DataFrame,
    meta: pd.DataFrame,
    degree: int,
    reverse: bool,
    last: int,
    diagram: dict[str, Any],
) -> dict[str, pd.DataFrame]:
    """Figures show the first repeat, which is one run of the paper's protocol."""

    def fitted(table: pd.DataFrame, x: str) -> pd.DataFrame:
        return with_fit(table, *(("median", x) if reverse else (x, "median")), degree, "family").assign(
            reverse=reverse
        )

    costs = spread(runs[runs["repeat"] == 0], TARGET, "mean_evaluations")
    tuned = meta_summary(meta[meta["repeat"] == 0], last)
    fitness = with_raw_r(spread(tuned, TARGET, "mean_fitness"), fdc)
    size = with_raw_r(spread(tuned, TARGET, "mean_size"), fdc).assign(mean_fitness=fitness["median"])
    size = size[size.family == "SRD"]
    grid = sweep[sweep["repeat"] == 0]
    frequencies = distributions.assign(raw_r=-distributions.r).drop(columns="r")
    return {
        "figure2": costs,
        **{f"figure{3 + place}": part.drop(columns="place") for place, part in frequencies.groupby("place")},
        "figure6": with_raw_r(fdc[TARGET], fdc),
        "figure7": fitted(with_raw_r(costs, fdc), "raw_r"),
        "figure8": grid[["target", "elite", "offspring", "runs", "evaluations", "mean_evaluations"]],
        "figure9": grid[["target", "elite", "offspring", "runs", "solved", "mean_best"]],
        "figure10": pd.DataFrame([diagram]),
        "figure11": fitted(fitness, "raw_r"),
        "figure12": pd.concat(fitted(size, x).assign(against=x) for x in ("raw_r", "mean_fitness")),
    }
