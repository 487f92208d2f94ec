from replication import job
import numpy as np
import pandas as pd

from fdclab import problem
from fdclab.landscape.correlation import correlation, exact_r
from fdclab.landscape.distribution import whole


def cliffs(spec: str, share: float) -> dict[str, pd.DataFrame]:
    """`shortfall` is how far a point is from the optimum's fitness, as a share of the fitness range."""
    landscape = problem(spec)
    cost = landscape.objective.sign * landscape.table
    points = pd.DataFrame(
        {"distance": whole(landscape).distance, "shortfall": (cost - cost.min()) / np.ptp(cost)}
    )
    top_count = max(1, round(share * len(cost)))
    top = cost <= np.sort(cost)[top_count - 1]
    r = correlation(cost, landscape.space.nearest_marked(top), minimize=True)
    row = {"problem": spec, "share": share, "goals": top.sum(), "r": r, "r_to_optimum": exact_r(landscape)}
    return {"cliffs": points.groupby("distance").min().reset_index(), "top_points": pd.DataFrame([row])}


if __name__ == "__main__":
    job.run(snakemake, cliffs)
