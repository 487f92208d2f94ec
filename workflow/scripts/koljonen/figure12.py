import pandas as pd
from replication import drawing, fits

AGAINST = {
    "raw_r": ("mean size", drawing.RAW_R),
    "mean_fitness": ("size on fitness", "Mean best meta-fitness (evaluations)"),
}


def figure12(curves: pd.DataFrame) -> drawing.Drawn:
    """For the first family, as in the paper."""
    curves, parts = curves[curves.family == curves.family[0]], []
    both = {x: fits.curve(curves, name, x)[x].to_numpy() for x, (name, _) in AGAINST.items()}
    figure, axes = drawing.panels(1, 2, 1, sharey=True)
    for axis, (x, (name, label)) in zip(axes, AGAINST.items(), strict=True):
        parts.append(fits.curve(curves, name, x).assign(**both, against=x))
        drawing.ranges(axis, parts[-1], x, **drawing.series(0))
        axis.set(title=curves.family[0], xlabel=label)
    axes[0].set_ylabel("Mean population size (elite + offspring)")
    columns = [*fits.TARGET, "min", "median", "max", *AGAINST, "degree", "fit", "r2", "reverse", "against"]
    return figure, pd.concat(parts)[columns]


if __name__ == "__main__":
    drawing.run(snakemake, figure12)
