import pandas as pd
from replication import drawing, fits


def figure11(curves: pd.DataFrame) -> drawing.Drawn:
    table = fits.curve(curves, "mean fitness")
    return drawing.against_r(table, "Mean best meta-fitness (evaluations)"), table


if __name__ == "__main__":
    drawing.run(snakemake, figure11)
