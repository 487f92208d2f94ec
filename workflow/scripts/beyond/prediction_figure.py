import pandas as pd
from replication import drawing


def prediction(outcomes: pd.DataFrame) -> drawing.Drawn:
    figure, axes = drawing.panels(
        outcomes.ga.nunique(), outcomes["set"].nunique(), 1.5, sharex=True, sharey=True
    )
    panels = outcomes.sort_values("ga", kind="stable").groupby(["ga", "set"], sort=False)
    for axis, ((ga, name), part) in zip(axes, panels, strict=True):
        drawing.difficult_band(axis, vertical=True)
        axis.plot(part.r, part.cost_ratio, "o")
        axis.set(
            title=f"{name}, {ga} GA", yscale="log", xlabel=drawing.R_LABEL, ylabel="Cost ÷ random search's"
        )
        axis.label_outer()
    return figure, outcomes


if __name__ == "__main__":
    drawing.run(snakemake, prediction)
