import numpy as np
import pandas as pd
from replication import drawing
from replication.fits import TARGET, with_raw_r


def figure6(fdc: pd.DataFrame) -> drawing.Drawn:
    table = with_raw_r(fdc[TARGET], fdc)
    figure, (axis,) = drawing.panels(1, 1, 1)
    for index, (family, part) in enumerate(table.groupby("family", sort=False)):
        axis.plot(part.target, part.raw_r, linewidth=0.4, label=family, **drawing.series(index))
    axis.set(
        xlabel="Target",
        ylabel=drawing.RAW_R.replace(" (", "\n("),
        xticks=np.linspace(0, table.target.max() + 1, 9),
    )
    drawing.legend(figure, axis, markerscale=2)
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure6)
