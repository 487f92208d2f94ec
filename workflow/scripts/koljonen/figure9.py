import pandas as pd
from replication import drawing, fits


def figure9(sweep: pd.DataFrame) -> drawing.Drawn:
    table = fits.pooled(sweep)[["target", "elite", "offspring", "runs", "solved", "mean_best"]]
    names = table.target.map(lambda target: drawing.subscripted("SRD", target))
    return drawing.size_maps(table, names, "mean_best", "Mean best fitness"), table


if __name__ == "__main__":
    drawing.run(snakemake, figure9)
