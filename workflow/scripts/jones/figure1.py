from typing import Any

from replication import drawing, read_claims
from replication.protocol import summary
import numpy as np
import pandas as pd

from fdclab.plotting import signed

APART = 0.05  # an exact r is shown where it is this far from the protocol's
EDGE = 1.08  # of the scale of r
NUMBERS_AT = {"ours": 1.5, "printed": 2.1}  # two columns of text, beyond that edge
HEADING_ROW = -2.6
CLASSES_AT = {
    "straightforward": (-0.15, HEADING_ROW, "right"),
    "difficult": (0, HEADING_ROW - 0.9, "center"),
    "misleading": (0.15, HEADING_ROW, "left"),
}


def column(axis: Any, table: pd.DataFrame) -> None:
    """A row for each problem, under a heading for each group."""
    groups, names = table.group.factorize()
    rows = np.arange(len(table)) + 1.6 * groups
    for name, row in zip(names, rows[~table.group.duplicated()], strict=True):
        axis.text(-1, row - 0.8, name.replace("-", " ").upper(), fontsize="small", weight="bold")
    exact = table.exact.where((table.exact - table.r).abs() > APART)
    drawing.difficult_band(axis, vertical=True)
    axis.hlines(rows, -EDGE, EDGE, color="0.92", linewidth=0.5)
    axis.hlines(rows, table.r, exact, color=drawing.GREY, linestyle=":")
    axis.hlines(rows, table.low, table.high)
    axis.plot(table.r, rows, "o", markersize=3, label="ours, by the paper's protocol")
    axis.plot(table.printed, rows, markersize=6, label="printed in the paper", **drawing.RING)
    axis.plot(exact, rows, "kx", markersize=4, label="whole space, where it differs")

    printed = table.printed.map(signed, na_action="ignore").mask(table.about_zero, "≈ 0").fillna("")
    for (heading, x), numbers in zip(NUMBERS_AT.items(), [table.r.map(signed), printed], strict=True):
        for row, text in zip([HEADING_ROW, *rows], [heading, *numbers], strict=True):
            axis.text(x, row, text, ha="right", va="center", fontsize="small")
    for name, (x, row, align) in CLASSES_AT.items():
        axis.text(x, row, name, ha=align, va="center", fontsize="small", style="italic")
    axis.set_yticks(rows, table.label, fontsize="small")
    axis.set(xlim=(-EDGE, 2.2), xticks=np.linspace(-1, 1, 5), ylim=(rows[-1] + 1, -2))
    axis.set_xlabel(drawing.R_LABEL, loc="left")
    axis.spines.bottom.set_bounds(-EDGE, EDGE)


def figure1(fdc: pd.DataFrame) -> drawing.Drawn:
    table = summary(fdc)
    table["printed"] = drawing.printed("r", table.label).astype(float)
    table.loc[table.label == "R1(64,8)", "printed"] = float(read_claims()["J01.mean"]["printed"])
    table["about_zero"] = drawing.printed("about_zero", table.label).notna()

    shown = table.dropna(subset="r")
    # Each Gray-coded problem, such as GF2(8), follows its binary twin.
    pairs = (shown.group + shown.label.str.removeprefix("G")).factorize()[0]
    shown = shown.iloc[pairs.argsort(kind="stable")]
    sides: list[list[str]] = [[], []]
    for group in shown.group.value_counts().index:
        shorter = min(sides, key=lambda side: shown.group.isin(side).sum())
        shorter.append(group)
    parts = [shown[shown.group.isin(side)] for side in sides if side]
    figure, axes = drawing.panels(1, len(parts), 0.5 + 0.042 * max(map(len, parts)), growth=1)
    for axis, part in zip(axes, parts, strict=True):
        column(axis, part)
    drawing.legend(figure, axes[0])
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure1)
