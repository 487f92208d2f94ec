from replication import drawing
import pandas as pd

CODINGS = {"cost_binary": "binary", "cost_gray": "Gray code"}


def translation(codings: pd.DataFrame) -> drawing.Drawn:
    groups = codings.groupby(["bits", "family"], sort=False)
    figure, axes = drawing.panels(len(groups), 2, 0.15 + 0.45 * len(groups), width_ratios=[2, 1])
    for left, right, ((bits, family), part) in zip(axes[::2], axes[1::2], groups, strict=True):
        for index, (column, label) in enumerate(CODINGS.items()):
            left.plot(part.target, part[column], linestyle="none", label=label, **drawing.series(index))
        left.set(title=f"{family}, {bits} bits", xlabel="Target", ylabel="Mean evaluations")
        drawing.coding_gains(right, part, color=drawing.GREY, marker=".")
        right.set_ylabel("Saved by\nGray code")
    drawing.legend(figure, axes[0])
    return figure, codings


if __name__ == "__main__":
    drawing.run(snakemake, translation)
