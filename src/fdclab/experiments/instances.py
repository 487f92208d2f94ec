"""Drawing the random NK and Tanese instances, in a form that can be saved and read back."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from fdclab.problems import nk, tanese
from fdclab.problems.base import Problem
from fdclab.problems.catalogue import parse
from fdclab.streams import generator

RANDOM: dict[str, Any] = {"nk": nk, "tanese": tanese}


def draw(problems: dict[str, dict[str, Any]], seed: int) -> dict[str, np.ndarray]:
    """Arrays named 'label/part', whose first axis counts the instances."""
    arrays: dict[str, np.ndarray] = {}
    for label, entry in problems.items():
        name, parameters = parse(entry["problem"])
        if name in RANDOM:
            names = (seed, "instance", label, parameters.pop("seed"))
            drawn = [
                RANDOM[name].draw(generator(names, i), **parameters)
                for i in range(entry["repeats"] * entry["mean_of"])
            ]
            arrays |= {f"{label}/{part}": np.array([one[part] for one in drawn]) for part in drawn[0]}
    return arrays


def build(arrays: dict[str, np.ndarray], label: str, name: str) -> Iterator[Problem]:
    parts = {
        key.rpartition("/")[2]: values for key, values in arrays.items() if key.rpartition("/")[0] == label
    }
    for values in zip(*parts.values(), strict=True):
        yield RANDOM[name].build(**dict(zip(parts, values, strict=True)))
