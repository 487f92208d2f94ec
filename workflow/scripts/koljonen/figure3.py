"""Figures 3, 4 and 5: bars in three dimensions as in the paper, over a map in which no count is hidden."""

from replication import drawing
import pandas as pd

from fdclab.plotting import signed

MOST_NUMBERED = 200  # cells; more are too small to hold their counts
SIDES = {"distance": "Distance", "fitness": "Fitness", "count": "Genotypes"}
BAR_WIDTH = 0.8


def distribution(distributions: pd.DataFrame, place: int) -> drawing.Drawn:
    table = distributions[distributions.place == place].drop(columns="place")
    table["raw_r"] = -table.pop("r")
    most = distributions[list(SIDES)].max().astype(int)  # of all three figures, so that they share scales
    figure, (above, below) = drawing.panels(2, 1, 1.55, 1 / 3, growth=1)

    counts = table.pivot(index="fitness", columns="distance", values="count").reindex(range(most.fitness + 1))
    numbers = ".0f" if counts.size <= MOST_NUMBERED else ""
    image = drawing.heat_map(below, counts, numbers, cmap="Blues", vmin=-2, vmax=most["count"])
    friends = table[table.false_friend]
    below.plot(friends.distance, friends.fitness, markersize=10, **drawing.RING)
    below.set(xlabel="Hamming distance", ylabel="Fitness", title=f"False friends: {friends['count'].sum()}")

    name = drawing.subscripted("SRD", table.target.iloc[0])
    above.set_title(f"{name}: FDC = {signed(table.raw_r.iloc[0])}")
    above.set_axis_off()
    # Placed by hand, as Matplotlib's layout does not measure the labels of 3D axes well.
    bars = above.inset_axes((-0.2, 0.04, 1.1, 1.05), projection="3d", in_layout=False, facecolor="none")
    colours = pd.Series(map(image.to_rgba, table["count"]), table.index).mask(table.false_friend, drawing.RED)
    corners = table.distance - BAR_WIDTH / 2, table.fitness - BAR_WIDTH / 2, 0
    sizes = BAR_WIDTH, BAR_WIDTH, table["count"]
    bars.bar3d(*corners, *sizes, colours.tolist(), shade=False, edgecolor=drawing.GREY, linewidth=0.2)
    for side, column in zip((bars.xaxis, bars.yaxis, bars.zaxis), SIDES, strict=True):
        side.set_label_text(SIDES[column])
        side.labelpad = side.label.get_size() - 16
        side.set_ticks(range(0, most[column] + 1, 1 + most[column] // 4))
    bars.set(ylim=(0, most.fitness), zlim=(0, most["count"]))
    bars.tick_params(pad=-3, labelsize="small")
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, distribution)
