"""What the experiments beyond the papers show."""

import numpy as np
import pandas as pd
from scipy import stats

from fdclab.analysis.fits import cross_validated
from fdclab.landscape.difficulty import BANDS, difficulty
from fdclab.landscape.measures import CHOSEN
from fdclab.streams import generator

OUTCOMES = ["better", "no different", "worse"]


def _rank_correlation(x: np.ndarray, y: np.ndarray, axis: int = -1) -> np.ndarray:
    return stats.pearsonr(stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis).statistic


def prediction(runs: pd.DataFrame, seed: int) -> dict[str, pd.DataFrame]:
    """A GA is better or worse than random search if its 99% interval of mean cost says so, by 1% or more.

    The paper's classes predict "better" for straightforward problems and for no others.
    """
    table = runs.dropna(subset="r").assign(
        difficulty=lambda t: t.r.map(difficulty),
        cost_ratio=lambda t: (t.mean_evaluations / t.random_evaluations).round(6),
        outcome=lambda t: np.select(
            [
                t.evaluations_high < 0.99 * t.random_evaluations,
                t.evaluations_low > 1.01 * t.random_evaluations,
            ],
            ["better", "worse"],
            "no different",
        ),
        exception=lambda t: (t.outcome == "better") != (t.difficulty == "straightforward"),
    )
    ranks, classes = [], []
    for (name, ga), part in table.groupby(["set", "ga"], sort=False):
        pairs, rng = (
            (part.r.round(9).to_numpy(), part.cost_ratio.to_numpy()),
            generator(seed, "prediction", name, ga),
        )
        low, high = stats.bootstrap(
            pairs, _rank_correlation, paired=True, method="percentile", rng=rng
        ).confidence_interval
        labels = {"set": name, "ga": ga}
        ranks.append(
            labels | {"problems": len(part), "spearman": _rank_correlation(*pairs), "low": low, "high": high}
        )
        for band in BANDS:
            counts = part[part.difficulty == band].outcome.value_counts().reindex(OUTCOMES, fill_value=0)
            classes.append(labels | {"difficulty": band} | counts.to_dict())
    return {"prediction": table, "correlations": pd.DataFrame(ranks), "classes": pd.DataFrame(classes)}


def measures(
    costs: pd.DataFrame, values: pd.DataFrame, development: list[str], folds: int, degree: int, seed: int
) -> pd.DataFrame:
    """Cross-validated R² of GA cost on each measure. `unexplained` is 1 - R² as a multiple of Pearson's.

    The goal for the chosen measure is 0.5 on a translated family, and 1 on the others.
    """
    rows = []
    merged = costs.merge(values.drop(columns=["twin", "translated"]), on=["family", "member"])
    for (family, ga), part in merged.groupby(["family", "ga"], sort=False):
        twins = pd.factorize(part.twin)[0]
        fold = generator(seed, "folds", family).permutation(twins.max() + 1)[twins] % folds
        # A measure that is undefined on some problem shows no trend there.
        r2 = {
            name: cross_validated(
                part[name].fillna(0).to_numpy(), part.mean_evaluations.to_numpy(), fold, degree
            )
            for name in values.columns.drop(costs.columns, errors="ignore")
        }
        labels = {"set": "development" if family in development else "held out", "family": family, "ga": ga}
        for name, value in r2.items():
            scores = {
                "r2": value,
                "unexplained": (1 - value) / (1 - r2["pearson"]),
                "goal": 0.5 if part.translated.all() else 1.0,
            }
            rows.append(labels | {"measure": name, "chosen": name == CHOSEN} | scores)
    return pd.DataFrame(rows)


def translation(codings: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """`r_right`, and its yardstick `gray_right`, are over the targets whose costs differ at the 1% level."""
    rows = []
    for (family, bits), part in codings.groupby(["family", "bits"], sort=False):
        saved, gained = part.cost_binary - part.cost_gray, part.r_binary - part.r_gray
        clear = saved.abs() > stats.norm.ppf(0.995) * np.hypot(part.error_binary, part.error_gray)
        ranges = {
            f"{end}_{coding}": part[f"cost_{coding}"].agg(end)
            for coding in ("binary", "gray")
            for end in ("min", "mean", "max")
        }
        rows.append(
            {"family": family, "bits": bits}
            | ranges
            | {
                "clear": clear.sum(),
                "gray_right": (saved > 0)[clear].mean(),
                "r_right": ((saved > 0) == (gained > 0))[clear].mean(),
                "spearman": _rank_correlation(gained.round(9).to_numpy(), saved.round(9).to_numpy()),
            }
        )
    return {"translation": codings, "summary": pd.DataFrame(rows)}
