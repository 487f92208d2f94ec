from replication import drawing
import numpy as np
import pandas as pd

LARGE = 0.5  # of r, either way
NAMED = 3  # of the problems whose r is large, those with the least correlation


def parent_child(problems: pd.DataFrame) -> drawing.Drawn:
    figure, (axis,) = drawing.panels(1, 1, 0.85)
    drawing.difficult_band(axis, vertical=True)
    axis.plot(problems.r, problems.parent_child, "o", markersize=3, label="one of Jones & Forrest's problems")
    r = np.linspace(-1, 1, 101)
    axis.plot(r, 2 * r**2 - 1, "k--", label="the least possible on long strings with one optimum")
    for row in problems[problems.r.abs() > LARGE].nsmallest(NAMED, "parent_child").itertuples():
        # Below the curve there are no points to hide, or to be mistaken for the one that is named.
        place = (row.r, max(-1, 2 * row.r**2 - 1 - 0.8))
        line = {"arrowstyle": "-", "linewidth": 0.5}
        axis.annotate(row.label, (row.r, row.parent_child), place, ha="center", arrowprops=line)
    axis.set(xlabel=drawing.R_LABEL, ylabel="Parent-child correlation")
    drawing.legend(figure, axis)
    return figure, problems


if __name__ == "__main__":
    drawing.run(snakemake, parent_child)
