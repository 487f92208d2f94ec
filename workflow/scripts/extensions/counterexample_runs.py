from replication import Tree, job
import pandas as pd

from fdclab import GenerationalGA, fdc, hit_chance, problem
from fdclab.toolkit.performance import performance


def each_crossover(spec: str, ga: Tree, runs: int, seed: int) -> pd.DataFrame:
    """`advantage` is the hit chance as a multiple of a random point's."""
    landscape = problem(spec)
    size = landscape.space.size
    rows = []
    for operator in ("uniform", "one-point", "two-point"):
        search = GenerationalGA(**ga).but(operator=operator)
        result = search.run(landscape, runs, (seed, "counterexample", operator))
        advantage = hit_chance(landscape, search) * size / landscape.optima.count
        rows.append(
            {"operator": operator, "advantage": advantage} | performance(landscape, result, search.budget)
        )
    return pd.DataFrame(rows).assign(
        r=fdc(landscape, samples=size).r, weighted=fdc(landscape, "weighted", size).r
    )


if __name__ == "__main__":
    job.run(snakemake, each_crossover)
