"""A study's figures, each drawn by the function that has its table's name."""

import math
import textwrap
from typing import Any

from replication import drawing
from replication.drawing import BLUE, GREY
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from scipy.cluster.hierarchy import fclusterdata

from fdclab.landscape.scores import rounded_for_ties, spearman
from fdclab.plotting import signed

MOST_NAMED = 40  # a longer key would not fit beside the plot
MOST_LISTED = 120
KEY_ROWS = 20
NEAR = 0.035  # of the plot's extent
R_LABELS = {"pearson": "", "spearman": ", by Spearman's ranks", "weighted": ", weighted"}


def r_label(table: pd.DataFrame) -> str:
    return f"{drawing.R_LABEL}{R_LABELS[table.method.iloc[0]]}\n(negative predicts easy)"


def number_points(axis: Any, x: pd.Series, y: pd.Series) -> None:
    """Points that lie close together share one label, so that no numbers overlap."""
    places = pd.DataFrame({"x": x, "y": y}).dropna()
    scaled = (places - places.min()) / (places.max() - places.min()).replace(0, 1)
    clusters = fclusterdata(scaled, NEAR, "distance") if len(places) > 1 else [1] * len(places)
    for _, close in places.groupby(np.array(clusters)):
        numbers = textwrap.fill(", ".join(map(str, close.index + 1)), 12)
        axis.annotate(numbers, close.max(), (2, 3), textcoords="offset points", fontsize="small")
    axis.margins(0.08)


def add_key(figure: Figure, labels: pd.Series) -> None:
    entries = [f"{place + 1}  {drawing.wrapped(label)}" for place, label in labels.items()]
    figure.legend(
        [Patch(visible=False)] * len(entries),
        entries,
        loc="outside right upper",
        ncols=math.ceil(len(entries) / KEY_ROWS),
        handlelength=0,
        fontsize="small",
    )


def sorted_by(table: pd.DataFrame, column: str) -> pd.DataFrame:
    return table.sort_values(column, kind="stable", ignore_index=True)


def against_r(axis: Any, table: pd.DataFrame, label: str) -> None:
    drawing.ranges(axis, table, "r", color=BLUE, marker="o", markersize=4)
    if len(table) <= MOST_NAMED:
        number_points(axis, table.r, table["median"])
    axis.set(xlabel=r_label(table), ylabel=label)


def keyed_panels(columns: int, labels: pd.Series) -> tuple[Figure, list[Any]]:
    figure, axes = drawing.panels(1, columns, 1.35)
    if len(labels) <= MOST_NAMED:
        add_key(figure, labels)
    return figure, axes


def fdc(table: pd.DataFrame) -> Figure:
    varied = table.parameter.notna().all() and table.value.dtype.kind in "if"
    if not varied:
        table = sorted_by(table, "r")
    errors = np.maximum(0, [table.r - table.low, table.high - table.r])
    if varied or len(table) > MOST_LISTED:
        figure, (axis,) = drawing.panels(1, 1, 1.1)
        axis.errorbar(table.value if varied else table.index + 1, table.r, errors, fmt="o", elinewidth=0.6)
        axis.set(
            xlabel=table.parameter.iloc[0] if varied else "Sources, in order of r", ylabel=r_label(table)
        )
        drawing.difficult_band(axis)
    else:
        figure, (axis,) = drawing.panels(1, 1, 0.35 + 0.1 * len(table))
        axis.errorbar(table.r, table.index, xerr=errors, fmt="o", markersize=4)
        axis.set_yticks(table.index, [drawing.wrapped(label, 45) for label in table.label])
        axis.set(xlabel=r_label(table), xlim=(-1.03, 1.03), ylim=(len(table) - 0.5, -0.5))
        drawing.difficult_band(axis, vertical=True)
    return figure


def scatter(table: pd.DataFrame) -> Figure:
    return drawing.scatters(table, table.label, columns=3, height=0.65 if table.label.nunique() > 1 else 1)


def cost(table: pd.DataFrame) -> Figure:
    table = sorted_by(table, "r")
    figure, (axis,) = keyed_panels(1, table.label)
    if "search" in table:
        axis.plot(table.r, table.random_search, "_", markersize=7, color=GREY, label="random search")
        axis.legend()
    against_r(axis, table, f"Mean evaluations of the {table.search[0]}" if "search" in table else "Cost")
    defined = table.dropna(subset="r")
    ranks = spearman(rounded_for_ties(defined.r), defined["median"])
    if not math.isnan(ranks):
        axis.set_title(f"Rank correlation {signed(ranks)}", loc="left")
    return figure


def sweep(table: pd.DataFrame) -> Figure:
    return drawing.size_maps(table, table.label, "mean_evaluations", "Mean evaluations", star=True)


def meta(table: pd.DataFrame) -> Figure:
    costs = sorted_by(table[table.quantity == "mean_fitness"], "r")
    sizes = sorted_by(table[table.quantity == "mean_size"], "r")
    figure, axes = keyed_panels(2, costs.label)
    against_r(axes[0], costs, "Mean evaluations at the tuned sizes")
    against_r(axes[1], sizes, "Tuned population size")
    return figure


def coding(table: pd.DataFrame) -> Figure:
    figure, (axis,) = keyed_panels(1, table.label)
    drawing.coding_gains(axis, table, color=BLUE, marker="o", markersize=4)
    if len(table) <= MOST_NAMED:
        number_points(axis, table.r_binary - table.r_gray, table.cost_binary - table.cost_gray)
    return figure


FIGURES = {
    "fdc": fdc,
    "scatter": scatter,
    "ga": cost,
    "climb": cost,
    "costs": cost,
    "sweep": sweep,
    "meta": meta,
    "coding": coding,
}


def draw(name: str, table: pd.DataFrame, varied: list[Any]) -> drawing.Drawn:
    if name == "fdc":
        table = table.assign(value=varied)
    return FIGURES[name](table), table


if __name__ == "__main__":
    drawing.run(snakemake, draw)
