from replication import Tree, fits, job
import pandas as pd

from fdclab import MetaGA

FASTEST = "fastest, afresh"
COSTS = {"cost": ("cost", "raw_r"), "ert": ("ert", "raw_r")}


def with_error(samples: pd.DataFrame) -> Tree:
    """The R² of the runs as they were made, and its standard error by the bootstrap."""
    return {"r2": samples.r2.iloc[0], "error": samples.r2[samples.kind == "resample"].std()}


def control(
    fixed: pd.DataFrame,
    fresh: pd.DataFrame,
    tuned: pd.DataFrame,
    tuned_r2: pd.DataFrame,
    fdc: pd.DataFrame,
    meta: Tree,
    settings: Tree,
    seed: int,
) -> pd.DataFrame:
    def scored(runs: pd.DataFrame, mirrored: bool) -> Tree:
        """A failed run costs the budget, or else is paid for by the successes (`ert`)."""
        ert = fits.per_success(runs.evaluations, runs.solved)
        runs = runs.assign(repeat=0, cost=runs.evaluations / runs.runs, ert=ert)
        fitted = fits.fit(runs, fdc, COSTS, settings | {"reverse": False}, seed, mirrored)
        curve = fits.curve(fitted["curves"], "cost")
        r2 = fitted["r2"].set_index("fit")
        return with_error(r2.loc["cost"]) | {
            "r2_ert": r2.r2["ert"].iloc[0],
            "cost": runs.cost.mean(),
            "ert": ert.mean(),
            "failed": 1 - runs.solved.sum() / runs.runs.sum(),
            "explained": curve.fit.std(),
            "unexplained": (curve["median"] - curve.fit).std(),
        }

    ranges = MetaGA(**meta)
    rows = []
    for family, part in fixed.groupby("family", sort=False):
        for (elite, offspring), runs in part.groupby(["elite", "offspring"]):
            in_range = elite in ranges.elite_sizes and offspring in ranges.offspring_sizes
            labels = {"family": family, "sizes": "fixed", "elite": elite, "offspring": offspring}
            rows.append(labels | scored(runs, mirrored=False) | {"in_range": in_range})
        for sizes, runs in fresh[fresh.family == family].groupby("sizes"):
            rows.append({"family": family, "sizes": sizes} | scored(runs, mirrored=True))
            if sizes == FASTEST:
                rows[-1].update(runs[["elite", "offspring"]].iloc[0])
        cost = tuned.query("family == @family and repeat == 0").mean_fitness.mean()
        r2 = with_error(tuned_r2.query("family == @family and fit == 'mean fitness'"))
        rows.append({"family": family, "sizes": "tuned, as reported", "cost": cost} | r2)
    table = pd.DataFrame(rows).fillna({"in_range": False})
    return table.assign(fastest=table.sizes == FASTEST)


if __name__ == "__main__":
    job.run(snakemake, control)
