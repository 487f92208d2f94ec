from replication import drawing
import pandas as pd


def figure1(landscapes: pd.DataFrame) -> drawing.Drawn:
    srd_first = landscapes.sort_values("family", key=lambda family: family != "SRD", kind="stable")
    members = srd_first.groupby(["family", "target"], sort=False)
    figure, axes = drawing.panels(len(members), 1, 0.1 + 0.42 * len(members), sharex=True)
    for index, (member, part) in enumerate(members):
        axes[index].plot(part.phenotype, part.fitness, linewidth=0.4, **drawing.series(index))
        axes[index].set_title(drawing.subscripted(*member))
    figure.supylabel("Fitness (minimised)")
    drawing.integer_scale(axes[-1], landscapes.phenotype)
    return figure, landscapes


if __name__ == "__main__":
    drawing.run(snakemake, figure1)
