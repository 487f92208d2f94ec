"""What is optimised: the fitness of a genome, and whether it is minimised."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..progress import MAX_THREADS
from ..spaces.base import MAX_LISTED, Space
from ..spaces.genomes import CHUNK, Genomes, OverGenomes


@dataclass(frozen=True, eq=False)
class Objective:
    """A formula or a table: quick, and safe to evaluate as often as is convenient and from any thread.

    A user's function may be none of these, so the toolkit's subclass for it lowers the two limits.
    """

    MAX_LISTED: ClassVar[int] = MAX_LISTED
    MAX_THREADS: ClassVar[int] = MAX_THREADS

    fitness: OverGenomes  # without the noise
    minimize: bool = False
    noise: float = 0.0  # standard deviation of a normal draw that is added to each evaluation
    values: np.ndarray | None = None  # every genome's fitness, where that is already known

    @staticmethod
    def table(space: Space, values: np.ndarray, minimize: bool) -> "Objective":
        """Look fitness up in `values`, which are in the space's order. A genome outside the space has NaN."""

        def fitness(genomes: Genomes) -> np.ndarray:
            places = space.index(genomes)
            found = values.take(places)
            found[places < 0] = np.nan
            return found

        return Objective(fitness, minimize, values=values)

    @property
    def sign(self) -> float:
        """Fitness times this is a cost, of which less is better."""
        return 1.0 if self.minimize else -1.0

    @property
    def calls(self) -> int | None:
        """The evaluations so far, which only a user's function counts."""
        return None

    def cost(self, genomes: Genomes) -> np.ndarray:
        return self.sign * self.fitness(genomes)

    def worth_listing(self, space: Space, evaluations: int = 4 * MAX_LISTED) -> bool:
        """Whether to list the space and look fitness up, for work that takes this many evaluations.

        It pays if the work would evaluate each genome four times on average, and is cheap for a single chunk.
        """
        return space.size <= min(max(CHUNK, evaluations // 4), self.MAX_LISTED)
