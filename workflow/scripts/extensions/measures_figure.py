from replication import drawing
import pandas as pd

SCATTERS = {"r": drawing.R_LABEL, "density": "Density of optima", "hit_chance": "Hit chance"}
SETS = {"Figure 1, short": "Jones & Forrest's", "all, short": "Classic set", "PBO": "PBO suite"}
NAMES = {
    "length": "length alone",
    "r": "r",
    "weighted_r": "weighted r",
    "density": "density of optima",
    "r_and_density": "r and density",
    "weighted_r_and_density": "weighted r and density",
    "hit_chance": "hit chance",
    "without_crossover": "… without crossover",
    "for_other_ga": "… for the other GA",
}


def measures(scores: pd.DataFrame, suite: pd.DataFrame) -> drawing.Drawn:
    figure, _ = drawing.panels(1, 1, 1.7)
    figure.clear()  # as each row needs margins of its own
    top, bottom = (row.subplots(1, 3, sharey=True) for row in figure.subfigures(2, height_ratios=[4, 5]))
    never = drawing.running_time_scale(top[0], suite.ert)
    for index, (ga, runs) in enumerate(suite.groupby("ga")):
        style = drawing.series(index) | {"linestyle": "none", "markersize": 3.5}
        for axis, (column, label) in zip(top, SCATTERS.items(), strict=True):
            axis.plot(runs[column], runs.ert.clip(upper=never), label=f"{ga} GA", **style)
            axis.set_xlabel(label)
        for axis, (name, title) in zip(bottom, SETS.items(), strict=True):
            part = scores[(scores["set"] == name) & (scores.ga == ga)].set_index("measure").reindex(NAMES)
            heights = pd.RangeIndex(len(NAMES)) + 0.3 * (index - 0.5)
            axis.hlines(heights, part.value_low, part.value_high, color=style["color"])
            axis.plot(part.value, heights, **style)
            axis.set(title=f"{title} ({part.problems.max():.0f})", xlim=(0, 1))
            axis.xaxis.grid(True)
    for axis in top[1:]:
        drawing.log_scale(axis.xaxis)
    top[0].set(title="PBO suite", xticks=[-1, -0.5, 0], ylabel="Evaluations per success")
    bottom[0].set(yticks=range(len(NAMES)), yticklabels=NAMES.values(), yinverted=True)
    bottom[1].set_xlabel("Rank correlation with evaluations per success")
    drawing.legend(figure, top[0])
    return figure, scores


if __name__ == "__main__":
    drawing.run(snakemake, measures)
