import pandas as pd
from replication import drawing
from replication.drawing import BLUE, GREY, RED


def control(fits: pd.DataFrame) -> drawing.Drawn:
    families = fits.groupby("family", sort=False)
    figure, axes = drawing.panels(len(families), 3, 0.15 + 0.7 * len(families))
    for place, (family, part) in enumerate(families):
        (explained, speed, failures), fixed = axes[3 * place : 3 * place + 3], part[part.sizes == "fixed"]
        reported, fresh = (
            part[part.sizes == name].iloc[0] for name in ("tuned, as reported", "tuned, afresh")
        )
        drawing.size_map(explained, fixed, "r2", ".2f", vmin=0, vmax=1)
        explained.set_title(f"{family}: R² (tuned: {reported.r2:.2f})")
        drawing.size_map(speed, fixed, "cost", ".0f", cmap="cividis_r")
        speed.set_title(f"Mean evaluations (tuned, afresh: {fresh.cost:.0f})")
        failures.plot(100 * fixed.failed, fixed.r2, "o", color=BLUE, markersize=3, label="a fixed size")
        failures.plot(100 * fresh.failed, fresh.r2, "*", color=RED, markersize=8, label="tuned, run afresh")
        failures.plot(
            100 * fixed.failed,
            fixed.r2_when_solved,
            "x",
            color=GREY,
            markersize=3,
            label="a fixed size, without its failed runs",
        )
        failures.set(xlabel="Runs that fail (%)", ylabel="R²", ylim=(0, 1))
    drawing.legend(figure, axes[2])
    return figure, fits


if __name__ == "__main__":
    drawing.run(snakemake, control)
