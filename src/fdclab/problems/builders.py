"""The few shapes that most built-in problems take, and the decorator that names them."""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, ParamSpec

import numpy as np

from fdclab.errors import require
from fdclab.genomes import Alphabet, Genomes, integers, ones
from fdclab.moments import Moments, binomial_shares
from fdclab.optima import nearest
from fdclab.problems.base import MAX_BITS, OverGenomes, Problem

P = ParamSpec("P")
BUILT_IN: dict[str, Callable[..., Problem]] = {}


def built_in(build: Callable[P, Problem]) -> Callable[P, Problem]:
    """List a problem under its function's name. The docstring is its manual, and ends with its source."""
    name, signature = build.__name__.replace("_", "-"), inspect.signature(build)

    @wraps(build)
    def named(*args: P.args, **kwargs: P.kwargs) -> Problem:
        given = ",".join(f"{key}={value}" for key, value in signature.bind(*args, **kwargs).arguments.items())
        return replace(build(*args, **kwargs), name=f"{name}:{given}" if given else name)

    BUILT_IN[name] = named
    return named


def with_listed_optima(
    fitness: OverGenomes, optima: Genomes, alphabet: Alphabet | None = None, **more: Any
) -> Problem:
    return Problem(
        alphabet or (2,) * optima.shape[1],
        fitness,
        distance=lambda genomes: nearest(genomes, optima),
        optima=len(optima),
        goal=float(fitness(optima[:1])[0]),
        **more,
    )


def of_unitation(values: Sequence[float] | np.ndarray) -> Problem:
    """`values[u]` is the fitness of a string with u ones. The one optimum is all ones or all zeros."""
    table = np.asarray(values, float)
    bits, best = len(table) - 1, int(table.argmax())
    assert best in (0, bits) and (table == table[best]).sum() == 1
    return with_listed_optima(
        lambda genomes: table[ones(genomes)],
        np.full((1, bits), best > 0, np.uint8),
        structure=lambda: Moments.of(table, abs(np.arange(bits + 1) - best), binomial_shares(bits)),
    )


def concatenation(parts: Sequence[Problem]) -> Problem:
    """Adjacent blocks whose fitnesses add, as their distances then do."""
    edges = np.cumsum([0, *(part.bits for part in parts)])
    require(edges[-1] <= MAX_BITS, f"a genome may have at most {MAX_BITS} bits, not {edges[-1]}")

    def total(functions: list[Any]) -> Callable[[Genomes], Any]:
        return lambda g: sum(f(g[:, a:b]) for f, a, b in zip(functions, edges, edges[1:], strict=False))

    def structure() -> Moments:
        exact: dict[Problem, Any] = {part: part.exact_moments() for part in dict.fromkeys(parts)}
        return Moments.total(exact[part] for part in parts)

    known: Sequence[Any] = parts
    return Problem(
        tuple(symbols for part in parts for symbols in part.alphabet),
        total([part.fitness for part in parts]),
        parts[0].minimize,
        distance=total([part.distance for part in parts]),
        optima=math.prod(part.optima for part in known),
        goal=sum(part.goal for part in known),
        structure=structure,
    )


def gray_coded(problem: Problem) -> Problem:
    """A tabulated problem with each of its numbers stored in Gray code, where it was in plain binary."""
    width = problem.field or problem.bits
    require(
        problem.bits % width == 0, f"{problem.name}: {problem.bits} bits do not divide into fields of {width}"
    )
    decoded = integers(np.indices((2,) * width, np.uint8).reshape(width, -1).T, gray=True)
    fields = problem.bits // width
    table = problem.table.reshape((2**width,) * fields)[np.ix_(*[decoded] * fields)]
    return Problem.from_table(table.ravel(), problem.minimize, f"{problem.name} in Gray code")
