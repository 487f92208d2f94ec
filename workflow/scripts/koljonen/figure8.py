import pandas as pd
from replication import drawing, fits


def figure8(sweep: pd.DataFrame) -> drawing.Drawn:
    table = fits.pooled(sweep)[["target", "elite", "offspring", "runs", "evaluations", "mean_evaluations"]]
    names = table.target.map(lambda target: drawing.subscripted("SRD", target))
    return drawing.size_maps(table, names, "mean_evaluations", "Mean evaluations", star=True), table


if __name__ == "__main__":
    drawing.run(snakemake, figure8)
