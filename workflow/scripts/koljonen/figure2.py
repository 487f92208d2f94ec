import numpy as np
import pandas as pd
from replication import drawing
from replication.fits import TARGET, spread


def figure2(runs: pd.DataFrame) -> drawing.Drawn:
    table = spread(runs[runs["repeat"] == 0], TARGET, "mean_evaluations")
    families = table.groupby("family", sort=False)
    figure, axes = drawing.panels(len(families), 1, 0.2 + 0.55 * len(families), sharex=True)
    for index, (family, part) in enumerate(families):
        drawing.ranges(axes[index], part, "target", **drawing.series(index))
        axes[index].set(title=family, ylabel="Mean evaluations")
    axes[-1].set(xlabel="Target", xticks=np.linspace(0, table.target.max() + 1, 9))
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure2)
