from collections.abc import Iterator

from replication import Tree, job
from replication.extensions.comparing import BothGAs, best_r
from replication.instances import RANDOM, first_instance
import pandas as pd

from fdclab import Problem, problem
from fdclab.problems.catalogue import parse

MOST_BITS = 16  # for the other measures of difficulty, which need the whole space


def named(label: str, spec: str) -> Tree:
    """`problem` spells out every default, so that one problem has one name."""
    function, parameters = parse(spec)
    settings = ",".join(f"{key}={value}" for key, value in parameters.items())
    return {"label": label, "function": function, "problem": f"{function}:{settings}"}


def problems(figure1: Tree, matched: Tree, seed: int) -> Iterator[tuple[Tree, Problem]]:
    for group in figure1.values():
        for label, entry in group.items():
            labels = {"set": "Figure 1"} | named(label, entry["problem"])
            # A random problem is represented by its first instance, which no definition names.
            if labels["function"] in RANDOM:
                labels["problem"] = label
            landscape = first_instance(label, entry["problem"], seed)
            if landscape.space.is_bit_strings:
                yield labels, landscape
    for label, spec in matched.items():
        landscape = problem(spec)
        yield {"set": f"{landscape.loci} bits"} | named(label, spec), landscape


def every_problem(
    figure1: Tree, prediction: Tree, elite: Tree, generational: Tree, seed: int
) -> pd.DataFrame:
    gas = BothGAs(elite, generational, prediction)
    stream = (seed, "prediction")
    rows = []
    for labels, landscape in problems(figure1, prediction["matched"], seed):
        names = (labels["set"], labels["label"])
        labels |= {"bits": landscape.loci, "r": best_r(landscape, (*stream, *names))}
        outcomes = gas.outcomes(landscape, prediction["runs"], stream, *names)
        if landscape.loci <= MOST_BITS:
            outcomes = gas.with_measures(outcomes, landscape)
        rows += [labels | row for row in outcomes]
    return pd.DataFrame(rows)


if __name__ == "__main__":
    job.run(snakemake, every_problem)
