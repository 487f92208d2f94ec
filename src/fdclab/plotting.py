"""Fitness against distance, in the user's own Matplotlib style."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colors, rc_context, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from fdclab.core.problem import Problem
from fdclab.errors import require
from fdclab.files import replacing
from fdclab.landscape.correlation import FDC, Correlation, fdc
from fdclab.streams import generator

# Without a date or a random salt, the same figure is the same bytes.
UNDATED: dict[str, Any] = {"png": None, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
BINS = 60
DOTS = 5000  # up to this many points, each is drawn
SPARSE = 200  # and so is each at a distance that has no more than this
RARE = 5  # or in a cell that has no more than this, beyond the crowded ones


def signed(r: float) -> str:
    return "undefined" if math.isnan(r) else f"{r:.2f}".replace("-", "−")


def _whole(values: np.ndarray) -> bool:
    return bool((values % 1 == 0).all() and np.abs(values).max() < 2**31)


def _cells(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The cells' edges, and each value's cell. Whole numbers get cells of their own, or of a few each."""
    low, high = float(values.min()), float(values.max())
    if _whole(values):
        step = (high - low) // (2 * BINS) + 1
        edges = np.arange(low - 0.5, high + step, step)
    else:
        margin = 0 if high > low else abs(low) / 2
        edges = np.linspace(low - margin, high + margin, BINS + 1)
    return edges, np.searchsorted(edges[1:-1], values, "right")


def _shaded(cells: np.ndarray) -> np.ndarray:
    """In each full column, from its first crowded cell to its last, so that the shading has no holes."""
    crowded = (cells > RARE) & (cells.sum(axis=0) > SPARSE) & (cells.sum() > DOTS)
    return (crowded.cumsum(axis=0) > 0) & (crowded[::-1].cumsum(axis=0)[::-1] > 0) & (cells > 0)


def density(ax: Axes, fitness: np.ndarray, distance: np.ndarray, counts: np.ndarray | None = None) -> Any:
    """Shade the crowded cells, draw every other point, and join the means. Returns the shading, if any."""
    counts = np.ones(len(fitness), int) if counts is None else counts
    (across, column), (up, row) = _cells(distance), _cells(fitness)
    shape = len(up) - 1, len(across) - 1
    cells = np.bincount(row * shape[1] + column, counts, math.prod(shape)).reshape(shape)
    shaded, shading = _shaded(cells), None
    if shaded.any():
        shades = colors.LinearSegmentedColormap.from_list("", [("C0", 0.15), ("C0", 1)])
        scale = colors.LogNorm(1, max(cells.max(), 10))
        shown = np.where(shaded, cells, np.nan)
        shading = ax.pcolormesh(across, up, shown, cmap=shades, norm=scale, rasterized=True)
        ax.use_sticky_edges = False

    dots = np.repeat(np.arange(len(counts)), counts * ~shaded[row, column])
    x, whole = distance[dots].astype(float), _whole(distance)
    if whole:  # part equal points, but leave the optima where they are
        x += generator(0, "jitter").uniform(-0.3, 0.3, len(dots)) * (x > 0)
    size, opacity = (0.6, 0.8) if counts.sum() <= DOTS / 10 else (0.4, 0.5)
    ax.scatter(
        x, fitness[dots], (size * rcParams["lines.markersize"]) ** 2, "C0", alpha=opacity, linewidths=0
    )

    total, *sums = (np.bincount(column, counts * values) for values in (1, distance, fitness))
    means = [part[total > 0] / total[total > 0] for part in sums]
    ax.plot(*means, ".-", color="C1", label="mean")
    ax.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=whole))
    return shading


def mark(ax: Axes, fitness: float, label: str = "optimum") -> None:
    size = 2 * rcParams["lines.markersize"]
    ax.plot(0, fitness, "*", markersize=size, color=rcParams["text.color"], markeredgewidth=0, label=label)


def _colour_bar(ax: Axes, shading: Any) -> None:
    bar = ax.figure.colorbar(shading, cax=ax.inset_axes((1.02, 0, 0.03, 1)), label="Points in a cell")
    bar.set_ticks(LogLocator())
    bar.ax.yaxis.set(major_formatter="{x:,.0f}", minor_locator=NullLocator())


def _legend(ax: Axes) -> None:
    """In a row above the points, since no corner is free on every landscape."""
    legend = ax.legend(loc="upper right", ncols=2, handlelength=1, columnspacing=1)
    height = ax.bbox.height * 72 / ax.figure.dpi
    share = min(0.4, 2.4 * legend.get_texts()[0].get_fontproperties().get_size_in_points() / height)
    low, high = ax.get_ylim()
    ax.set_ylim(low, low + (high - low) / (1 - share))


def plot(
    problem: Problem | Correlation, ax: Axes | None = None, title: str | None = None, **options: Any
) -> Axes:
    """Plot a problem, with any `options` of `fdc`, or the result of `fdc` or `correlate`."""
    measured = isinstance(problem, Correlation)
    require(not (measured and options), "options of fdc go with a problem, not with a result")
    result = problem if isinstance(problem, Correlation) else fdc(problem, **options)
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    points, label = result.distribution, "Distance"
    if shading := density(ax, points.fitness, points.distance):
        _colour_bar(ax, shading)
    if isinstance(result, FDC):
        goal = "reference" if result.reference else "best found" if result.to_best_seen else "optimum"
        kind = result.problem.space.distance
        label = f"{'Distance' if callable(kind) else kind.capitalize() + ' distance'} to the {goal}"
        if not math.isnan(result.best):
            mark(ax, result.best, goal)
    ax.set(xlabel=label, ylabel="Fitness (minimised)" if points.minimize else "Fitness")
    ax.set_title(f"r = {signed(result.r)}" if title is None else title, parse_math=False)
    _legend(ax)
    return ax


def save(figure: Figure, path: str | Path) -> None:
    """As a journal wants it: with TrueType fonts, and at 300 dpi unless the user's settings give another."""
    kind = Path(path).suffix[1:].lower()
    dpi = 300 if rcParams["savefig.dpi"] == "figure" else None
    with replacing(path) as partial, rc_context({"svg.hashsalt": "fdclab", "pdf.fonttype": 42}):
        figure.savefig(partial, format=kind, dpi=dpi, metadata=UNDATED[kind])
