from replication import drawing, fits
import pandas as pd


def figure6(fdc: pd.DataFrame) -> drawing.Drawn:
    table = fits.with_raw_r(fdc[fits.TARGET], fdc)
    figure, (axis,) = drawing.panels(1, 1, 0.85)
    for index, (family, part) in enumerate(table.groupby("family", sort=False)):
        axis.plot(part.target, part.raw_r, linewidth=0.4, label=family, **drawing.series(index))
    axis.set_ylabel(drawing.FDC_LABEL)
    drawing.integer_scale(axis, table.target)
    drawing.legend(figure, axis, markerscale=2)
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure6)
