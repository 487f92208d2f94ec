from replication import Tree, costs, fits, job, sources
from replication.families import varied
from replication.protocol import frequencies
import pandas as pd

from fdclab import HillClimber, Problem, fdc, problem
from fdclab.toolkit.permutations import Permutations


def permutations(
    families: Tree, valley: Tree, instances: int, climbs: int, seed: int
) -> dict[str, pd.DataFrame]:
    """`ert` is the cost of all the climbs, for each one that ends at an optimum."""

    def measured(labels: Tree, instance: Problem) -> costs.Rows:
        r = {
            name: fdc(instance, samples=instance.space.size, distance=name).r
            for name in Permutations.DISTANCES
        }
        rows = []
        for move in Permutations.MOVES:
            stream: tuple = (seed, "permutations", move, *labels.values())
            ends = HillClimber().but(move=move).local_optima(instance, climbs, stream)
            ert = fits.per_success(ends.evaluations.sum(), sum(ends.cost <= instance.goal()))
            rows += [labels | {"distance": name, "r": r[name], "move": move, "ert": ert} for name in r]
        return rows

    tours = fdc(
        problem(valley["problem"]),
        samples=valley["climbs"],
        seed=(seed, "valley"),
        points="local-optima",
        effort=valley["effort"],
    )
    return {
        "instances": costs.table(sources.each(varied(families, instances // 2, seed), measured)),
        "valley": frequencies(tours.distribution).assign(
            r=tours.r, best=tours.best, items=tours.problem.loci
        ),
    }


if __name__ == "__main__":
    job.run(snakemake, permutations)
