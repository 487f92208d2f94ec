"""What the figures share. Their look comes from style.mplstyle, and colour never alone tells series apart."""

import math
import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from replication import PROJECT, fits, job, read_claims, tables
import matplotlib as mpl
import matplotlib.style
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fdclab.landscape.difficulty import BOUNDARY
from fdclab.landscape.fits import fitted
from fdclab.plotting import density, mark, save, signed

BLUE = "C0"
ORANGE = "C1"
RED = "C3"
GREY = "0.4"
STYLE_FONT_SIZE = 8  # as in style.mplstyle
R_LABEL = "Fitness distance correlation r"
FDC_LABEL = "FDC (positive is easy)"  # Koljonen's name, and his sign
TUNED_COST_LABEL = "Tuned cost (mean evaluations)"
RING = {"marker": "o", "linestyle": "none", "fillstyle": "none", "color": RED}
Drawn = tuple[Figure, pd.DataFrame]


def run(snakemake: Any, draw: Callable[..., Drawn]) -> None:
    """Like `job.run`, for a function that returns a figure and the table that it shows."""

    def outputs(look: dict[str, Any], **arguments: Any) -> dict[str, Any]:
        # From Matplotlib's own defaults, so that a user's matplotlibrc cannot change a result.
        mpl.style.use(["default", PROJECT / "workflow/style.mplstyle", look["style"]])
        figure, table = draw(**arguments)
        if look["label"]:
            figure.suptitle(look["label"], x=0.99, ha="right", color=RED, fontsize="medium")
        return {"png": figure, "pdf": figure, "svg": figure, "table": table}

    job.run(snakemake, outputs, _write)


def _write(result: Any, path: Path) -> None:
    if isinstance(result, Figure):
        save(result, path)
        # The other formats keep the first's layout. Any engine, even "none", would cost each a trial drawing.
        with mpl.rc_context({"figure.constrained_layout.use": False, "figure.autolayout": False}):
            result.set_layout_engine(None)
    else:
        tables.write(result, path)


def printed(check: str, labels: pd.Series, *about: str) -> pd.Series:
    """The papers' value for each label, from the claim of this kind that is `of` (*about, label)."""
    claims = [claim for claim in read_claims().values() if claim["check"] == check]
    values = {tuple(np.ravel(claim["of"])): claim["printed"] for claim in claims}
    return labels.map(lambda label: values.get((*about, label)))


def beside_printed(ours: float, theirs: float) -> str:
    return signed(ours) if math.isnan(theirs) else f"{signed(ours)}, printed {signed(theirs)}"


def panels(
    rows: int, columns: int, height: float, width: float = 1, growth: float = 0.7, **options: Any
) -> tuple[Figure, list[Any]]:
    """`height` and `width` are multiples of the style's figure size, and grow a little with its font."""
    scale = (mpl.rcParams["font.size"] / STYLE_FONT_SIZE) ** growth
    figure = Figure(figsize=scale * np.multiply(mpl.rcParams["figure.figsize"], (width, height)))
    return figure, list(figure.subplots(rows, columns, squeeze=False, **options).flat)


def grid(count: int, columns: int, height: float, **options: Any) -> tuple[Figure, list[Any]]:
    """`count` panels in rows, each row `height` tall."""
    columns = min(columns, count)
    rows = math.ceil(count / columns)
    figure, axes = panels(rows, columns, rows * height + 0.1, 1 if columns > 1 else 0.65, **options)
    for spare in axes[count:]:
        spare.remove()
    return figure, axes[:count]


def series(index: int) -> dict[str, Any]:
    return {"color": f"C{index}", "marker": "os^Dv<>p"[index % 8], "markeredgewidth": 0}


def legend(figure: Figure, axis: Any, **options: Any) -> None:
    """Under the panels, in one row if that fits and otherwise in two."""
    handles, labels = axis.get_legend_handles_labels()
    add = partial(figure.legend, handles, labels, loc="outside lower center", **options)
    row = add(ncols=max(1, len(labels)))
    if row.get_window_extent().width > figure.bbox.width:
        row.remove()
        add(ncols=math.ceil(len(labels) / 2))


