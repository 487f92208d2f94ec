"""The random instances on which Jones & Forrest measure r."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from fdclab import Problem, problem
from fdclab.problems import nk, tanese
from fdclab.problems.catalogue import parse
from fdclab.streams import generator

RANDOM: dict[str, Any] = {"nk": nk, "tanese": tanese}


def draw(label: str, spec: str, count: int, seed: int) -> Iterator[dict[str, np.ndarray]]:
    """The arrays that define each instance of a random problem."""
    name, parameters = parse(spec)
    names = (seed, "instance", label, parameters.pop("seed"))
    return (RANDOM[name].draw(generator(names, index), **parameters) for index in range(count))


def first_instance(label: str, spec: str, seed: int) -> Problem:
    name, _ = parse(spec)
    if name not in RANDOM:
        return problem(spec)
    (arrays,) = draw(label, spec, 1, seed)
    return RANDOM[name].build(**arrays)
