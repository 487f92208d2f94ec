"""A study's figures, each drawn by the function that has its table's name."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from replication import drawing
from replication.drawing import BLUE, GREY

MOST_NAMED = 6  # more labels would overlap
MOST_LISTED = 120


def r_label(table: pd.DataFrame) -> str:
    return f"{drawing.R_LABEL}\n({table.method.iloc[0]}; negative is easy)"


def name_points(axis: Any, labels: pd.Series, x: pd.Series, y: pd.Series) -> None:
    if len(labels) <= MOST_NAMED:
        for label, *point in zip(labels, x, y, strict=True):
            axis.annotate(drawing.wrapped(label), point, (3, 3), textcoords="offset points", fontsize="small")
        axis.margins(0.15)


def against_r(axis: Any, table: pd.DataFrame, label: str) -> None:
    drawing.ranges(axis, table, "r", color=BLUE, marker="o", markersize=4)
    name_points(axis, table.label, table.r, table["median"])
    axis.set(xlabel=r_label(table), ylabel=label)


def fdc(table: pd.DataFrame) -> Figure:
    errors = np.maximum(0, [table.r - table.low, table.high - table.r])
    varied = table.parameter.notna().all() and table.value.dtype.kind in "if"
    if varied or len(table) > MOST_LISTED:
        figure, (axis,) = drawing.panels(1, 1, 1.1)
        axis.errorbar(table.value if varied else table.index + 1, table.r, errors, fmt="o", elinewidth=0.6)
        axis.set(xlabel=table.parameter.iloc[0] if varied else "Source", ylabel=r_label(table))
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
    figure, axes = drawing.grid(table.search.nunique(), 2, 1.1)
    for axis, (search, part) in zip(axes, table.groupby("search"), strict=True):
        axis.plot(part.r, part.random_search, "_", markersize=7, color=GREY, label="random search")
        against_r(axis, part, "Mean evaluations")
        axis.set_title(search)
    drawing.legend(figure, axes[0])
    return figure


def sweep(table: pd.DataFrame) -> Figure:
    return drawing.size_maps(table, table.label, "mean_evaluations", "Mean evaluations", star=True)


def meta(table: pd.DataFrame) -> Figure:
    figure, axes = drawing.panels(1, 2, 1.05)
    labels = {"mean_fitness": "Mean best meta-fitness (evaluations)", "mean_size": "Mean population size"}
    for axis, (quantity, label) in zip(axes, labels.items(), strict=True):
        against_r(axis, table[table.quantity == quantity], label)
    return figure


def coding(table: pd.DataFrame) -> Figure:
    figure, (axis,) = drawing.panels(1, 1, 1.2)
    drawing.coding_gains(axis, table, color=BLUE, marker="o", markersize=4)
    name_points(axis, table.label, table.r_binary - table.r_gray, table.cost_binary - table.cost_gray)
    return figure


FIGURES = {
    "fdc": fdc,
    "scatter": scatter,
    "ga": cost,
    "climb": cost,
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
