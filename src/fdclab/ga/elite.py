"""Koljonen's GA (his section 3)."""

from dataclasses import dataclass
from typing import Literal

from fdclab.errors import require, require_choice, require_integer, require_probability
from fdclab.ga.runs import GA, MAX_BUDGET, MAX_POPULATION
from fdclab.kernels.elite import Elite
from fdclab.kernels.mutation import gap_table
from fdclab.kernels.networks import network


@dataclass(frozen=True)
class EliteGA(GA):
    """Keep the best `elite` of elite and children; breed `offspring` children from it; repeat.

    The first population is `elite + offspring` uniform genomes. A child has two parents from different
    places in the elite, takes each bit from either, and then has each flipped with probability `mutation`.
    A run stops at an optimum or after `budget` evaluations, the first population included.

    The paper leaves open the mutation rate, whether the `older` or the `newer` stays on a tie, and whether
    the elite must be `distinct` genomes as far as there are enough of them.
    """

    elite: int = 32
    offspring: int = 16
    mutation: float = 0.01
    budget: int = 800
    ties: Literal["older", "newer"] = "older"
    distinct: bool = False

    def __post_init__(self) -> None:
        require_integer("elite", self.elite, 2, MAX_POPULATION - 1)
        require_integer("offspring", self.offspring, 1, MAX_POPULATION - self.elite)
        require_probability("mutation", self.mutation)
        require_integer("budget", self.budget, 1, MAX_BUDGET)
        require_choice("ties", self.ties, ("older", "newer"))
        require(self.distinct in (True, False), "distinct must be true or false")

    def kernel_settings(self, bits: int) -> Elite:
        elite, size = int(self.elite), int(self.elite + self.offspring)
        return Elite(
            bits=bits,
            size=size,
            kept=elite,
            budget=int(self.budget),
            gaps=gap_table(self.mutation),
            newer_stays=self.ties == "newer",
            distinct=bool(self.distinct),
            age_bits=(size - 1).bit_length(),
            first_network=network(size, elite, 0),
            network=network(size, elite, elite),
        )
