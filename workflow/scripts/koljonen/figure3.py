"""Figures 3, 4 and 5. The originals are in three dimensions; a map hides no cell behind another."""

import pandas as pd
from replication import drawing

from fdclab.plotting import signed


def distribution(distributions: pd.DataFrame, place: int) -> drawing.Drawn:
    table = (
        distributions[distributions.place == place].assign(raw_r=lambda t: -t.r).drop(columns=["r", "place"])
    )
    counts = table.astype({"fitness": int, "distance": int}).pivot(
        index="fitness", columns="distance", values="count"
    )
    counts = counts.reindex(range(int(table.fitness.max()) + 1))
    figure, (axis,) = drawing.panels(1, 1, 1.05, 0.55)
    image = drawing.heat_map(axis, counts, ".0f" if counts.size < 300 else "", cmap="Blues", vmin=-1)
    friends = table[table.false_friend]
    label = f"false friends: {friends['count'].sum()}"
    axis.plot(
        friends.distance,
        friends.fitness,
        "o",
        markersize=11,
        fillstyle="none",
        color=drawing.RED,
        label=label,
    )
    name = drawing.subscripted("SRD", table.target.iloc[0])
    axis.set_title(f"{name}: raw r = {signed(table.raw_r.iloc[0])} (positive is easy)")
    axis.set(xlabel="Hamming distance to the optimum", ylabel="Fitness (minimised)")
    figure.colorbar(image, label="Genotypes", boundaries=range(1, int(image.norm.vmax) + 1))
    drawing.legend(figure, axis)
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, distribution)
