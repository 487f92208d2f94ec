import pandas as pd
from replication import drawing, fits


def figure7(curves: pd.DataFrame) -> drawing.Drawn:
    table = fits.curve(curves, "fixed sizes")
    return drawing.against_r(table, "Mean evaluations"), table


if __name__ == "__main__":
    drawing.run(snakemake, figure7)
