from replication import job
import numpy as np
import pandas as pd
from scipy import special

from fdclab.landscape.difficulty import BANDS, difficulty

OUTCOMES = ["better", "no different", "worse", "never solved"]
TAIL = 0.005  # of a two-sided test at the 1% level


def against_random_search(runs: pd.DataFrame) -> np.ndarray:
    """The GA's successes, against those that random search would have with as many evaluations."""
    expected = runs.runs * runs.mean_evaluations * runs.random_success / runs.random_evaluations
    cases = [  # the first two are the tails of Poisson's distribution
        special.gammainc(runs.solved, expected) < TAIL,
        special.pdtr(runs.solved, expected) < TAIL,
        runs.solved == 0,
    ]
    return np.select(cases, ["better", "worse", "never solved"], "no different")


def scores(runs: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The set "all" has each problem once."""
    table = runs.assign(difficulty=runs.r.map(difficulty), outcome=against_random_search).dropna(subset="r")
    table = pd.concat([table.drop_duplicates(["problem", "ga"]).assign(set="all"), table])
    classes = []
    for (name, ga), part in table.groupby(["set", "ga"], sort=False):
        for band in BANDS:
            members = part[part.difficulty == band]
            counts = {outcome: sum(members.outcome == outcome) for outcome in OUTCOMES}
            counts["mostly solved"] = sum(members.success > 0.5)
            classes.append({"set": name, "ga": ga, "difficulty": band} | counts)
    return {"outcomes": table, "classes": pd.DataFrame(classes)}


if __name__ == "__main__":
    job.run(snakemake, scores)
