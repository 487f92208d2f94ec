"""Fitness against distance, in the user's own Matplotlib style."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colors, rc_context, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from .core.problem import Problem
from .core.values import all_whole
from .errors import require
from .files import replacing
from .landscape.correlation import FDC, Correlation, fdc
from .streams import generator

# Without a date or a random salt, the same figure is the same bytes.
UNDATED: dict[str, Any] = {"png": None, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
BINS = 60  # cells along an axis, or up to twice as many for whole numbers

# A cell is shaded only if all three limits are passed. Otherwise each of its points is drawn as a dot.
DOTS_IN_PLOT = 5000
DOTS_IN_COLUMN = 200
DOTS_IN_CELL = 5

SPREAD = 0.3  # how far sideways a dot may be moved, to part it from those of equal distance
DPI = 300
LEGEND_LINES = 2.4  # the room for the legend, in heights of its text
MAX_LEGEND_SHARE = 0.4  # of the axes' height


def signed(r: float) -> str:
    """r to two places, with a true minus sign and never as −0.00."""
    return "undefined" if math.isnan(r) else f"{r:z.2f}".replace("-", "−")


def _are_whole_numbers(values: np.ndarray) -> bool:
    """Huge floats do not count, since they are whole only for want of digits."""
    return bool(all_whole(values) and abs(values).max() < 2**31)


def _cells(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The cells' edges, and each value's cell. Whole numbers get cells of their own, or of a few each."""
    low = float(values.min())
    high = float(values.max())
    if _are_whole_numbers(values):
        step = (high - low) // (2 * BINS) + 1
        edges = np.arange(low - 0.5, high + step, step)
    else:
        margin = 0 if high > low else abs(low) / 2
        edges = np.linspace(low - margin, high + margin, BINS + 1)
    return edges, np.searchsorted(edges[1:-1], values, "right")


def _shaded(cells: np.ndarray) -> np.ndarray:
    """Which cells to shade: in each column, the first crowded one to the last, so as to leave no holes."""
    crowded = (cells > DOTS_IN_CELL) & (cells.sum(axis=0) > DOTS_IN_COLUMN) & (cells.sum() > DOTS_IN_PLOT)
    from_first = crowded.cumsum(axis=0) > 0
    up_to_last = crowded[::-1].cumsum(axis=0)[::-1] > 0
    return from_first & up_to_last & (cells > 0)


def density(
    ax: Axes,
    fitness: np.ndarray,
    distance: np.ndarray,
    counts: np.ndarray | None = None,
    jitter: float = 0.0,
    means: bool = True,
    size: float | None = None,
) -> Any:
    """Shade the crowded cells, and draw the remaining points as dots. Returns the shading, if any.

    `counts` says how many points each pair stands for, and `means` whether to join the mean fitness at each
    distance. A dot is moved up or down by at most `jitter`. Its `size` is a share of the usual marker size.
    """
    if counts is None:
        counts = np.ones(len(fitness), int)
    x_edges, column = _cells(distance)
    y_edges, row = _cells(fitness)
    shape = len(y_edges) - 1, len(x_edges) - 1
    cells = np.bincount(row * shape[1] + column, counts, math.prod(shape)).reshape(shape)
    shaded = _shaded(cells)
    shading = None
    if shaded.any():
        shades = colors.LinearSegmentedColormap.from_list("", [("C0", 0.15), ("C0", 1)])
        scale = colors.LogNorm(1, max(cells.max(), 10))
        shown = np.where(shaded, cells, np.nan)
        shading = ax.pcolormesh(x_edges, y_edges, shown, cmap=shades, norm=scale, rasterized=True)
        ax.use_sticky_edges = False

    # For each dot, the number of its pair.
    dots = np.repeat(np.arange(len(counts)), np.where(shaded[row, column], 0, counts))
    whole = _are_whole_numbers(distance)
    spread = SPREAD if whole else 0
    rng = generator(0, "jitter")
    # The optima stay where they are.
    moved = distance[dots] > 0
    x = distance[dots] + np.where(moved, rng.uniform(-spread, spread, len(dots)), 0)
    y = fitness[dots] + np.where(moved, rng.uniform(-jitter, jitter, len(dots)), 0)
    few = counts.sum() <= DOTS_IN_PLOT / 10  # so few dots can be larger and darker
    diameter = (size or (0.6 if few else 0.4)) * rcParams["lines.markersize"]
    ax.scatter(x, y, diameter**2, "C0", alpha=0.8 if few else 0.5, linewidths=0)

    if means:
        if not whole:  # a mean needs several points, or its line only hides them
            column //= math.ceil(BINS / math.sqrt(counts.sum()))
        total = np.bincount(column, counts)
        sums = (np.bincount(column, counts * values) for values in (distance, fitness))
        ax.plot(*(part[total > 0] / total[total > 0] for part in sums), ".-", color="C1", label="mean")
    ax.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=whole))
    return shading


