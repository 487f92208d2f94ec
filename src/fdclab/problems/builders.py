"""The few shapes that most built-in problems take, and the decorator that names them."""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, wraps
from itertools import islice, pairwise, product
from typing import Any, ParamSpec

import numpy as np

from ..core.moments import Moments, binomial_shares
from ..core.objectives import Objective
from ..core.optima import SHOWN, Optima, Structured
from ..core.problem import Problem, exact_moments
from ..spaces.genomes import Alphabet, Genomes, OverGenomes, ones
from ..spaces.strings import Strings

MAX_RANDOM_BITS = 512  # in a random instance, whose definition grows faster than its genome

P = ParamSpec("P")
BUILT_IN: dict[str, Callable[..., Problem]] = {}


def built_in(build: Callable[P, Problem]) -> Callable[P, Problem]:
    """Add a problem to `BUILT_IN` under its function's name, and name each instance by its arguments.

    Each parameter is an int, a float or a Literal. The docstring is the problem's manual: a summary, a blank
    line, the definition, and then "Source:".
    """
    name = build.__name__.replace("_", "-")
    signature = inspect.signature(build)

    @wraps(build)
    def named(*args: P.args, **kwargs: P.kwargs) -> Problem:
        given = ",".join(f"{key}={value}" for key, value in signature.bind(*args, **kwargs).arguments.items())
        return replace(build(*args, **kwargs), name=f"{name}:{given}" if given else name)

    BUILT_IN[name] = named
    return named


def with_known_optima(
    fitness: OverGenomes,
    optima: Genomes,
    minimize: bool = False,
    field: int | None = None,
    moments: Callable[[], Moments] | None = None,
    alphabet: Alphabet | None = None,
) -> Problem:
    """A problem whose `optima` are all given. Its genomes are bit strings unless there is an `alphabet`.

    `field` is as in `Strings`, and `moments` as in `Optima`. The problem gets its name from `built_in`.
    """
    space = Strings.of(alphabet or (2,) * optima.shape[1], field)
    best = float(fitness(optima[:1])[0])
    return Problem("", space, Objective(fitness, minimize), Optima(space, optima, best, moments=moments))


def with_structured_optima(
    objective: Objective,
    examples: Genomes,
    number: int,
    hamming: OverGenomes,
    moments: Callable[[], Moments] | None = None,
    field: int | None = None,
) -> Problem:
    """A problem with a `number` of optima, including `examples`. `hamming` is the distance to the nearest."""
    space = Strings.of_bits(examples.shape[1], field)
    best = float(objective.fitness(examples[:1])[0])
    optima = Structured(space, examples, best, moments=moments, number=number, hamming=hamming)
    return Problem("", space, objective, optima)


def of_unitation(values: Sequence[float] | np.ndarray) -> Problem:
    """`values[u]` is the fitness of a string with u ones. The one optimum is all ones or all zeros."""
    table = np.asarray(values, float)
    bits = len(table) - 1
    best = int(table.argmax())
    assert best in (0, bits) and (table == table[best]).sum() == 1
    return with_known_optima(
        lambda genomes: table[ones(genomes)],
        np.full((1, bits), best > 0, np.uint8),
        moments=lambda: Moments.of(table, abs(np.arange(bits + 1) - best), binomial_shares(bits)),
    )


def concatenation(parts: Sequence[Problem], field: int | None = None, noise: float = 0.0) -> Problem:
    """Adjacent blocks whose fitnesses add, as their distances then do."""
    spans = list(pairwise(np.cumsum([0, *(part.loci for part in parts)])))
    optima = [part.optima for part in parts if part.optima]  # every part has them

    def sum_over_blocks(functions: list[OverGenomes]) -> OverGenomes:
        def summed(genomes: Genomes) -> Any:
            blocks = zip(functions, spans, strict=True)
            return sum(function(genomes[:, start:stop]) for function, (start, stop) in blocks)

        return summed

    def moments() -> Moments:
        moments_of: Any = cache(exact_moments)  # the parts are often copies of one
        return Moments.of_sum(map(moments_of, parts))

    examples = islice(product(*(block.genomes for block in optima)), SHOWN)
    return with_structured_optima(
        Objective(sum_over_blocks([part.objective.fitness for part in parts]), parts[0].minimize, noise),
        np.array([np.concatenate(blocks) for blocks in examples]),
        math.prod(block.count for block in optima),
        sum_over_blocks([block.distance for block in optima]),
        moments,
        field,
    )
