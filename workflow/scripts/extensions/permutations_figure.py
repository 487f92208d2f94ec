from replication import drawing
import pandas as pd

from fdclab.landscape.scores import rounded_for_ties, spearman
from fdclab.plotting import mark, signed


def summary(part: pd.DataFrame) -> pd.Series:
    return pd.Series(
        {
            "mean_r": part.r.mean(),
            "mean_ert": part.ert.mean(),
            "spearman": spearman(rounded_for_ties(part.r), part.ert),
        }
    )


def permutations(instances: pd.DataFrame, valley: pd.DataFrame) -> drawing.Drawn:
    table = instances.groupby(["family", "distance", "move"], sort=False).apply(summary).reset_index()
    figure, axes = drawing.grid(table.family.nunique() + 1, 2, 0.6)
    for axis, (family, part) in zip(axes, table.groupby("family", sort=False), strict=False):
        cells = part.pivot(index="distance", columns="move", values="spearman")
        drawing.heat_map(axis, cells, ".2f", cmap="RdBu", vmin=-1, vmax=1)
        axis.set(title=f"Rank correlation on {family}", xlabel="The climber's move", ylabel="Distance for r")
    axes[-1].plot(valley.distance, 100 * (valley.fitness / valley.best - 1), ".", alpha=0.4)
    mark(axes[-1], 0)
    axes[-1].set(
        title=f"Local optima of {valley['items'][0]} cities: r = {signed(valley.r[0])}",
        xlabel="Edges not shared with the best tour",
        ylabel="Extra length (%)",
    )
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, permutations)
