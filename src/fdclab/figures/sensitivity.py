"""Which verdicts depend on which reading."""

import pandas as pd
from matplotlib.figure import Figure

from fdclab.figures.style import BLUE, GREY, ORANGE, RED, panels, styled

MARKS = {"reproduced": ("o", BLUE), "partly": ("s", ORANGE), "not reproduced": ("X", RED)}
DEFAULT = "default reading"


@styled
def verdicts(table: pd.DataFrame) -> Figure:
    """A row for each claim whose verdict some reading changes."""
    table = table.astype({"flips": bool, "subset": bool})  # an empty table has no types
    claims, readings = sorted(table[table.flips].id.unique()), [DEFAULT, *table.reading.unique()]
    figure, (axis,) = panels(1, 1, 1.9 + 0.19 * len(claims))
    shown = table[table.id.isin(claims) & ~table.subset]
    usual = shown.drop_duplicates("id").assign(
        reading=DEFAULT, verdict=lambda t: t.default_verdict, flips=True
    )
    shown = pd.concat([usual, shown]).assign(
        x=lambda t: t.reading.map(readings.index), y=lambda t: t.id.map(claims.index)
    )
    for verdict, (marker, colour) in MARKS.items():
        part = shown[shown.flips & (shown.verdict == verdict)]
        axis.scatter(part.x, part.y, marker=marker, color=colour, s=36, linewidths=0, label=verdict)
    steady = shown[~shown.flips]
    axis.scatter(steady.x, steady.y, color=GREY, s=5, linewidths=0, label="value moves, verdict stays")
    axis.axvline(0.5, color="black", linewidth=0.6)
    axis.set_xticks(range(len(readings)), readings, rotation=45, ha="right", rotation_mode="anchor")
    axis.set_yticks(range(len(claims)), claims)
    axis.set(xlim=(-0.6, len(readings) - 0.4), ylim=(max(1, len(claims)) - 0.4, -0.6), axisbelow=True)
    axis.grid(color="0.93")
    figure.legend(loc="outside lower center", ncols=4)
    return figure
