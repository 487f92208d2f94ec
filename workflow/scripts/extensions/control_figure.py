from replication import drawing
import pandas as pd


def control(fits: pd.DataFrame) -> drawing.Drawn:
    families = fits.groupby("family", sort=False)
    figure, axes = drawing.panels(len(families), 2, 0.1 + 0.6 * len(families))
    for left, right, (family, part) in zip(axes[::2], axes[1::2], families, strict=True):
        fixed = part[part.sizes == "fixed"]
        tuned = part.set_index("sizes").loc["tuned, afresh"]
        drawing.size_map(left, fixed, "r2", ".2f", vmin=0, vmax=1, cmap="Blues")
        left.set_title(f"{family}: R² of cost on FDC (tuned sizes: {tuned.r2:.2f})")
        drawing.size_map(right, fixed, "cost", ".0f")
        right.set_title(f"{family}: mean evaluations (tuned sizes: {tuned.cost:.0f})")
    return figure, fits


if __name__ == "__main__":
    drawing.run(snakemake, control)
