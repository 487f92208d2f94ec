from collections.abc import Iterator
from functools import partial
from itertools import product

from replication import Tree, costs, job, sources
from replication.extensions.comparing import BothGAs
from replication.families import varied
import ioh
import pandas as pd

from fdclab import Problem
from fdclab.landscape.correlation import exact_r


def pbo_suite(lengths: list[int]) -> Iterator[tuple[Tree, Problem]]:
    """Each function's first instance. Its optima are found by listing, as ioh's own are not always right."""
    for bits in lengths:
        genotypes = list(product((0, 1), repeat=bits))
        for name in ioh.problem.PBO.problems.values():
            try:
                function = ioh.get_problem(name, 1, bits, ioh.ProblemClass.PBO)
            except ValueError:  # a few need a length that is a square
                continue
            yield {"set": "PBO", "function": name}, Problem.from_table(function(genotypes))


def every_problem(
    measures: Tree, prediction: Tree, elite: Tree, generational: Tree, seed: int
) -> dict[str, pd.DataFrame]:
    """The suite is run like the prediction experiment. On the families, each GA has its paper's sizes."""

    def measured(gas: BothGAs, runs: int, labels: Tree, problem: Problem) -> costs.Rows:
        labels = labels | {"bits": problem.loci}
        stream: tuple = (seed, "measures", *labels.values())
        labels["r"] = exact_r(problem)
        return [labels | row for row in gas.with_measures(gas.outcomes(problem, runs, stream), problem)]

    on_one_budget = BothGAs(elite, generational, prediction)
    suite = [
        measured(on_one_budget, prediction["runs"], *member) for member in pbo_suite(measures["pbo_bits"])
    ]
    as_published = partial(measured, BothGAs(elite, generational), measures["runs"])
    families = []
    for name, count in {"development": measures["instances"] // 2, "unseen": measures["instances"]}.items():
        parts = sources.each(varied(measures[name], count, seed), as_published)
        families.append(costs.table(parts).assign(set=name))
    return {"suite": costs.table(suite), "families": pd.concat(families)}


if __name__ == "__main__":
    job.run(snakemake, every_problem)
