"""Jones & Forrest's figures."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.optimize import isotonic_regression

from fdclab.figures.plots import R_LABEL, difficult_band, scatters
from fdclab.figures.style import BLUE, GREY, RED, panels, styled
from fdclab.landscape.difficulty import BANDS

LINE = 0.037  # the height of a label, in units of r


def _apart(heights: np.ndarray) -> np.ndarray:
    """The places nearest to sorted `heights` that are a line apart."""
    steps = LINE * np.arange(len(heights))
    return isotonic_regression(heights - steps).x + steps


@styled
def figure1(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 7.6)
    difficult_band(axis)
    left = 0.0
    for _, group in table.dropna(subset="r").groupby("group", sort=False):
        group = group.sort_values("r", kind="stable")
        at = np.full(len(group), left)
        axis.axvline(left, color="0.8", linewidth=0.4, zorder=0.5)
        axis.plot(
            at, group.printed, "o", markersize=6, markerfacecolor="none", markeredgewidth=0.7, color=RED
        )
        axis.plot(at, group.r, "o", markersize=3, color=BLUE)
        axis.plot(
            at, group.exact.where((group.exact - group.r).abs() > 0.05), "x", markersize=4, color="black"
        )
        for row, height in zip(group.itertuples(), _apart(group.r.to_numpy()), strict=True):
            axis.plot([left + 0.6, left + 2.9], [row.r, height], color=GREY, linewidth=0.4)
            axis.text(left + 3.2, height, row.label, va="center", fontsize=6.2)
            if abs(row.exact - row.r) > 0.05:
                bow = f"arc3,rad={0.05 / (row.r - row.exact)}"  # to the left, clear of the column
                axis.annotate(
                    "",
                    (left, row.exact),
                    (left, row.r),
                    arrowprops={
                        "arrowstyle": "-",
                        "linestyle": ":",
                        "linewidth": 0.7,
                        "connectionstyle": bow,
                    },
                )
        left += 7 + 0.8 * group.label.str.len().max()
    for name, band in BANDS.items():
        axis.text(
            left + 0.5, np.mean(band), name, rotation=90, va="center", ha="center", color=GREY, style="italic"
        )
    axis.set(xlim=(-3, left + 2), ylim=(-1.06, 1.06), xticks=[], ylabel=R_LABEL)
    axis.spines.bottom.set_visible(False)
    labels = ["printed in the paper", "ours, by the paper's protocol", "whole space, where it differs"]
    figure.legend(axis.lines[1:4], labels, loc="outside lower center", ncols=3)
    return figure


@styled
def figure2(table: pd.DataFrame) -> Figure:
    return scatters(table.assign(label="(" + table.panel + ") " + table.label), columns=4, height=1.9)
