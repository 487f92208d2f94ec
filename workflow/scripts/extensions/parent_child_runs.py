from replication import Tree, job
from replication.instances import first_instance
import numpy as np
import pandas as pd

from fdclab.landscape.correlation import correlation
from fdclab.streams import generator


def parent_child(figure1: Tree, whole_space: int, samples: int, seed: int) -> pd.DataFrame:
    """A child differs from its parent at one locus. A large space is sampled, once for both correlations.

    `bound` is the least parent-child correlation that r allows, on bit strings with one optimum.
    """
    entries = [item for group in figure1.values() for item in group.items()]
    rows = []
    for label, entry in entries:
        problem = first_instance(label, entry["problem"], seed)
        space = problem.space
        rng = generator(seed, "parent and child", label)
        if space.size <= whole_space:
            parents = space.at(np.arange(space.size).repeat(space.moves))
            moves = np.tile(np.arange(space.moves), space.size)
        else:
            parents = space.sample(samples, rng)
            moves = rng.integers(0, space.moves, samples)
        noise = rng.normal(0, problem.objective.noise, (2, len(parents)))
        of_parents = problem.evaluate(parents) + noise[0]
        of_children = problem.evaluate(space.moved(parents, moves)) + noise[1]
        r = correlation(of_parents, problem.optima.distance(parents), problem.minimize)
        bound = 2 * r**2 * (1 - 1 / problem.loci) - 1 if problem.optima.count == 1 else np.nan
        rows.append((label, problem.loci, r, correlation(of_parents, of_children, minimize=False), bound))
    return pd.DataFrame(rows, columns=["label", "loci", "r", "parent_child", "bound"]).dropna(subset="r")


if __name__ == "__main__":
    job.run(snakemake, parent_child)
