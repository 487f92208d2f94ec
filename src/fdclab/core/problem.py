"""A problem: a space, an objective and its optima."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError, error_context, require, require_choice
from ..progress import progress
from ..spaces.base import MAX_LISTED, Genotype, Space
from ..spaces.strings import Strings
from .moments import Moments
from .objectives import Objective
from .optima import Marked, Optima
from .values import as_floats

# Why a problem is refused by the GAs.
NO_GA = "the GAs need every genotype's fitness, on bit strings (two symbols at each locus)"


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    """A space of genomes, a fitness to optimise on it, and the optima if they are known.

    Make one with `fdclab.problem`, `Problem.from_function`, `Problem.from_table`, `fdclab.read_table` or
    `fdclab.read_tsplib`.

    Attributes
    ----------
    name : str
        What messages call it.
    space : Space
        The genomes, and the distance between them.
    objective : Objective
        The fitness, and whether it is minimised.
    optima : Optima or None
        None where they are unknown, or are still `pending`. `fdc(problem).genotypes` shows them.
    notes : tuple of str
        How the problem was read, and how its optima were found.
    counts : mapping of str to int
        For a table that was read, how many rows were "left_out" and how many "repeated".
    claimed : tuple of str
        Genotypes that the user gave as optima. They move to `optima` once they have been checked.
    pending : bool
        Whether work is put off until first use: trying a user's function for noise, listing it (evaluating
        every genome), and checking `claimed`. `settled` is the problem with that work done.

    Examples
    --------
    >>> problem = fdclab.problem("srd:bits=8,target=127")
    >>> problem.loci, problem.minimize
    (8, True)
    """

    name: str
    space: Space
    objective: Objective
    optima: Optima | None = None
    notes: tuple[str, ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    claimed: tuple[str, ...] = ()
    pending: bool = False

    def __repr__(self) -> str:
        return f"<Problem {self.name}>"

    @staticmethod
    def from_values(name: str, space: Space, values: np.ndarray, minimize: bool) -> "Problem":
        """Make a problem from the fitness of every genome of a space, in the space's order."""
        require_choice("value of minimize", minimize, (True, False))
        objective = Objective.table(space, values, minimize)
        return Problem(name, space, objective, Marked.among(space, values, minimize))

    @staticmethod
    def from_table(values: "ArrayLike", minimize: bool = False, name: str = "table") -> "Problem":
        """Make a problem on bit strings from the fitness of each one.

        Parameters
        ----------
        values : array_like of length 2, 4, 8, ...
            `values[i]` is the fitness of the bit string that spells i in binary. They are copied.
        minimize : bool
            Whether lower fitness is better.
        name : str
            What messages call the problem.

        Returns
        -------
        Problem

        Examples
        --------
        >>> fdclab.fdc(fdclab.Problem.from_table([0, 1, 5, 2])).genotypes
        ['10']
        """
        with error_context(name):
            table = as_floats(values)
            bits = table.size.bit_length() - 1
            require(
                bits > 0 and table.shape == (2**bits,),
                f"a table needs one value for each of 2, 4, 8, ... genotypes, not shape {table.shape}",
            )
            finite = np.isfinite(table)
            bad = finite.argmin()
            require(finite.all(), f"genotype {bad:0{bits}b} has fitness {table[bad]}; it must be finite")
        return Problem.from_values(name, Strings.of_bits(bits), table, minimize)

    @staticmethod
    def from_function(
        function: Callable[..., Any],
        bits: int | None = None,
        minimize: bool | None = None,
        optima: Sequence[Genotype] | None = None,
        vectorized: bool = False,
        name: str | None = None,
        permutation: int | None = None,
    ) -> "Problem":
        """Make a problem from a Python function, which is not called until the problem is first used.

        Parameters
        ----------
        function : callable
            It takes an array of integers and returns its fitness, always the same for the same array. An
            `ioh` problem will do, and brings its own size and direction.
        bits : int, optional
            The length of the array, whose entries are then zeros and ones.
        minimize : bool, optional
            Whether lower fitness is better. By default it is not.
        optima : list of genotypes, optional
            Optima that you vouch for, such as `["0110"]`. They are refused if a better point is found.
        vectorized : bool
            Whether the function takes a matrix with a genome in each row, and returns a value for each.
        name : str, optional
            What messages call the problem. By default it is the function's name.
        permutation : int, optional
            In place of `bits`: the length of an array that holds each of 0 to `permutation - 1` once.

        Returns
        -------
        Problem

        Examples
        --------
        >>> problem = fdclab.Problem.from_function(lambda x: x.sum() - 3 * x[0], bits=4)
        >>> fdclab.fdc(problem).genotypes
        ['0111']
        """
        from ..toolkit import from_function

        return from_function(function, bits, minimize, optima, vectorized, name, permutation)

    @property
    def loci(self) -> int:
        """The length of a genome."""
        return self.space.loci

    @property
    def minimize(self) -> bool:
        """Whether lower fitness is better."""
        return self.objective.minimize

    def evaluate(self, genomes: "ArrayLike") -> np.ndarray:
        """Give the fitness of each genome, so that an algorithm of your own can run on the problem.

        Parameters
        ----------
        genomes : array_like of shape (count, loci)
            A genome in each row: bits, symbols numbered from 0, or a permutation of 0 to `loci - 1`.

        Returns
        -------
        numpy.ndarray of shape (count,)
            Fitness as the problem defines it, so lower is better if `minimize` is true. De Jong's F4 comes
            without its noise.

        Examples
        --------
        >>> fdclab.problem("onemax:bits=4").evaluate([[0, 0, 0, 1], [1, 1, 1, 1]])
        array([10., 40.])
        """
        expected = f"{self.name}: give a matrix of integers with a genome of {self.loci} loci in each row"
        try:
            given = np.asarray(genomes, float)
        except (ValueError, TypeError):
            raise InputError(expected) from None
        require(given.shape[1:] == (self.loci,) and given.size, f"{expected}, not shape {given.shape}")
        # The cast may wrap or truncate a bad symbol, which then differs from what was given.
        with np.errstate(invalid="ignore"):
            stored: np.ndarray = given.astype(self.space.DTYPE, order="F")
        valid = (stored == given).all(axis=1) & self.space.holds(stored)
        if not valid.all():
            raise InputError(f"{self.name}: row {valid.argmin()} is not one of this problem's genomes")
        return self.objective.fitness(stored).astype(float)

    def gray_coded(self, width: int | None = None) -> "Problem":
        """Store each number of the genome in Gray code, which changes distances and neighbours.

        Parameters
        ----------
        width : int, optional
            The bits in each number. By default it is the problem's own width, or else the whole genome.

        Returns
        -------
        Problem
            Its genotypes are still written in plain binary, but arrays of genomes are in Gray code.

        Examples
        --------
        >>> problem = fdclab.problem("srd:bits=8,target=127")
        >>> round(fdclab.fdc(problem).r, 2), round(fdclab.fdc(problem.gray_coded()).r, 2)
        (-0.01, -0.38)
        """
        from ..toolkit import gray_coded

        return gray_coded(self, width)

    @property
    def settled(self) -> "Problem":
        """The problem with its `pending` work done: a function listed if it can be, given optima checked."""
        # A problem that cached itself would outlive its last use, and keep its tables in memory.
        return self._finished if self.pending else self

    @cached_property
    def _finished(self) -> "Problem":
        from ..toolkit import with_optima

        return with_optima(self, search=False)

    def tabulated(self) -> "Problem":
        """Evaluate a function on every genome now, if there are at most 2^20, instead of on first use.

        Returns
        -------
        Problem
            It looks fitness up in its `table`, unless there were too many genomes.

        Examples
        --------
        >>> fdclab.Problem.from_function(sum, bits=2).tabulated().table
        array([0., 1., 1., 2.])
        """
        return self.settled

    def as_problem(self) -> "Problem":
        """Check that the GAs can run on the problem.

        Returns
        -------
        Problem
            The problem, ready for a search.

        Raises
        ------
        InputError
            If its genomes are not all the bit strings of one length.

        Examples
        --------
        >>> fdclab.problem("onemax:bits=8").as_problem().loci
        8
        """
        require_bit_strings(self)
        return self.settled

    @cached_property
    def table(self) -> np.ndarray:
        """Every genome's fitness, in the space's order."""
        if self.objective.values is not None:
            return self.objective.values
        require(self.space.size <= MAX_LISTED, f"{self.name} has more than 2^24 points, too many to list")
        parts = []
        with progress(None, "listing", self.space.size) as bar:
            for genomes in self.space.chunks():
                parts.append(self.objective.fitness(genomes))
                bar.update(len(genomes))
        return np.concatenate(parts)

    def goal(self, target: float | None = None) -> float:
        """The cost at or below which a search succeeds: that of the `target` fitness, or else of the optima.

        Cost is fitness, negated if that is maximised. With no target and no optima, no cost is low enough.
        """
        if target is not None:
            return self.objective.sign * target
        if not self.optima or np.isnan(self.optima.fitness):
            return -np.inf
        return self.objective.sign * self.optima.fitness + self.optima.tolerance

    def require_unbeaten(self, fitness: np.ndarray) -> None:
        """Raise `InputError` if any of these values is better than an optimum that the user gave."""
        optima = self.optima
        if optima and optima.certainty == "given":
            sign = self.objective.sign
            better = fitness[sign * fitness < sign * optima.fitness - optima.tolerance]
            if len(better):
                self.refute(optima.fitness, f"{better[0]:.16g}")

    def refute(self, fitness: float, better: str) -> NoReturn:
        """Raise `InputError` for a given optimum of this `fitness`, where `better` is what beat it."""
        raise InputError(
            f"{self.name}: a given optimum has fitness {fitness:.16g}, but another point has {better}; "
            f"check the optimum, and that fitness is to be {'minimised' if self.minimize else 'maximised'}"
        )


