"""A problem: a genome, a direction, a fitness, and the distance to the nearest optimum."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from fdclab.errors import InputError, require, require_integer
from fdclab.genomes import CHUNK, Alphabet, Genomes, from_integers, integers, whole_space
from fdclab.moments import Moments
from fdclab.optima import distances_on_grid, nearest, optimal, rounding
from fdclab.problems.functions import batched, parse_bit_strings, require_repeatable
from fdclab.progress import progress

MAX_BITS = 4096
MAX_ENUMERATED = 2**24
MAX_ENUMERATED_CALLS = 2**20  # of a user's function, which may be slow

OverGenomes = Callable[[Genomes], np.ndarray]


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    alphabet: Alphabet
    fitness: OverGenomes
    minimize: bool = False
    distance: OverGenomes | None = None  # None, like the next two, where the optima are unknown
    optima: int | None = None  # how many there are
    goal: float | None = None  # a genome at least this fit is optimal
    name: str = "problem"
    noise: float = 0.0  # standard deviation of a normal draw added to each evaluation
    field: int | None = None  # bits in each number that the genome encodes, if it encodes several
    structure: Callable[[], Moments] | None = None  # exact moments without enumeration
    values: np.ndarray | None = None  # every genome's fitness, where that is already known
    distances: Callable[[], np.ndarray] | None = None  # and its distance
    opaque: bool = False  # a user's function: call it only as often as asked
    given: bool = False  # the optima are the user's word, and other genomes may tie with them

    def __repr__(self) -> str:
        return f"<Problem {self.name}>"

    @property
    def bits(self) -> int:
        return len(self.alphabet)

    @cached_property
    def size(self) -> int:
        return math.prod(self.alphabet)

    @cached_property
    def binary(self) -> bool:
        return set(self.alphabet) == {2}

    @cached_property
    def table(self) -> np.ndarray:
        """The fitness of every genome, in counting order."""
        if self.values is not None:
            return self.values
        require(self.size <= MAX_ENUMERATED, f"{self.name} has more than 2^24 points, too many to list")
        chunks = whole_space(self.alphabet)
        if self.size > CHUNK:
            chunks = iter(progress(chunks, "enumerating", self.size // CHUNK))
        return np.concatenate([self.fitness(genomes) for genomes in chunks])

    @cached_property
    def ranks(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct fitnesses, best first, and each genome's place among them. Optima share place 0."""
        assert self.goal is not None
        sign = 1.0 if self.minimize else -1.0
        costs, places = np.unique(np.maximum(sign * self.table, sign * self.goal), return_inverse=True)
        return sign * costs, places

    def exact_moments(self) -> Moments | None:
        """Over the whole space, from the problem's structure or by enumeration, if either is in reach."""
        if self.structure:
            moments = self.structure()
        elif self.distances:
            moments = Moments.of(self.table, self.distances())
        elif self.distance and not self.opaque and self.size <= MAX_ENUMERATED:
            chunks = whole_space(self.alphabet)
            moments = Moments.mixture((len(g), Moments.of(self.fitness(g), self.distance(g))) for g in chunks)
        else:
            return None
        return Moments(moments.mean, moments.covariance + np.diag([self.noise**2, 0]))

    def tabulated(self) -> "Problem":
        """The same problem, with the GAs free to look fitness up and not call the function again."""
        return replace(self, opaque=False) if self.values is not None else self

    def with_optima(self, optima: Genomes) -> "Problem":
        """Measured to the listed genomes. Any evaluation that beats them is an error."""
        optima = np.unique(optima, axis=0)
        theirs = self.fitness(optima)
        goal = float(theirs.max() if self.minimize else theirs.min())

        def check(fitness: np.ndarray) -> np.ndarray:
            require_unbeaten(self.name, goal, fitness, self.minimize)
            return fitness

        for known in (theirs, self.values, None if self.goal is None else np.array([self.goal])):
            if known is not None:
                check(known)
        return replace(
            self,
            fitness=lambda genomes: check(self.fitness(genomes)),
            distance=lambda genomes: nearest(genomes, optima),
            optima=len(optima),
            goal=goal,
            structure=None,
            distances=None,
            given=True,
        )

    @staticmethod
    def from_table(values: Any, minimize: bool = False, name: str = "table") -> "Problem":
        """A problem on bit strings, where `values[i]` is the fitness of genotype i.

        A table of more than 2^16 values is not copied, so leave it unchanged while the problem is in use.
        """
        require(minimize in (True, False), f"minimize must be True or False, not {minimize!r}")
        table = np.asarray(values)
        bits = table.size.bit_length() - 1
        require(table.dtype.kind in "biuf", f"{name}: fitness must be numbers, not {table.dtype}")
        require(
            table.ndim == 1 and bits > 0 and table.size == 2**bits,
            f"{name}: a table needs one value for each of 2, 4, 8, ... genotypes, not shape {table.shape}",
        )
        table = table.astype(float) if table.size <= CHUNK or table.dtype.kind == "b" else table
        if not np.isfinite(table.sum(dtype=float)):
            at = int(np.argmax(~np.isfinite(table)))
            raise InputError(f"{name}: genotype {at:0{bits}b} has fitness {table[at]}; it must be finite")
        is_optimum = optimal(table, minimize)
        tied = table[is_optimum]
        distances = cache(lambda: distances_on_grid(is_optimum, (2,) * bits))
        return Problem(
            (2,) * bits,
            lambda genomes: table[integers(genomes)].astype(float, copy=False),
            minimize,
            distance=lambda genomes: distances()[integers(genomes)].astype(np.int64),
            optima=len(tied),
            goal=float(tied.max() if minimize else tied.min()),
            name=name,
            values=table,
            distances=distances,
        )

    @staticmethod
    def from_function(
        function: Callable[..., Any],
        bits: int | None = None,
        minimize: bool | None = None,
        optima: Sequence[str | Sequence[int]] | None = None,
        vectorized: bool = False,
        name: str | None = None,
    ) -> "Problem":
        """A problem from a function of one 0/1 array or, if `vectorized`, of a matrix with one in each row.

        An `ioh` problem brings its own size and direction. Without `optima`, a space of up to 2^20 points
        is enumerated now to find them; a larger one has none that are known.
        """
        if meta := getattr(function, "meta_data", None):
            require(bits in (None, meta.n_variables), f"{meta.name} has {meta.n_variables} bits, not {bits}")
            require(function.bounds.lb.dtype.kind == "i", f"{meta.name} takes real numbers, not a bit string")  # type: ignore[attr-defined]
            bits, name = meta.n_variables, name or meta.name
            minimize = meta.optimization_type.name == "MIN" if minimize is None else minimize
        name = name or getattr(function, "__name__", "function")
        require(bits is not None, f"{name}: give the number of bits that the function takes")
        assert bits is not None
        require_integer("bits", bits, 1, MAX_BITS)
        problem = Problem(
            (2,) * bits, batched(function, vectorized, name), bool(minimize), name=name, opaque=True
        )
        if optima is not None and len(optima):
            given = parse_bit_strings(optima, bits)
            require_repeatable(name, problem.fitness(given), problem.fitness(given))
            return problem.with_optima(given)
        if problem.size > MAX_ENUMERATED_CALLS:
            return problem
        some = np.linspace(0, problem.size - 1, 8).astype(int)
        require_repeatable(name, problem.table[some], problem.fitness(from_integers(some, bits)))
        return replace(
            Problem.from_table(problem.table, problem.minimize, name), fitness=problem.fitness, opaque=True
        )


def require_bit_strings(problem: Problem) -> None:
    require(problem.binary, f"{problem.name}: the GAs work on bit strings, and this genome has other symbols")


def require_unbeaten(name: str, goal: float, fitness: np.ndarray, minimize: bool) -> None:
    best = float(fitness.min() if minimize else fitness.max())
    require(
        (goal - best if minimize else best - goal) <= rounding(goal),
        f"{name}: a given optimum has fitness {goal:.12g}, but another point has {best:.12g}; "
        f"check the optimum, and that fitness is to be {'minimised' if minimize else 'maximised'}",
    )
