from replication import Tree, costs, fits, job, sources
from replication.families import members
import pandas as pd

from fdclab import EliteGA, Problem

KINDS = {"fresh": "tuned, afresh", "fastest": "fastest, afresh"}  # by the name of their random streams
SIZES = ["elite", "offspring"]


def fresh_runs(
    problems: pd.DataFrame,
    meta: pd.DataFrame,
    fixed: pd.DataFrame,
    ga: Tree,
    meta_runs: int,
    runs: int,
    last: int,
    seed: int,
) -> pd.DataFrame:
    """Sizes that were chosen for their low cost are run again, on runs that played no part in the choice.

    They are the best of each of the meta-GA's late generations, and each family's fastest fixed size.
    """
    late = fits.late(meta[meta["repeat"] == 0], last)
    tuned = late.groupby([*fits.TARGET, "repetition", *SIZES]).size()
    fastest = fixed.groupby(["family", *SIZES]).evaluations.sum().groupby("family").idxmin()
    repetitions = late.repetition.unique()

    def again(labels: Tree, problem: Problem) -> costs.Rows:
        family = labels["family"]
        # Each plan is a kind of choice, its runs, the repetition, and the two sizes.
        plans: list = [
            ("fresh", meta_runs * times, *choice) for choice, times in tuned[family, labels["target"]].items()
        ]
        plans += [("fastest", runs, repetition, *fastest[family][1:]) for repetition in repetitions]
        rows = []
        for kind, count, repetition, elite, offspring in plans:
            sizes = {"elite": elite, "offspring": offspring}
            cell = labels | {"repetition": repetition} | sizes
            result = EliteGA(**ga | sizes).run(problem, count, (seed, kind, *cell.values()))
            rows.append(cell | costs.totals(result) | {"sizes": KINDS[kind]})
        return rows

    table = costs.table(sources.each(members(problems[problems.target.isin(late.target)]), again))
    totals = dict.fromkeys(["runs", "solved", "evaluations"], "sum") | dict.fromkeys(SIZES, "median")
    return table.groupby(["sizes", *fits.TARGET, "repetition"], sort=False, as_index=False).agg(totals)


if __name__ == "__main__":
    job.run(snakemake, fresh_runs)