def subscripted(family: str, target: int) -> str:
    return family + str(target).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def wrapped(label: str, width: int = 34) -> str:
    return textwrap.fill(label if len(label) <= 2 * width else f"…{label[2 - 2 * width :]}", width)


def integer_scale(axis: Any, integers: pd.Series) -> None:
    """Ticks at each eighth of the range, where the leading bits change."""
    axis.set(xlabel=integers.name.capitalize(), xticks=np.linspace(0, integers.max() + 1, 9))


def difficult_band(axis: Any, vertical: bool = False) -> None:
    span = axis.axvspan if vertical else axis.axhspan
    span(-BOUNDARY, BOUNDARY, color="0.92", linewidth=0, zorder=0)


def power_of_ten(value: float, place: int = 0) -> str:
    """Matplotlib's own labels are formulas, which the style turns off."""
    return "10" + f"{math.log10(value):.0f}".translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def log_scale(side: Any) -> None:
    side.axes.set(**{f"{side.axis_name}scale": "log"})
    side.set_major_formatter(power_of_ten)
    side.set_minor_formatter("")


def running_time_scale(axis: Any, times: pd.Series) -> float:
    """Powers of ten, with a row above them for "never". Returns that row's height."""
    ticks = 10 ** np.arange(1, np.log10(times[times < np.inf].to_numpy().max(initial=100)) + 0.3)
    never = 8 * ticks[-1]
    log_scale(axis.yaxis)
    axis.set_yticks([*ticks, never], [*map(power_of_ten, ticks), "never"])
    axis.yaxis.minorticks_off()
    return float(never)


def ranges(axis: Any, table: pd.DataFrame, x: str, **style: Any) -> None:
    """Medians, with a bar from the minimum to the maximum, and any polynomial that was fitted to them."""
    axis.vlines(table[x], table["min"], table["max"], color=style["color"], linewidth=0.5, alpha=0.5)
    axis.plot(table[x], table["median"], linestyle="none", **style)
    if "fit" in table and table.fit.notna().any():
        _polynomial(axis, table.dropna(subset="fit"), x)


def _polynomial(axis: Any, table: pd.DataFrame, x: str) -> None:
    """The table has its values at the points only. Fitting those gives the same polynomial between them."""
    fit = table.iloc[0]
    reverse = fit.get("reverse")
    known = table["median" if reverse else x].to_numpy(float)
    between = np.linspace(known.min(), known.max(), 200)
    curve = between, fitted(known, table.fit.to_numpy(float), int(fit.degree), between)
    axis.plot(*(curve[::-1] if reverse else curve), color="black")
    score = beside_printed(fit.r2, fit.get("printed", np.nan))
    axis.set_title(f"polynomial of degree {fit.degree:.0f}\nR² = {score}", loc="right")


def against_fdc(curves: pd.DataFrame, fit: str, label: str) -> Drawn:
    """One of Koljonen's fits, in a panel for each family."""
    table = fits.curve(curves, fit)
    table["printed"] = printed("r_squared", table.family, fit).astype(float)
    families = table.groupby("family", sort=False)
    figure, axes = grid(len(families), 2, 0.85)
    for index, (family, part) in enumerate(families):
        ranges(axes[index], part, "raw_r", **series(index))
        axes[index].set(title=wrapped(family, 16), xlabel=FDC_LABEL, ylabel=label)
    return figure, table


