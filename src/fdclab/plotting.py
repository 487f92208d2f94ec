"""Fitness against distance, in the user's own Matplotlib style."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colors, rc_context, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from fdclab.core.problem import Problem
from fdclab.errors import require
from fdclab.files import replacing
from fdclab.landscape.correlation import FDC, Correlation, fdc
from fdclab.streams import generator

# Without a date or a random salt, the same figure is the same bytes.
UNDATED: dict[str, Any] = {"png": None, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
BINS = 60
RARE = 3  # a cell with this many points or fewer shows them one by one


def signed(r: float) -> str:
    return "undefined" if math.isnan(r) else f"{r:.2f}".replace("-", "−")


def _edges(values: np.ndarray) -> np.ndarray:
    """Whole numbers get cells of their own, or of a few each."""
    low, high = float(values.min()), float(values.max())
    if (values % 1 == 0).all() and high - low < 2**31 > abs(high):
        step = (high - low) // (2 * BINS) + 1
        return np.arange(low - 0.5, high + step, step)
    margin = 0 if high > low else abs(low) / 2
    return np.linspace(low - margin, high + margin, BINS + 1)


def density(ax: Axes, fitness: np.ndarray, distance: np.ndarray, counts: np.ndarray | None = None) -> Any:
    """Shade the crowded cells, draw every rare point, and join the means. Returns the shading, if any."""
    counts = np.ones(len(fitness), int) if counts is None else counts
    across, up = _edges(distance), _edges(fitness)
    column, row = (
        np.searchsorted(edges[1:-1], v, "right") for edges, v in ((across, distance), (up, fitness))
    )
    cells = np.zeros((len(up) - 1, len(across) - 1))
    np.add.at(cells, (row, column), counts)
    crowded, shading = cells > (RARE if counts.sum() > 500 else 500), None
    if crowded.any():
        shades = colors.LinearSegmentedColormap.from_list("", [("C0", 0.2), ("C0", 1)])
        scale = colors.LogNorm(RARE, max(cells.max(), 10))
        shading = ax.pcolormesh(
            across, up, np.where(crowded, cells, np.nan), cmap=shades, norm=scale, rasterized=True
        )
        ax.use_sticky_edges = False
    rare = np.repeat(np.arange(len(counts)), counts * ~crowded[row, column])
    # Jitter parts equal points, and only where the distance is a whole number.
    jitter = (
        generator(0, "jitter").uniform(-0.3, 0.3, len(rare)) * (across[0] % 1 == 0.5) * (distance[rare] > 0)
    )
    size = rcParams["lines.markersize"] ** 2
    ax.scatter(distance[rare] + jitter, fitness[rare], size / (6 if crowded.any() else 3), "C0", linewidths=0)
    total, x, y = (np.bincount(column, counts * values) for values in (1, distance, fitness))
    ax.plot(x[total > 0] / total[total > 0], y[total > 0] / total[total > 0], color="C1", label="mean")
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=bool(across[0] % 1 == 0.5)))
    return shading


def mark(ax: Axes, fitness: float, label: str = "optimum") -> None:
    size = 2 * rcParams["lines.markersize"]
    ax.plot(0, fitness, "*", markersize=size, color=rcParams["text.color"], markeredgewidth=0, label=label)


def plot(
    problem: Problem | Correlation, ax: Axes | None = None, title: str | None = None, **options: Any
) -> Axes:
    """Plot a problem, with any `options` of `fdc`, or the result of `fdc` or `correlate`."""
    require(
        isinstance(problem, Problem) or not options, "options of fdc go with a problem, not with a result"
    )
    result = problem if isinstance(problem, Correlation) else fdc(problem, **options)
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
    points, label = result.distribution, "Distance"
    if shading := density(ax, points.fitness, points.distance):
        bar = ax.figure.colorbar(shading, cax=ax.inset_axes((1.02, 0, 0.03, 1)), label="Points in a cell")
        bar.set_ticks(LogLocator(subs=(1,) if shading.norm.vmax > 300 else (1, 2, 5)))
        bar.ax.yaxis.set(major_formatter="{x:,.0f}", minor_formatter=NullFormatter())
    if isinstance(result, FDC):
        goal = "reference" if result.reference else "best found" if result.to_best_seen else "optimum"
        kind = result.problem.space.distance
        label = f"{'Distance' if callable(kind) else kind.capitalize() + ' distance'} to the {goal}"
        mark(ax, result.best, goal)
    ax.set(xlabel=label, ylabel="Fitness (minimised)" if points.minimize else "Fitness")
    ax.set_title(f"r = {signed(result.r)}" if title is None else title, parse_math=False)
    rising = (result.r < 0) == points.minimize
    ax.legend(loc="best" if shading is None else "upper left" if rising else "upper right")
    return ax


def save(figure: Figure, path: str | Path) -> None:
    kind = Path(path).suffix[1:].lower()
    with replacing(path) as partial, rc_context({"svg.hashsalt": "fdclab"}):
        figure.savefig(partial, format=kind, metadata=UNDATED[kind])