def require_problem(problem: object) -> None:
    require(isinstance(problem, Problem), f"expected a Problem, not {problem!r:.60}")


def require_bit_strings(problem: Problem) -> None:
    require(problem.space.is_bit_strings, f"{problem.name}: {NO_GA}; the hill climber can search it")


def with_listed_optima(problem: Problem) -> Problem:
    """The problem with its optima found by listing, if the space is small enough."""
    if problem.space.size > problem.objective.MAX_LISTED:
        return problem
    optima = Marked.among(problem.space, problem.table, problem.minimize)
    return replace(problem, objective=replace(problem.objective, values=problem.table), optima=optima)


def exact_moments(problem: Problem) -> Moments | None:
    """The moments of the whole space, from its structure or by listing. None if neither is in reach."""
    objective = problem.objective
    optima = problem.optima
    if optima is None:
        return None
    if optima.moments:
        moments = optima.moments()
    elif objective.values is not None:
        moments = Moments.of(objective.values, optima.distances)
    elif objective.worth_listing(problem.space) and not callable(problem.space.distance):
        moments = Moments.mixture(
            (len(genomes), Moments.of(objective.fitness(genomes), optima.distance(genomes)))
            for genomes in problem.space.chunks()
        )
    else:
        return None
    # Noise is independent of the genome, so it adds only to the variance of fitness.
    return Moments(moments.mean, moments.covariance + np.diag([objective.noise**2, 0]))