def scatters(points: pd.DataFrame, names: pd.Series, columns: int, height: float) -> Figure:
    """Fitness against distance, in a panel for each name."""
    figure, axes = grid(names.nunique(), columns, height)
    mpl.rcParams["lines.markersize"] *= 1.7  # the library draws its dots at a fraction of this
    for axis, (name, part) in zip(axes, points.groupby(names, sort=False), strict=True):
        density(axis, part.fitness.to_numpy(float), part.distance.to_numpy(float), part["count"].to_numpy())
        for fitness in part.fitness[part.distance == 0][:1]:
            mark(axis, fitness)
        axis.set_title(f"{wrapped(str(name))}\nr = {signed(part.r.iloc[0])}")
    goals = dict.fromkeys(points.get("measured_to", ["nearest optimum"]))
    figure.supxlabel(f"Distance to the {' or '.join(goals)}")
    figure.supylabel("Fitness")
    return figure


def heat_map(axis: Any, cells: pd.DataFrame, numbers: str = "", **options: Any) -> Any:
    """With each cell's number, if a format is given."""
    edges = (np.arange(count + 1) - 0.5 for count in cells.shape[::-1])
    image = axis.pcolormesh(*edges, cells.to_numpy(float), **options)
    for side, labels in ((axis.xaxis, cells.columns), (axis.yaxis, cells.index)):
        every = 1 + len(labels) // (10 if numbers else 6)
        side.set_ticks(range(0, len(labels), every), labels[::every])
    for (row, place), value in np.ndenumerate(cells):
        if numbers and not np.isnan(value):
            is_dark = np.mean(image.to_rgba(value)[:3]) < 0.5
            colour = "white" if is_dark else "black"
            axis.text(
                place, row, format(value, numbers), ha="center", va="center", fontsize="small", color=colour
            )
    return image


def size_map(axis: Any, table: pd.DataFrame, column: str, numbers: str = "", **options: Any) -> Any:
    axis.set(xlabel="Elite", ylabel="Offspring")
    cells = table.pivot(index="offspring", columns="elite", values=column)
    return heat_map(axis, cells.rename(index=int, columns=int), numbers, **options)


def size_maps(
    table: pd.DataFrame, names: pd.Series, column: str, label: str, star: bool = False, gamma: float = 1
) -> Figure:
    """A map for each name, on its own scale. A star marks the least value of any cell that succeeds.

    A `gamma` below 1 stretches the low end of the scale.
    """
    figure, axes = grid(names.nunique(), 3, 0.95)
    for axis, (name, part) in zip(axes, table.groupby(names, sort=False), strict=True):
        image = size_map(axis, part, column, norm=mpl.colors.PowerNorm(gamma))
        ticks = image.norm.inverse([0, 0.5, 1])
        digits = "%.2f" if ticks[-1] < 10 else "%.0f"
        figure.colorbar(image, location="bottom", label=label, pad=0.03, ticks=ticks, format=digits)
        title = wrapped(str(name))
        succeeding = part[part.solved > 0] if "solved" in part else part
        if star and len(succeeding):
            best = succeeding.loc[succeeding[column].idxmin()]
            cell = np.searchsorted(np.unique(part.elite), [best.elite, best.offspring])
            axis.plot(*cell, "*", color="white", markersize=9)
            title += f"\n★ {best[column]:.0f}: elite {best.elite:.0f}, offspring {best.offspring:.0f}"
        axis.set_title(title)
    return figure


def sweep_names(sweep: pd.DataFrame, targets: pd.Series) -> pd.Series:
    """Titles for the panels of Koljonen's Figures 8 and 9."""
    names = targets.map(partial(subscripted, "SRD")) + f", {sweep.bits[0]} bits"
    return names.where(targets.isin(read_claims()["K08.ratio"]["of"]), names + " (our addition)")


def coding_gains(axis: Any, table: pd.DataFrame, **style: Any) -> None:
    """r picks the cheaper coding for the points in the upper right and lower left."""
    axis.axhline(0, color=GREY, linewidth=0.5)
    axis.axvline(0, color=GREY, linewidth=0.5)
    axis.plot(table.r_binary - table.r_gray, table.cost_binary - table.cost_gray, linestyle="none", **style)
    axis.set(xlabel="r in binary − r in Gray code", ylabel="Evaluations saved by Gray code")
