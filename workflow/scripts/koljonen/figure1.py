import pandas as pd
from replication import drawing


def figure1(landscapes: pd.DataFrame) -> drawing.Drawn:
    figure, (axis,) = drawing.panels(1, 1, 0.75)
    for index, ((family, target), part) in enumerate(
        landscapes[::-1].groupby(["family", "target"], sort=False)
    ):
        name = drawing.subscripted(family, target)
        axis.plot(part.phenotype, part.fitness, linewidth=0.4, label=name, **drawing.series(index))
    axis.set(xlabel="Phenotype", ylabel="Fitness (minimised)")
    axis.set_yscale("symlog", linthresh=10)  # the two differ thirtyfold in height
    axis.yaxis.set_major_formatter("{x:g}")
    axis.set_ylim(bottom=min(-0.5, 1.1 * landscapes.fitness.min()))
    drawing.legend(figure, axis, markerscale=2)
    return figure, landscapes


if __name__ == "__main__":
    drawing.run(snakemake, figure1)
