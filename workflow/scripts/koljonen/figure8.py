from replication import drawing, fits
import pandas as pd


def figure8(sweep: pd.DataFrame) -> drawing.Drawn:
    table = fits.pooled(sweep).drop(columns=["solved", "mean_best"])
    names = drawing.sweep_names(sweep, table.target)
    return drawing.size_maps(table, names, "mean_evaluations", "Mean evaluations", star=True), table


if __name__ == "__main__":
    drawing.run(snakemake, figure8)
