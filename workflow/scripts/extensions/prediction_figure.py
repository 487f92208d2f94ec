from replication import drawing
import pandas as pd

# Each outcome's label, and its colour and marker.
MARKS = {
    "better": ("better than random search", "C0o"),
    "no different": ("no different", "C1s"),
    "worse": ("worse", "C3^"),
    "never solved": ("never solved", "kx"),
}


def prediction(outcomes: pd.DataFrame) -> drawing.Drawn:
    shown = outcomes[outcomes["set"] != "Figure 1"].sort_values("ga", kind="stable")
    figure, axes = drawing.panels(2, shown["set"].nunique(), 1.3, sharex=True, sharey=True)
    never = drawing.running_time_scale(axes[0], shown.ert)
    for axis, ((ga, name), part) in zip(axes, shown.groupby(["ga", "set"], sort=False), strict=True):
        drawing.difficult_band(axis, vertical=True)
        for outcome, (label, mark) in MARKS.items():
            points = part[part.outcome == outcome]
            axis.plot(points.r, points.ert.clip(upper=never), mark, markersize=3, label=label)
        axis.set_title(f"{ga.capitalize()} GA, {name.replace('all', 'all problems')}")
        axis.set(xlabel=drawing.R_LABEL, ylabel="Evaluations per success")
        axis.label_outer()
    drawing.legend(figure, axes[0])
    return figure, outcomes


if __name__ == "__main__":
    drawing.run(snakemake, prediction)
