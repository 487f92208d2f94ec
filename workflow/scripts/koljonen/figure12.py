from replication import drawing, fits
import pandas as pd

# The column on each horizontal axis, with the name of its fit and its label.
AGAINST = {
    "raw_r": ("mean size", drawing.FDC_LABEL),
    "mean_fitness": ("size on fitness", drawing.TUNED_COST_LABEL),
}


def figure12(curves: pd.DataFrame) -> drawing.Drawn:
    families = curves.groupby("family", sort=False)
    figure, axes = drawing.grid(2 * len(families), 2, 0.75, sharey=True)
    parts: list[pd.DataFrame] = []
    for index, (family, own) in enumerate(families):
        both = {x: fits.curve(own, fit, x)[x].to_numpy() for x, (fit, _) in AGAINST.items()}
        for x, (fit, label) in AGAINST.items():
            axis = axes[len(parts)]
            part = fits.curve(own, fit, x).assign(**both, against=x)
            part["printed"] = drawing.printed("r_squared", part.family, fit).astype(float)
            drawing.ranges(axis, part, x, **drawing.series(index))
            axis.set(title=drawing.wrapped(family, 16), xlabel=label)
            parts.append(part)
    figure.supylabel("Tuned population size (elite + offspring)")
    return figure, pd.concat(parts)


if __name__ == "__main__":
    drawing.run(snakemake, figure12)
