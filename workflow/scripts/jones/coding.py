from replication import job
from replication.protocol import summary
import numpy as np
import pandas as pd


def better(advantage: pd.Series) -> pd.Series:
    return np.sign(advantage).map({1: "binary", -1: "gray", 0: "neither"})


def coding(fdc: pd.DataFrame, ga: pd.DataFrame) -> pd.DataFrame:
    table = summary(fdc).set_index("label")
    table["success"] = ga.set_index("label").eval("solved / runs")
    labels = [label for label in table.index if f"G{label}" in table.index]
    both = {
        "binary": table.loc[labels],
        "gray": table.loc[[f"G{label}" for label in labels]].set_axis(labels),
    }
    wide = pd.DataFrame(
        {
            f"{column}_{name}": part[column]
            for column in ("r", "exact", "success")
            for name, part in both.items()
        }
    )
    # To the paper's two places. A sampled r would break a tie by chance, so the exact one comes first.
    r = {name: part.exact.fillna(part.r).round(2) for name, part in both.items()}
    return wide.assign(
        better_by_r=better(r["gray"] - r["binary"]),
        better_by_ga=better(wide.success_binary - wide.success_gray),
    ).reset_index(names="label")


if __name__ == "__main__":
    job.run(snakemake, coding)
