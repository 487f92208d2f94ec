"""Koljonen's families: one shape, moved along the number line. Minimised, with one optimum at x = t."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from ..core.problem import Problem
from ..errors import require_integer
from ..spaces.genomes import from_integers, gray_code, integers
from .builders import built_in, with_known_optima


def translate(shape: Callable[[np.ndarray], np.ndarray], bits: int, target: int, coding: str) -> Problem:
    """The problem whose fitness is `shape(|x − target|)`, where x is the genome as a number."""
    require_integer("bits", bits, 2, 52)  # so that a float holds x exactly
    require_integer("target", target, 0, 2**bits - 1)
    gray = coding == "gray"
    return with_known_optima(
        lambda genomes: shape(abs(integers(genomes, gray) - target).astype(float)),
        from_integers([gray_code(target) if gray else target], bits),
        minimize=True,
    )


@built_in
def srd(bits: int = 8, target: int = 0, coding: Literal["binary", "gray"] = "binary") -> Problem:
    """The square root of the distance to a target.

    f = ⌊√|x − t|⌋. Optimum: x = t.
    Source: Koljonen, equation 2. Read in the primary source.
    """
    return translate(lambda d: np.floor(np.sqrt(d)), bits, target, coding)


@built_in
def mr(bits: int = 8, target: int = 0, coding: Literal["binary", "gray"] = "binary") -> Problem:
    """The modified Rastrigin function.

    f = ⌊|x − t| − 10 cos(x − t) − 50 cos((x − t)/10) + 60⌋, in radians. Optimum: x = t.
    Source: Koljonen, equation 3. Read in the primary source.
    """
    return translate(lambda d: np.floor(d - 10 * np.cos(d) - 50 * np.cos(d / 10) + 60), bits, target, coding)
