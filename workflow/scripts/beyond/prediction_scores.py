import numpy as np
import pandas as pd
from replication import job
from scipy import stats

from fdclab.landscape.difficulty import BANDS, difficulty
from fdclab.streams import generator

OUTCOMES = ["better", "no different", "worse"]


def rank_correlation(x: np.ndarray, y: np.ndarray, axis: int = -1) -> np.ndarray:
    return stats.pearsonr(stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis).statistic


def prediction(runs: pd.DataFrame, seed: int) -> dict[str, pd.DataFrame]:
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
            pairs, rank_correlation, paired=True, method="percentile", rng=rng
        ).confidence_interval
        labels = {"set": name, "ga": ga}
        ranks.append(
            labels | {"problems": len(part), "spearman": rank_correlation(*pairs), "low": low, "high": high}
        )
        for band in BANDS:
            counts = part[part.difficulty == band].outcome.value_counts().reindex(OUTCOMES, fill_value=0)
            classes.append(labels | {"difficulty": band} | counts.to_dict())
    return {"outcomes": table, "correlations": pd.DataFrame(ranks), "classes": pd.DataFrame(classes)}


if __name__ == "__main__":
    job.run(snakemake, prediction)
