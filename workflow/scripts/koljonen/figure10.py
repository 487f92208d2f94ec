from typing import Any

from replication import drawing
import pandas as pd

from fdclab import MetaGA


def figure10(meta: dict[str, Any], bits: int, inner_budget: int) -> drawing.Drawn:
    figure, (axis,) = drawing.panels(1, 1, 0.4, growth=1)
    tuner = MetaGA(**meta)
    boxes = {
        "Meta-GA": f"elite {tuner.elite}, offspring {tuner.offspring};\ntries {tuner.budget} pairs of sizes",
        "GA": f"{tuner.runs} runs, each of at\nmost {inner_budget} evaluations",
        "Problem": f"one target of one\nfamily, on {bits} bits",
    }
    elite = tuner.elite_sizes
    offspring = tuner.offspring_sizes
    sizes = f"elite {elite[0]} to {elite[-1]}\noffspring {offspring[0]} to {offspring[-1]}"
    arrows = [(sizes, "mean evaluations"), ("genotype", "fitness")]
    for place, (title, text) in enumerate(boxes.items()):
        axis.barh(0, 0.58, 1.3, left=place - 0.29, facecolor=(drawing.BLUE, 0.12), edgecolor=drawing.BLUE)
        axis.text(place, 0.25, title, ha="center", weight="bold", fontsize="large")
        axis.text(place, -0.2, text, ha="center", va="center")
    for place, (sent, returned) in enumerate(arrows):
        for height, tip, text, align in ((0.2, "->", sent, "bottom"), (-0.2, "<-", returned, "top")):
            axis.annotate("", (place + 0.7, height), (place + 0.3, height), arrowprops={"arrowstyle": tip})
            axis.text(place + 0.5, 1.4 * height, text, ha="center", va=align, fontsize="small")
    axis.set(xlim=(-0.32, 2.32), ylim=(-0.75, 0.75))
    axis.set_axis_off()
    return figure, pd.DataFrame([meta | {"bits": bits, "inner_budget": inner_budget}])


if __name__ == "__main__":
    drawing.run(snakemake, figure10)
