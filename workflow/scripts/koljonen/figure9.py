from replication import drawing, fits, read_claims
import pandas as pd


def figure9(sweep: pd.DataFrame) -> drawing.Drawn:
    table = fits.pooled(sweep).drop(columns=["evaluations", "mean_evaluations"])
    claim = read_claims()["K08.ratio"]
    hard, easy = claim["of"]
    means = table.groupby("target").mean_best.mean()
    table["times_worse"] = table.target.map(means / means.get(easy, float("nan")))
    table["printed"] = table.target.map({hard: float(claim["printed"])})

    names = drawing.sweep_names(sweep, table.target)
    figure = drawing.size_maps(table, names, "mean_best", "Mean best fitness", gamma=0.5)
    for axis, panel in zip(figure.axes, table.drop_duplicates("target").itertuples(), strict=False):
        note = (
            f"{panel.times_worse:.1f}× worse" if panel.times_worse > 1 else f"mean {means[panel.target]:.3f}"
        )
        if panel.target == hard:
            note += f", printed >{panel.printed:.0f}×"
        axis.set_title(f"{axis.get_title('left')}\n{note}")
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure9)
