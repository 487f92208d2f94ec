"""Koljonen's figures. They keep his sign of r, and their axes say so."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from fdclab.figures.plots import finish_3d, fit, ranges, signed, subscripted, surfaces
from fdclab.figures.style import BLUE, RED, SERIES, panels, styled

RAW_R = "Raw r (Koljonen's sign: positive is easy)"
LOOKS = dict(zip(("SRD", "MR"), SERIES, strict=True))


@styled
def landscapes(table: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 2.4)
    for axis, ((family, target), part) in zip(
        axes, table.groupby(["family", "target"], sort=False), strict=True
    ):
        axis.plot(part.phenotype, part.fitness, linewidth=0.4, markeredgewidth=0, **LOOKS[family])
        axis.set(title=subscripted(family, target), xlabel="Phenotype", ylabel="Fitness (minimised)")
    return figure


@styled
def cost_by_target(table: pd.DataFrame) -> Figure:
    figure, axes = panels(2, 1, 4.2, sharex=True)
    for axis, (family, part) in zip(axes, table.groupby("family", sort=False), strict=True):
        ranges(axis, part, "target", **LOOKS[family])
        axis.set(title=family, ylabel="Mean evaluations")
    axes[-1].set(xlabel="Target", xticks=np.linspace(0, table.target.max() + 1, 9))
    return figure


@styled
def distribution(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 3.5, 4.2, subplot_kw={"projection": "3d"})
    colours = np.where(table.false_friend, RED, "#8FBFDC")
    axis.bar3d(
        table.distance - 0.3,
        table.fitness - 0.3,
        0,
        0.6,
        0.6,
        table["count"],
        color=colours,
        edgecolor=BLUE,
        linewidth=0.15,
    )
    name = subscripted("SRD", table.target.iloc[0])
    axis.set(
        xlabel="Hamming distance",
        ylabel="Fitness (minimised)",
        title=f"{name}: raw r = {signed(table.raw_r.iloc[0])} (positive is easy)",
    )
    axis.locator_params(integer=True, nbins=5)
    axis.set_zlabel("Genotypes")
    finish_3d(axis, azimuth=-58)
    false_friends = table[table.false_friend]
    axis.plot(
        false_friends.distance,
        false_friends.fitness,
        false_friends["count"],
        "o",
        markersize=13,
        markerfacecolor="none",
        color=RED,
        zorder=9,
    )
    label = f"false friends (circled): {false_friends['count'].sum()}"
    figure.legend(handles=[Patch(color=RED, label=label)], loc="outside lower right")
    return figure


@styled
def r_by_target(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 2.8)
    for family, part in table.groupby("family", sort=False):
        axis.plot(part.target, part.raw_r, linewidth=0.4, markeredgewidth=0, label=family, **LOOKS[family])
    axis.set(
        xlabel="Target", ylabel=RAW_R.replace(" (", "\n("), xticks=np.linspace(0, table.target.max() + 1, 9)
    )
    axis.legend(markerscale=2, loc="lower left")
    return figure


def _against_r(table: pd.DataFrame, label: str) -> Figure:
    figure, axes = panels(1, 2, 3.0)
    for axis, (family, part) in zip(axes, table.groupby("family", sort=False), strict=True):
        ranges(axis, part, "raw_r", **LOOKS[family])
        fit(axis, part, "raw_r")
        axis.set(title=family, xlabel=RAW_R, ylabel=label)
    return figure


@styled
def cost_against_r(table: pd.DataFrame) -> Figure:
    return _against_r(table, "Mean evaluations")


def _named(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(name=[subscripted("SRD", target) for target in table.target])


@styled
def speed_surfaces(table: pd.DataFrame) -> Figure:
    return surfaces(_named(table), "name", "mean_evaluations", "Mean evaluations", least=True)


@styled
def reliability_surfaces(table: pd.DataFrame) -> Figure:
    return surfaces(_named(table), "name", "mean_best", "Mean best fitness")


@styled
def meta_diagram(table: pd.DataFrame) -> Figure:
    figure, (axis,) = panels(1, 1, 1.4)
    s, top = table.iloc[0], 2 ** int(table.field_bits.iloc[0])
    boxes = [
        ("Meta-GA", f"elite {s.elite:.0f}, offspring {s.offspring:.0f}\n{s.budget:.0f} individuals in all"),
        ("GA", f"{s.runs:.0f} runs of at most\n{s.inner_budget:.0f} evaluations"),
        ("Problem", f"SRD or MR on {s.bits:.0f} bits,\none target"),
    ]
    arrows = [(f"elite 2 to {top + 1}\noffspring 1 to {top}", "mean evaluations"), ("genome", "fitness")]
    for place, (title, text) in enumerate(boxes):
        axis.barh(0, 0.58, 1.3, left=place - 0.29, facecolor="#E3F0F7", edgecolor=BLUE)
        axis.text(place, 0.33, title, ha="center", va="center", weight="bold", fontsize=10)
        axis.text(place, -0.2, text, ha="center", va="center")
    for place, (sent, returned) in enumerate(arrows):
        for height, tip, text, align in ((0.2, "->", sent, "bottom"), (-0.2, "<-", returned, "top")):
            axis.annotate("", (place + 0.7, height), (place + 0.3, height), arrowprops={"arrowstyle": tip})
            axis.text(place + 0.5, 1.4 * height, text, ha="center", va=align, fontsize=7.5)
    axis.set(xlim=(-0.32, 2.32), ylim=(-0.75, 0.75))
    axis.set_axis_off()
    return figure


@styled
def tuned_cost_against_r(table: pd.DataFrame) -> Figure:
    return _against_r(table, "Mean best meta-fitness (evaluations)")


@styled
def tuned_size(table: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3.0, sharey=True)
    for axis, (x, label) in zip(
        axes, {"raw_r": RAW_R, "mean_fitness": "Mean best meta-fitness (evaluations)"}.items(), strict=True
    ):
        ranges(axis, table[table.against == x], x, **LOOKS["SRD"])
        fit(axis, table[table.against == x], x)
        axis.set(title="SRD", xlabel=label)
    axes[0].set_ylabel("Mean population size (elite + offspring)")
    return figure
