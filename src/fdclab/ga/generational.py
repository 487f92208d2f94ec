"""Jones & Forrest's "fairly standard GA" (their section 4.3.2)."""

from dataclasses import dataclass
from typing import Literal

from fdclab.errors import require, require_choice, require_integer, require_probability
from fdclab.ga.runs import GA, MAX_BUDGET, MAX_POPULATION
from fdclab.kernels.draws import threshold
from fdclab.kernels.generational import Generational
from fdclab.kernels.mutation import gap_table


@dataclass(frozen=True)
class GenerationalGA(GA):
    """Replace the whole population `generations` times, or until an optimum is evaluated.

    Each parent comes from a tournament of two, which the fitter wins with `win_probability`. A pair of
    parents swaps the bits between two uniform cut points with probability `crossover`. Each bit of each
    child then flips with probability `mutation`.

    The paper leaves open the tournament's strength, its `drawing` (with replacement, or from shuffles so
    that everyone enters twice), and `elitism`, under which the best genome replaces the first child.
    """

    population: int = 50
    generations: int = 25
    crossover: float = 0.7
    mutation: float = 0.001
    win_probability: float = 0.75
    drawing: Literal["replacement", "shuffle"] = "replacement"
    elitism: bool = False

    def __post_init__(self) -> None:
        require_integer("population", self.population, 2, MAX_POPULATION)
        require_integer("generations", self.generations, 0, MAX_BUDGET // self.population - 1)
        for name in ("crossover", "mutation", "win_probability"):
            require_probability(name, getattr(self, name))
        require_choice("drawing", self.drawing, ("replacement", "shuffle"))
        require(self.elitism in (True, False), "elitism must be true or false")

    @property
    def budget(self) -> int:  # type: ignore[override]
        return int(self.population) * (int(self.generations) + 1)

    def kernel_settings(self, bits: int) -> Generational:
        return Generational(
            bits=bits,
            size=int(self.population),
            kept=0,
            budget=self.budget,
            gaps=gap_table(self.mutation),
            crossover=threshold(self.crossover),
            win=threshold(self.win_probability),
            shuffled=self.drawing == "shuffle",
            elitist=bool(self.elitism),
        )
