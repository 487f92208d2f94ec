import pandas as pd
from replication import drawing


def figure2(points: pd.DataFrame) -> drawing.Drawn:
    names = "(" + points.panel.astype(str) + ") " + points.label
    figure = drawing.scatters(points, names, columns=4, height=0.55)
    for axis in figure.axes:
        axis.lines[0].remove()  # the line of means, which would hide the X of the last panel
        axis.collections[-1].set_rasterized(True)  # or the PDF would hold every dot
    return figure, points


if __name__ == "__main__":
    drawing.run(snakemake, figure2)
