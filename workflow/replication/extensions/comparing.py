"""Both GAs, and each measure of difficulty, on one problem."""

from replication import Tree
import numpy as np

from fdclab import EliteGA, GenerationalGA, Problem, fdc, hit_chance
from fdclab.streams import Seed
from fdclab.toolkit.performance import performance


def best_r(problem: Problem, seed: Seed) -> float:
    """Exact wherever that is in reach, and otherwise from a sample."""
    result = fdc(problem, seed=seed)
    return result.r if np.isnan(result.exact_r) else result.exact_r


class BothGAs:
    """Each method gives a row for the elite GA, and then one for the generational GA."""

    def __init__(self, elite: Tree, generational: Tree, sizes: Tree | None = None) -> None:
        """With the `sizes` of a generational GA, both have the budget that follows from them."""
        self.elite = EliteGA(**elite)
        self.generational = GenerationalGA(**generational)
        if sizes:
            self.generational = self.generational.but(
                population=sizes["population"], generations=sizes["generations"]
            )
            self.elite = self.elite.but(budget=self.generational.budget)

    def outcomes(self, problem: Problem, runs: int, seed: tuple, *names: str) -> list[Tree]:
        """`ert` is the expected running time: evaluations per success, so infinite if there is none."""
        rows = []
        for name, ga in (("elite", self.elite), ("generational", self.generational)):
            result = ga.run(problem, runs, (*seed, name, *names))
            row = performance(problem, result, ga.budget, confidence=0.99)
            ert = result.evaluations.sum() / row["solved"] if row["solved"] else np.inf
            rows.append({"ga": name, **row, "ert": ert})
        return rows

    def with_measures(self, outcomes: list[Tree], problem: Problem) -> list[Tree]:
        """The hit chance is also found without crossover, and as if for the other GA."""
        size = problem.space.size
        # Where all but the optima are equally fit, the weighted r is undefined, and shows no trend.
        weighted_r = np.nan_to_num(fdc(problem, "weighted", size).r)
        gas = (self.elite, self.generational)
        chances = [hit_chance(problem, ga) for ga in gas]
        rows = []
        for index, parents in enumerate((self.elite.elite, self.generational.population)):
            uncrossed = GenerationalGA(population=parents, mutation=gas[index].mutation, crossover=0)
            measures = {
                "weighted_r": weighted_r,
                "density": problem.optima.count / size,  # type: ignore[union-attr]
                "hit_chance": chances[index],
                "without_crossover": hit_chance(problem, uncrossed),
                "for_other_ga": chances[1 - index],
            }
            rows.append(outcomes[index] | measures)
        return rows
