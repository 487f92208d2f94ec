import pandas as pd
from replication import drawing


def figure2(points: pd.DataFrame) -> drawing.Drawn:
    names = "(" + points.panel.astype(str) + ") " + points.label
    return drawing.scatters(points, names, columns=4, height=0.55), points


if __name__ == "__main__":
    drawing.run(snakemake, figure2)
