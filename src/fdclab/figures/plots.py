"""Kinds of plot that the papers, the extensions and users' studies share."""

import math
import textwrap
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fdclab.analysis.fits import polynomial
from fdclab.figures.style import BLUE, GREY, RED, WIDTH, panels
from fdclab.landscape.difficulty import BOUNDARY
from fdclab.streams import generator

R_LABEL = "Fitness distance correlation r"


def subscripted(family: str, target: int) -> str:
    return family + str(target).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def signed(value: float) -> str:
    return "undefined" if math.isnan(value) else f"{value:.2f}".replace("-", "−")


def wrapped(label: str, width: int = 34) -> str:
    return textwrap.fill(label if len(label) <= 2 * width else f"…{label[2 - 2 * width :]}", width)


def grid(count: int, columns: int, height: float, **options: Any) -> tuple[Figure, list[Any]]:
    """`count` panels in rows, each row `height` tall."""
    columns = min(columns, count)
    rows = math.ceil(count / columns)
    figure, axes = panels(rows, columns, rows * height + 0.3, WIDTH if columns > 1 else 4.5, **options)
    for spare in axes[count:]:
        spare.remove()
    return figure, axes[:count]


def difficult_band(axis: Any, vertical: bool = False) -> None:
    (axis.axvspan if vertical else axis.axhspan)(-BOUNDARY, BOUNDARY, color="0.92", linewidth=0, zorder=0)


def scatters(points: pd.DataFrame, columns: int = 3, height: float = 2.0) -> Figure:
    """Fitness against distance for each label. Jitter, for display only, parts identical points."""
    figure, axes = grid(points.label.nunique(), columns, height)
    for axis, (label, table) in zip(axes, points.groupby("label", sort=False), strict=True):
        distance, fitness = (
            np.repeat(table[c].to_numpy(float), table["count"]) for c in ("distance", "fitness")
        )
        rng, few = generator(0, "jitter"), len(fitness) <= 256
        spread = 0.012 * np.ptp(fitness) if table["count"].max() > 1 else 0
        x, y = (
            distance + rng.uniform(-0.25, 0.25, len(fitness)),
            fitness + rng.uniform(-spread, spread, len(fitness)),
        )
        axis.scatter(
            x, y, s=7 if few else 2, color=BLUE, alpha=0.8 if few else 0.5, linewidths=0, rasterized=True
        )
        axis.scatter(
            0 * distance[distance == 0], fitness[distance == 0], s=22, marker="*", color="black", linewidths=0
        )
        axis.set_title(f"{wrapped(str(label))}\nr = {signed(table.r.iloc[0])}")
        axis.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    figure.supxlabel("Hamming distance to the nearest optimum", fontsize=8)
    figure.supylabel("Fitness", fontsize=8)
    return figure


def ranges(axis: Any, table: pd.DataFrame, x: str, **look: Any) -> None:
    """Medians, with a bar from the minimum to the maximum."""
    axis.vlines(table[x], table["min"], table["max"], color=look["color"], linewidth=0.5, alpha=0.5)
    axis.plot(table[x], table["median"], linestyle="none", markeredgewidth=0, **look)


def fit(axis: Any, table: pd.DataFrame, x: str) -> None:
    table = table.dropna(subset="fit")
    if table.empty:
        return
    reverse = "reverse" in table and table.reverse.iloc[0]
    given = table["median" if reverse else x].to_numpy()
    line = polynomial(given, table.fit.to_numpy(), int(table.degree.iloc[0])).linspace(200)[
        :: -1 if reverse else 1
    ]
    axis.plot(*line, color="black")
    axis.set_title(f"R² = {table.r2.iloc[0]:.2f}", loc="right")


def surfaces(table: pd.DataFrame, by: str, column: str, label: str, least: bool = False) -> Figure:
    """A surface over the elite and offspring sizes for each value of `by`, all on one scale."""
    figure, axes = grid(
        table[by].nunique(), 3, 2.5, subplot_kw={"projection": "3d", "computed_zorder": False}
    )
    floor, ceiling = table[column].min(), table[column].max()
    for axis, (name, part) in zip(axes, table.groupby(by, sort=False), strict=True):
        heights = part.pivot(index="offspring", columns="elite", values=column)
        x, y = np.meshgrid(np.log2(heights.columns), np.log2(heights.index))
        axis.plot_surface(
            x,
            y,
            heights.to_numpy(),
            cmap="cividis",
            vmin=floor,
            vmax=ceiling,
            edgecolor="white",
            linewidth=0.2,
        )
        title = wrapped(str(name))
        if least:
            best = part.loc[part[column].idxmin()]
            axis.scatter(
                np.log2(best.elite),
                np.log2(best.offspring),
                best[column],
                color=RED,
                marker="*",
                s=45,
                zorder=9,
            )
            title += f"\nleast: {best[column]:.0f} at ({best.elite}, {best.offspring})"
        powers = np.arange(np.ceil(x.min()), x.max() + 0.5, 2)
        for side, text in ((axis.xaxis, "Elite"), (axis.yaxis, "Offspring")):
            side.set_ticks(powers, [f"{2**power:.0f}" for power in powers])
            side.set_label_text(text)
        axis.set(zlim=(floor, ceiling if ceiling > floor else floor + 1), title=title)
        finish_3d(axis, azimuth=40)
    figure.supylabel(label, fontsize=8)
    return figure


def finish_3d(axis: Any, azimuth: float) -> None:
    axis.view_init(26, azimuth)
    axis.set_box_aspect(None, zoom=0.92)
    axis.tick_params(labelsize=7, pad=-2)
    for side in (axis.xaxis, axis.yaxis, axis.zaxis):
        side.set_pane_color("white")
        side.labelpad = -4


def coding_gains(axis: Any, table: pd.DataFrame, **look: Any) -> None:
    """r picks the cheaper coding for the points in the upper right and lower left."""
    axis.axhline(0, color=GREY, linewidth=0.5)
    axis.axvline(0, color=GREY, linewidth=0.5)
    axis.plot(
        table.r_binary - table.r_gray,
        table.cost_binary - table.cost_gray,
        linestyle="none",
        markeredgewidth=0,
        **look,
    )
    axis.set(xlabel="r in binary − r in Gray code", ylabel="Evaluations saved by Gray code")
