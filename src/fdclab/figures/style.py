"""One look for every figure. Colours are Okabe & Ito's, and never the only thing that tells series apart."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import IO, Any, ParamSpec

import matplotlib as mpl
from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, RED, GREY = "#0072B2", "#E69F00", "#009E73", "#D55E00", "#666666"
SERIES: list[dict[str, Any]] = [{"color": BLUE, "marker": "o"}, {"color": ORANGE, "marker": "s"}]
WIDTH = 7.0  # inches: a journal's two columns

STYLE: Any = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "lines.linewidth": 1.0,
    "lines.markersize": 2.5,
    "grid.color": "0.88",
    "grid.linewidth": 0.5,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
    "savefig.dpi": 200,
    "pdf.fonttype": 42,
    "text.parse_math": False,  # a dollar sign in a user's label is a dollar sign
}
P = ParamSpec("P")


def _style() -> Any:
    """From Matplotlib's own defaults, so that a user's matplotlibrc cannot change a result."""
    return mpl.rc_context(
        {key: value for key, value in mpl.rcParamsDefault.items() if key != "backend"} | STYLE
    )


def styled(draw: Callable[P, Figure]) -> Callable[P, Figure]:
    @wraps(draw)
    def within_style(*args: P.args, **kwargs: P.kwargs) -> Figure:
        with _style():
            return draw(*args, **kwargs)

    return within_style


def panels(
    rows: int, columns: int, height: float, width: float = WIDTH, **options: Any
) -> tuple[Figure, list[Any]]:
    figure = Figure(figsize=(width, height))
    return figure, list(figure.subplots(rows, columns, squeeze=False, **options).flat)


def stamp(figure: Figure, label: str) -> None:
    with _style():
        figure.suptitle(label, x=0.99, ha="right", color=RED, fontsize=8)


def save(figure: Figure, file: Path | IO[bytes], kind: str) -> None:
    """Without a date, so that the same figure is the same bytes."""
    with _style():
        figure.savefig(file, format=kind, metadata={"CreationDate": None} if kind == "pdf" else None)
