"""A user's function as an objective. It may be slow, noisy or wrong, so every call is counted and checked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import Problem
from ..core.objectives import Objective
from ..core.values import as_floats
from ..errors import FunctionError, InputError, error_context, require
from ..progress import progress
from ..spaces.base import Genotype, Space
from ..spaces.genomes import Genomes
from ..spaces.strings import Strings
from .optima import with_given_optima
from .permutations import Permutations

LOCI_AT_ONCE = 2**20
WORTH_A_BAR = 1e-3  # of the calls so far; for a smaller batch, a progress bar would only slow it down


@dataclass(frozen=True, eq=False, kw_only=True)
class Function(Objective):
    """Called only when it must be, and from one thread."""

    MAX_LISTED = 2**20
    MAX_THREADS = 1

    tally: Counter[str]  # shared by every copy, such as a Gray-coded one

    @property
    def calls(self) -> int:
        return self.tally["calls"]

    def worth_listing(self, space: Space, evaluations: int = 0) -> bool:
        return False


def _finite(results: Any, count: int) -> np.ndarray:
    fitness = as_floats(results).ravel()
    require(len(fitness) == count, "fitness must be one number for each genotype")
    require(np.isfinite(fitness).all(), "fitness must be finite")
    return fitness


def _checked(results: Any, genomes: Genomes, space: Space, name: str) -> np.ndarray:
    """The results as floats, or an error that shows the first one at fault."""
    try:
        return _finite(results, len(genomes))
    except InputError as error:
        if np.iterable(results) and len(list(results)) == len(genomes):
            for genome, result in zip(genomes, results, strict=False):
                shown = " ".join(repr(result).split())
                with error_context(f"{name} returned {shown:.60} for {space.notation.text(genome)}"):
                    _finite([result], 1)
        raise InputError(f"{name}: {error}") from None


def from_function(
    function: Any,
    bits: int | None,
    minimize: bool | None,
    optima: Sequence[Genotype] | None,
    vectorized: bool,
    name: str | None,
    permutation: int | None,
) -> Problem:
    """See `Problem.from_function`."""
    require(callable(function), f"expected a function, not {function!r:.60}")
    if hasattr(function, "meta_data"):  # an `ioh` problem
        meta = function.meta_data
        low = function.bounds.lb
        high = function.bounds.ub
        require(low.dtype.kind == "i", f"{meta.name} takes real numbers, not a bit string")
        require(
            (low == 0).all() and (high == 1).all(),
            f"{meta.name} has bounds of {low.min()} to {high.max()}; a bit string's are all 0 and 1",
        )
        require(bits in (None, meta.n_variables), f"{meta.name} has {meta.n_variables} bits, not {bits}")
        bits = meta.n_variables
        name = name or meta.name
        if minimize is None:
            minimize = meta.optimization_type.name == "MIN"
    name = name or getattr(function, "__name__", "function")
    require(
        (bits is None) != (permutation is None),
        f"{name}: give the length of its argument as either bits or permutation, as in bits=20",
    )
    space = Permutations.of(permutation or 0) if bits is None else Strings.of_bits(bits)
    tally = Counter[str]()

    def evaluate(genomes: Genomes) -> np.ndarray:
        tally["calls"] += len(genomes)
        rows = space.values(genomes)
        if not vectorized and len(rows) > WORTH_A_BAR * tally["calls"]:
            rows = progress(rows, name)
        try:
            results = function(rows) if vectorized else list(map(function, rows))
        except (Exception, SystemExit) as error:
            raise FunctionError(f"{name} raised {type(error).__name__}: {error}") from error
        return _checked(results, genomes, space, name)

    def fitness(genomes: Genomes) -> np.ndarray:
        return np.concatenate(list(map(evaluate, np.array_split(genomes, 1 + genomes.size // LOCI_AT_ONCE))))

    objective = Function(fitness, bool(minimize), tally=tally)
    return with_given_optima(Problem(name, space, objective, pending=True), optima)
