from replication import drawing, fits, read_claims
import pandas as pd


def figure2(runs: pd.DataFrame) -> drawing.Drawn:
    table = fits.spread(runs.query("repeat == 0"), fits.TARGET, "mean_evaluations")
    easiest = read_claims()["K01.easiest"]["printed"]
    hardest = read_claims()["K02.hardest"]["printed"]
    named = dict.fromkeys(hardest.split(", "), "hardest") | {easiest: "easiest"}
    table["printed"] = table.target.astype(str).map(named).where(table.family == "SRD")
    families = table.groupby("family", sort=False)
    figure, axes = drawing.panels(len(families), 1, 0.2 + 0.5 * len(families), sharex=True)
    for index, (family, part) in enumerate(families):
        axis = axes[index]
        drawing.ranges(axis, part, "target", **drawing.series(index))
        axis.set(title=family, ylabel="Mean evaluations")
        if family == "SRD":
            ringed = part.dropna(subset="printed")
            label = f"printed: {easiest} is easiest; {hardest} are hardest"
            axis.plot(ringed.target, ringed["median"], markersize=6, label=label, **drawing.RING)
            axis.legend(loc="lower right", bbox_to_anchor=(1, 1), borderaxespad=0)
    drawing.integer_scale(axes[-1], table.target)
    return figure, table


if __name__ == "__main__":
    drawing.run(snakemake, figure2)
