"""The one experiment that reads a printed value: it is fitted to one count, and predicts the others."""

from replication import Tree, costs, job
from replication.claims.ledger import ledger
import numpy as np
import pandas as pd

from fdclab import problem

SWEEP_SHARE = 0.2  # of our usual runs, where only a curve is wanted
MOST_RUNS = 2000  # of the paper's, there


def counts(
    tournament: Tree, experiments: Tree, ga: Tree, scale: float, seed: int, claims: Tree
) -> pd.DataFrame:
    """The ledger's rows about GA counts, for each chance that the fitter wins a tournament."""
    problems = {label: problem(entry["problem"]) for label, entry in experiments.items()}

    def judged(win: float, fitted: bool) -> pd.DataFrame:
        rows = []
        for label, entry in experiments.items():
            share = 1 if fitted else SWEEP_SHARE * min(1, MOST_RUNS / entry["runs"])
            search, runs = costs.experiment(entry, ga | {"win_probability": win}, scale * share)
            solved = search.run(problems[label], runs, (seed, "tournament", label, str(win))).solved.sum()
            rows.append({"label": label, "runs": runs, "solved": solved, "paper_runs": entry["runs"]})
        table = ledger(claims, ga=pd.DataFrame(rows))[
            ["id", "subject", "unit", "printed", "ours", "low", "high", "verdict"]
        ]
        is_anchor = table.id == tournament["fit_to"]
        return table.assign(win_probability=win, fitted=fitted, anchor=is_anchor).dropna(subset="ours")

    table = pd.concat(judged(win, fitted=False) for win in sorted(tournament["win_probabilities"]))
    anchor = table[table.anchor]
    if anchor.empty:
        return table
    win = np.interp(float(anchor.printed.iloc[0]), anchor.ours.cummax(), anchor.win_probability)
    return pd.concat([table, judged(round(float(win), 3), fitted=True)])


if __name__ == "__main__":
    job.run(snakemake, counts)
