from typing import Any

from replication import costs, job
import pandas as pd

from fdclab import problem
from fdclab.progress import progress


def success(experiments: dict[str, Any], ga: dict[str, Any], scale: float, seed: int) -> pd.DataFrame:
    """Each experiment with `scale` times the paper's number of runs."""
    rows = []
    for label, entry in progress(experiments.items(), "experiments"):
        search, runs = costs.experiment(entry, ga, scale)
        (row,) = costs.fixed_sizes({"label": label}, problem(entry["problem"]), search, runs, seed)
        rows.append(row | {"paper_runs": entry["runs"]})
    return pd.DataFrame(rows).drop(columns=["repeat", "repetition"])


if __name__ == "__main__":
    job.run(snakemake, success)