def mark(ax: Axes, fitness: float, label: str = "optimum") -> None:
    """Draw a star at distance zero."""
    size = 2 * rcParams["lines.markersize"]
    ax.plot(0, fitness, "*", markersize=size, color=rcParams["text.color"], markeredgewidth=0, label=label)


def _colour_bar(ax: Axes, shading: Any) -> None:
    bar = ax.figure.colorbar(shading, cax=ax.inset_axes((1.02, 0, 0.03, 1)), label="Points in a cell")
    bar.set_ticks(LogLocator())
    bar.ax.yaxis.set(major_formatter="{x:,.0f}", minor_locator=NullLocator())


def _legend(ax: Axes) -> None:
    """In a row above the points, since no corner is free on every landscape."""
    legend = ax.legend(loc="upper right", ncols=2, handlelength=1, columnspacing=1)
    text_height = legend.get_texts()[0].get_fontproperties().get_size_in_points() / 72  # inches
    share = min(MAX_LEGEND_SHARE, LEGEND_LINES * text_height * ax.figure.dpi / ax.bbox.height)
    low, high = ax.get_ylim()
    ax.set_ylim(low, low + (high - low) / (1 - share))


def plot(
    problem: Problem | Correlation, ax: Axes | None = None, title: str | None = None, **options: Any
) -> Axes:
    """Plot fitness against distance, with a line through the means and a star at the optimum.

    Parameters
    ----------
    problem : Problem, FDC or Correlation
        A problem to measure, or the result of `fdc` or `correlate`.
    ax : matplotlib.axes.Axes, optional
        Where to draw. By default a new figure is made.
    title : str, optional
        By default it gives the correlation, as in "r = 0.30".
    **options
        Passed to `fdc`, so they are refused if `problem` is already a result.

    Returns
    -------
    matplotlib.axes.Axes

    Examples
    --------
    >>> from matplotlib.figure import Figure
    >>> fdclab.plot(fdclab.problem("deb-goldberg"), Figure().subplots()).get_title()
    'r = 0.30'
    """
    if isinstance(problem, Correlation):
        require(not options, "options of fdc go with a problem, not with a result")
        result = problem
    else:
        result = fdc(problem, **options)
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    points = result.distribution
    shading = density(ax, points.fitness, points.distance)
    if shading:
        _colour_bar(ax, shading)
    label = "Distance"
    if isinstance(result, FDC):
        goal = "best found" if result.to_best_seen else "optimum"
        if result.reference:
            goal = "reference"
        name = "" if result.distance == "custom" else f"{result.distance} "
        label = f"{name}distance to the {goal}".capitalize()
        if not math.isnan(result.best):
            mark(ax, result.best, goal)
    ax.set(xlabel=label, ylabel="Fitness (minimised)" if points.minimize else "Fitness")
    ax.set_title(f"r = {signed(result.r)}" if title is None else title, parse_math=False)
    _legend(ax)
    return ax


def save(figure: Figure, path: str | Path) -> None:
    """As a journal wants it: with TrueType fonts, and at 300 dpi unless the user's settings give another."""
    kind = Path(path).suffix[1:].lower()
    dpi = DPI if rcParams["savefig.dpi"] == "figure" else None
    # Font type 42 is TrueType.
    with replacing(path) as partial, rc_context({"svg.hashsalt": "fdclab", "pdf.fonttype": 42}):
        figure.savefig(partial, format=kind, dpi=dpi, metadata=UNDATED[kind])
