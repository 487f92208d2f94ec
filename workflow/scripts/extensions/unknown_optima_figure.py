from replication import drawing
import pandas as pd

from fdclab.landscape.scores import rounded_for_ties, spearman

PANELS = {
    "searched": ("Distance to the best point found", "Evaluations spent on the search"),
    "partly_known": ("Distance to some of the optima", "Optima that are known"),
}


def summary(part: pd.DataFrame) -> pd.Series:
    means = part[["all_found", "true_r", "r", "error"]].mean()
    means["spearman"] = spearman(rounded_for_ties(part.r), rounded_for_ties(part.true_r))
    return means


def unknown_optima(runs: pd.DataFrame) -> drawing.Drawn:
    runs["error"] = (runs.r - runs.true_r).abs()
    table = runs.groupby(["family", "known"], sort=False).apply(summary).reset_index()
    figure, axes = drawing.panels(1, 2, 0.8, sharey=True)
    for axis, (family, (title, label)) in zip(axes, PANELS.items(), strict=True):
        part = runs[runs.family == family]
        means = table[table.family == family]
        axis.plot(part.known, part.error, "_", alpha=0.4, label="one instance")
        axis.plot(means.known, means.error, "ko-", label="mean")
        axis.set(title=title, xlabel=label, xscale="log")
        axis.set_xticks(means.known, means.known.map("{:,}".format))
        axis.minorticks_off()
    axes[0].set_ylabel("Absolute error in r")
    axes[1].legend()
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, unknown_optima)
