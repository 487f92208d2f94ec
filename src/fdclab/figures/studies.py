"""Figures for a user's study."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fdclab.figures import plots
from fdclab.figures.style import BLUE, GREY, panels, styled

MOST_NAMED = 6  # more labels would overlap


def _r_label(table: pd.DataFrame) -> str:
    return f"{plots.R_LABEL} ({table.method.iloc[0]}; negative is easy)"


def _name_points(axis: Any, labels: pd.Series, x: pd.Series, y: pd.Series) -> None:
    if len(labels) <= MOST_NAMED:
        for label, *point in zip(labels, x, y, strict=True):
            axis.annotate(plots.wrapped(label), point, (3, 3), textcoords="offset points", fontsize=6.5)
        axis.margins(0.15)


@styled
def fdc(table: pd.DataFrame) -> Figure:
    errors = (table.r - table.low, table.high - table.r)
    if table.parameter.notna().all() and table.value.dtype.kind in "if":
        figure, (axis,) = panels(1, 1, 3.4)
        axis.errorbar(table.value, table.r, errors, fmt="o", color=BLUE, elinewidth=0.6)
        axis.set(xlabel=table.parameter.iloc[0], ylabel=_r_label(table).replace(" (", "\n("))
    else:
        figure, (axis,) = panels(1, 1, min(40, 0.9 + 0.3 * len(table)))
        axis.errorbar(table.r, np.arange(len(table)), xerr=errors, fmt="o", markersize=4, color=BLUE)
        axis.set_yticks(np.arange(len(table)), [plots.wrapped(label, 45) for label in table.label])
        axis.set(xlabel=_r_label(table), xlim=(-1.03, 1.03), ylim=(len(table) - 0.5, -0.5))
    plots.difficult_band(axis, vertical=axis.get_xlabel() == _r_label(table))
    return figure


@styled
def scatter(table: pd.DataFrame) -> Figure:
    return plots.scatters(table, height=2.0 if table.label.nunique() > 1 else 3.0)


def _against_r(axis: Any, table: pd.DataFrame, label: str) -> None:
    plots.ranges(axis, table, "r", color=BLUE, marker="o", markersize=4)
    plots.fit(axis, table, "r")
    _name_points(axis, table.label, table.r, table["median"])
    axis.set(xlabel=_r_label(table).replace(" (", "\n("), ylabel=label)


@styled
def ga(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 3.6)
    axis.plot(table.r, table.random_search, "_", markersize=7, color=GREY, label="random search")
    _against_r(axis, table, "Mean evaluations")
    axis.legend()
    return figure


@styled
def sweep(table: pd.DataFrame) -> Figure:
    return plots.surfaces(table, "label", "mean_evaluations", "Mean evaluations", least=True)


@styled
def meta(table: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3.2)
    labels = {"mean_fitness": "Mean best meta-fitness (evaluations)", "mean_size": "Mean population size"}
    for axis, (quantity, label) in zip(axes, labels.items(), strict=True):
        _against_r(axis, table[table.quantity == quantity], label)
    return figure


@styled
def coding(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 3.6)
    plots.coding_gains(axis, table, color=BLUE, marker="o", markersize=4)
    _name_points(axis, table.label, table.r_binary - table.r_gray, table.cost_binary - table.cost_gray)
    return figure
