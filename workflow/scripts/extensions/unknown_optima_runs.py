from replication import Tree, costs, job, sources
from replication.families import varied
import numpy as np
import pandas as pd

from fdclab import HillClimber, Problem
from fdclab.landscape.correlation import correlation, exact_r
from fdclab.streams import generator


def unknown_optima(settings: Tree, instances: int, seed: int) -> pd.DataFrame:
    """`known` is the climber's budget, or else the number of optima that distance is measured to."""

    def measured(labels: Tree, problem: Problem) -> costs.Rows:
        space = problem.space
        optima = np.flatnonzero(problem.optima.distances == 0)
        places = {}
        if labels["family"] == "searched":
            for budget in settings["budgets"]:
                result = HillClimber(budget=budget).run(problem, 1, (seed, "unknown", labels["member"]))
                places[budget] = space.index(result.genotypes.astype(np.uint8))
        else:
            shuffled = generator(seed, "some optima", labels["member"]).permutation(optima)
            places = {count: shuffled[:count] for count in settings["optima"]}
        labels = labels | {"true_r": exact_r(problem)}
        rows = []
        for known, found in places.items():
            marks = np.isin(np.arange(space.size), found)
            r = correlation(problem.table, space.nearest_marked(marks), problem.minimize)
            rows.append(labels | {"known": known, "r": r, "all_found": marks[optima].all()})
        return rows

    families = {name: settings[name] for name in ("searched", "partly_known")}
    return costs.table(sources.each(varied(families, instances // 2, seed), measured))


if __name__ == "__main__":
    job.run(snakemake, unknown_optima)
