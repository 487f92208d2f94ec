import textwrap

from replication import drawing
import pandas as pd


def tournament(counts: pd.DataFrame) -> drawing.Drawn:
    figure, axes = drawing.grid(max(1, counts.id.nunique()), 4, 0.65, sharex=True)
    for axis, ((subject, unit), part) in zip(
        axes, counts.groupby(["subject", "unit"], sort=False), strict=False
    ):
        swept = part[~part.fitted]
        fitted = part[part.fitted]
        axis.plot(swept.win_probability, swept.ours, "o-", label="ours")
        axis.axhline(part.printed.iloc[0], color=drawing.RED, linestyle="--", label="printed in the paper")
        axis.plot(fitted.win_probability, fitted.ours, "kD", label="ours at the fitted chance")
        axis.vlines(fitted.win_probability, fitted.low, fitted.high, color="black")
        title = f"{subject} (fitted)" if part.anchor.any() else subject
        axis.set_title(textwrap.fill(title, 24), fontsize="small")
        axis.set_ylabel(unit, fontsize="small")
    figure.supxlabel("Chance that the fitter wins a tournament")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure, counts


if __name__ == "__main__":
    drawing.run(snakemake, tournament)
