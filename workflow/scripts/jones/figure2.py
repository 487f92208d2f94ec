from replication import drawing
import pandas as pd

from fdclab.plotting import density, mark

JITTER = 0.35  # of the usual step between two values of fitness
IN_FIGURE_1 = {"Deb & Goldberg": "Deb & Goldberg deceptive", "Holland (128)": "Holland royal road (128)"}


def figure2(points: pd.DataFrame) -> drawing.Drawn:
    # The paper prints one r for any number of copies.
    labels = points.label.str.partition(" × ")[0].replace(IN_FIGURE_1)
    points["printed"] = drawing.printed("r", labels).astype(float)
    figure, axes = drawing.grid(points.panel.nunique(), 4, 0.58)
    for axis, (letter, panel) in zip(axes, points.groupby("panel", sort=False), strict=True):
        fitness, distance, counts = (panel[column].to_numpy() for column in ("fitness", "distance", "count"))
        step = panel.fitness.round(9).drop_duplicates().sort_values().diff().fillna(0).median()
        density(axis, fitness, distance, counts, JITTER * step, means=False, size=0.75)
        axis.collections[-1].set_rasterized(True)  # or the PDF would hold every dot
        for best in fitness[distance == 0]:
            mark(axis, best)
        first = panel.iloc[0]
        name = drawing.wrapped(f"({letter}) {first.label}", 24)
        extent = "sample of" if first.sampled else "all"
        r = drawing.beside_printed(first.r, first.printed)
        axis.set_title(f"{name}\n{extent} {counts.sum():,} points\nr = {r}", fontsize="small")
    figure.supxlabel("Distance to the nearest optimum")
    figure.supylabel("Fitness")
    return figure, points


if __name__ == "__main__":
    drawing.run(snakemake, figure2)
