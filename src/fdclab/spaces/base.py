"""What every space offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Protocol, Self

import numpy as np

from ..errors import require, require_choice
from ..progress import progress
from ..streams import generator
from .genomes import Genomes

Distance = str | Callable[[np.ndarray, np.ndarray], float]
Genotype = str | Sequence[Any]  # as a user writes it

MAX_LISTED = 2**24  # genomes in a space that is listed whole
MAX_CALLS = 10**8  # of a user's own distance
HASHED_AT_ONCE = 2**18  # loci, which fit in the cache


class Notation(Protocol):
    """Between a genome and the genotype that a user reads and writes."""

    def text(self, genome: np.ndarray) -> str: ...

    def parse(self, genotype: str) -> np.ndarray: ...


def _written(symbol: Any) -> str:
    """A symbol as text. Bits may come as floats or booleans, so 1.0 and True are both written 1."""
    is_whole = not isinstance(symbol, str) and symbol % 1 == 0
    return str(int(symbol) if is_whole else symbol)


@dataclass(frozen=True, eq=False, kw_only=True)
class Space(ABC):
    """Genomes: how to list, sample and write them, which are neighbours, and how far apart two are.

    The order of `chunks` is "the space's order", and a genome's position in it is its "place". By default
    a place is found from a hash of the genome. A space that can compute it overrides `at` and `index`.
    """

    DISTANCES: ClassVar[tuple[str, ...]] = ("hamming",)  # the names that `distance` may have
    MOVES: ClassVar[tuple[str, ...]] = ("change",)  # the names that `move` may have
    DTYPE: ClassVar[type] = np.uint8  # of a genome's symbols

    notation: Notation
    distance: Distance = "hamming"
    move: str = "change"  # what makes a neighbour

    @property
    @abstractmethod
    def loci(self) -> int: ...

    @property
    @abstractmethod
    def size(self) -> int: ...

    @property
    @abstractmethod
    def moves(self) -> int:
        """The most neighbours that a genome has."""

    @abstractmethod
    def sample(self, count: int, rng: np.random.Generator) -> Genomes:
        """Uniform genomes, with replacement."""

    @abstractmethod
    def chunks(self) -> Iterator[Genomes]:
        """Every genome, in a fixed order."""

    @abstractmethod
    def moved(self, genomes: Genomes, moves: np.ndarray) -> Genomes:
        """A neighbour of each genome. `moves` says which, by a number below the genome's `degrees`."""

    @abstractmethod
    def _nearest(self, genomes: Genomes, targets: Genomes) -> np.ndarray:
        """`nearest`, by one of the named distances."""

    @property
    def is_bit_strings(self) -> bool:
        """Whether the genomes are all the bit strings of one length."""
        return False

    @property
    def coverage(self) -> float:
        """The share of all possible genomes that the space holds."""
        return 1.0

    @property
    def single_mutants(self) -> bool:
        """Whether the space is a table that holds only single changes to one genome, the wild type."""
        return False

    def holds(self, genomes: Genomes) -> np.ndarray:
        """Whether each is in the space."""
        return self.index(genomes) >= 0

    def values(self, genomes: Genomes) -> np.ndarray:
        """The genomes as a user's code gets them: a copy that it may edit, wide enough for its sums."""
        return genomes.astype(np.int64, order="C")

    def degrees(self, genomes: Genomes) -> np.ndarray:
        """How many neighbours each genome has."""
        return np.full(len(genomes), self.moves)

    def canonical(self, genomes: Genomes) -> Genomes:
        """The standard form of each genome, where several arrays mean the same, as a tour's rotations do."""
        return genomes

    def at(self, places: np.ndarray) -> Genomes:
        """The genomes at these places in the order of `chunks`."""
        return self._listed[places]

    def index(self, genomes: Genomes) -> np.ndarray:
        """The inverse of `at`, and -1 for a genome that is not in the space."""
        return self._find(self._hashes(self.canonical(genomes)))

    def nearest(self, genomes: Genomes, targets: Genomes) -> np.ndarray:
        """Each genome's distance to the nearest target."""
        if not callable(self.distance):
            return self._nearest(genomes, targets)
        require(
            len(genomes) * len(targets) <= MAX_CALLS,
            f"{len(genomes):,} points and {len(targets):,} optima need more than 10^8 calls of the distance",
        )
        target_values = self.values(targets)
        found = np.empty(len(genomes))
        for row, genome in enumerate(progress(self.values(genomes), "distances")):
            found[row] = min(self.distance(genome, target) for target in target_values)
        require(np.isfinite(found).all() and found.min() >= 0, "a distance must be finite and not negative")
        return found

    def nearest_marked(self, marks: np.ndarray) -> np.ndarray:
        """Every genome's distance to the nearest marked one. `marks` has a boolean for each place."""
        return self.nearest(self._listed, self.at(np.flatnonzero(marks)))

    def measured_by(self, distance: Distance) -> Self:
        if not callable(distance):
            require_choice("distance", distance, self.DISTANCES)
        return replace(self, distance=distance)

    def moved_by(self, move: str) -> Self:
        require_choice("move", move, self.MOVES)
        return replace(self, move=move)

    def parse(self, genotypes: Sequence[Genotype]) -> Genomes:
        """Distinct genomes, from text or from lists of symbols."""
        require(not isinstance(genotypes, str), "give a list of genotypes, such as ['0110']")
        genomes = []
        for genotype in genotypes:
            if not isinstance(genotype, str):
                require(np.ndim(genotype) == 1, "give a list of genotypes, such as ['0110']")
                genotype = ",".join(map(_written, genotype))
            genomes.append(self.notation.parse(genotype))
        return self.distinct(np.array(genomes))

    def distinct(self, genomes: Genomes) -> Genomes:
        return np.unique(self.canonical(genomes), axis=0)

    @cached_property
    def _listed(self) -> Genomes:
        first, *others = self.chunks()
        return np.concatenate([first, *others]) if others else first  # a table is too large to copy

    @cached_property
    def _weights(self) -> np.ndarray:
        """What a hash multiplies each locus by."""
        return generator(0, "hash").integers(0, 2**64, self.loci, np.uint64)

    def _hashes(self, genomes: Genomes) -> np.ndarray:
        """A random 64-bit sum over the loci. Two genomes share one about once in 10^19 pairs."""
        step = max(1, HASHED_AT_ONCE // self.loci)
        parts = (genomes[start : start + step].astype(np.uint64) for start in range(0, len(genomes), step))
        return np.concatenate([np.empty(0, np.uint64), *(part @ self._weights for part in parts)])

    @cached_property
    def _sorted_hashes(self) -> tuple[np.ndarray, np.ndarray]:
        """The hashes of all genomes in rising order, and the place of each."""
        hashes = self._hashes(self._listed)
        order = hashes.argsort()
        return hashes[order], order

    def _find(self, hashes: np.ndarray) -> np.ndarray:
        """The place of the genome that has each hash, or -1."""
        known, order = self._sorted_hashes
        places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
        return np.where(known[places] == hashes, order[places], -1)
