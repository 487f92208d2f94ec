from itertools import product

from replication import Tree, costs, job, sources
from replication.families import for_meta, members
import pandas as pd

from fdclab import EliteGA, Problem


def fixed_sizes(
    problems: pd.DataFrame, sizes: list[int], ga: Tree, targets: int, runs: int, repetitions: int, seed: int
) -> pd.DataFrame:
    """On the even ones of the meta-GA's targets, with as many runs as at Koljonen's own size."""
    searches = [EliteGA(**ga, elite=elite, offspring=offspring) for elite, offspring in product(sizes, sizes)]

    def every_size(labels: Tree, problem: Problem) -> costs.Rows:
        rows = []
        for search in searches:
            cell = labels | {"elite": search.elite, "offspring": search.offspring}
            result = search.run(problem, runs * repetitions, (seed, "control", *cell.values()))
            solved = result.solved.reshape(repetitions, runs).sum(axis=1)
            spent = result.evaluations.reshape(repetitions, runs).sum(axis=1)
            rows += [
                cell | {"repetition": i, "runs": runs, "solved": solved[i], "evaluations": spent[i]}
                for i in range(repetitions)
            ]
        return rows

    chosen = for_meta(problems, targets, seed).query("target % 2 == 0")
    return costs.table(sources.each(members(chosen), every_size))


if __name__ == "__main__":
    job.run(snakemake, fixed_sizes)
