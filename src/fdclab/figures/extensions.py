"""Figures for the experiments beyond the papers."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fdclab.figures.plots import R_LABEL, coding_gains, difficult_band
from fdclab.figures.style import BLUE, GREY, ORANGE, RED, SERIES, panels, styled


@styled
def prediction(table: pd.DataFrame) -> Figure:
    figure, axes = panels(table.ga.nunique(), table["set"].nunique(), 4.6, sharex=True, sharey=True)
    table = table.sort_values("ga", kind="stable")
    for axis, ((ga, name), part) in zip(axes, table.groupby(["ga", "set"], sort=False), strict=True):
        difficult_band(axis, vertical=True)
        axis.axhline(1, color=GREY, linewidth=0.5)
        for exception, marker, colour, label in (
            (False, "o", BLUE, "as its class predicts"),
            (True, "^", RED, "an exception"),
        ):
            points = part[part.exception == exception]
            axis.scatter(
                points.r,
                points.cost_ratio,
                marker=marker,
                color=colour,
                s=12,
                alpha=0.8,
                linewidths=0,
                label=label,
            )
        for row in part[part.label.str.startswith("ridge")].itertuples():
            axis.annotate(
                "ridge",
                (row.r, row.cost_ratio),
                (-4, -11),
                textcoords="offset points",
                ha="right",
                arrowprops={"arrowstyle": "-", "linewidth": 0.4},
            )
        axis.set(title=f"{name}, {ga} GA", yscale="log", xlabel=R_LABEL, ylabel="Cost ÷ random search's")
        axis.yaxis.set_major_formatter("{x:g}")
        axis.label_outer()
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, markerscale=1.5)
    return figure


@styled
def measures(table: pd.DataFrame) -> Figure:
    figure, axes = panels(1, table.ga.nunique(), 3.9, sharex=True, sharey=True)
    for axis, (ga, part) in zip(axes, table.groupby("ga", sort=False), strict=True):
        pearson, chosen = part[part.measure == "pearson"], part[part.chosen]
        rows = np.arange(len(pearson))
        axis.axhspan(-0.5, (pearson["set"] == "development").sum() - 0.5, color="0.92", linewidth=0)
        axis.text(
            0.02,
            0,
            "development",
            color=GREY,
            style="italic",
            va="center",
            transform=axis.get_yaxis_transform(),
        )
        axis.hlines(rows, pearson.r2, chosen.r2, color="0.7", linewidth=0.7)
        axis.plot(pearson.r2, rows, "s", color=ORANGE, markersize=4.5, label="Pearson's r")
        axis.plot(chosen.r2, rows, "o", color=BLUE, markersize=4.5, label="weighted")
        axis.plot(1 - pearson.goal * (1 - pearson.r2), rows, "|", color="black", markersize=9, label="goal")
        axis.set_yticks(rows, pearson.family + " bits")
        axis.set(
            title=f"{ga.capitalize()} GA",
            xlabel="Cross-validated R² of GA cost",
            ylim=(len(rows) - 0.5, -0.5),
        )
    axes[0].set_xlim(max(-0.5, min(0, axes[0].get_xlim()[0])), 1)
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


@styled
def translation(table: pd.DataFrame) -> Figure:
    groups = table.groupby(["bits", "family"], sort=False)
    figure, axes = panels(len(groups), 2, 0.4 + 1.7 * len(groups), width_ratios=[2, 1])
    for left, right, ((bits, family), part) in zip(axes[::2], axes[1::2], groups, strict=True):
        for (coding, label), look in zip(
            {"binary": "binary", "gray": "Gray code"}.items(), SERIES, strict=True
        ):
            left.plot(
                part.target,
                part[f"cost_{coding}"],
                linestyle="none",
                markersize=2,
                markeredgewidth=0,
                label=label,
                **look,
            )
        left.set(title=f"{family}, {bits} bits", xlabel="Target", ylabel="Mean evaluations")
        coding_gains(right, part, color=GREY, marker="o", markersize=2)
        right.set_ylabel("Saved by Gray code")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, markerscale=3)
    return figure
