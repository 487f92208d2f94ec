"""De Jong's five functions, in plain binary and Gray code.

An `axis` holds the values that one variable can take, in thousandths and in rising order.
"""

from typing import Literal

import numpy as np

from ..core.problem import Problem
from ..errors import require
from ..spaces.genomes import Genomes, from_integers, gray_code, integers
from .builders import built_in, concatenation, with_known_optima

# For each function: its variables, half their range in thousandths, and the most bits for a variable.
SHAPES = {1: (3, 5120, 20), 2: (2, 2048, 20), 3: (5, 5120, 20), 4: (30, 1280, 16), 5: (2, 65536, 17)}
SMALL_AXIS = 256  # points, up to which every pair is tried in the search for the optima


def _rosenbrock(x1: np.ndarray, x2: np.ndarray) -> np.ndarray:
    # In thousandths every term is a whole number up to 24 bits, so F2(16)'s two optima tie exactly.
    return (100 * (x1 * x1 - 1000 * x2) ** 2 + 10**6 * (1000 - x1) ** 2) / 10**12


def _sixth_powers(x: np.ndarray) -> list[np.ndarray]:
    """The sixth power of the distance to each of the five rows, or columns, of foxholes."""
    squares = [np.square(x / 1000 - centre) for centre in range(-32, 33, 16)]
    return [square * square * square for square in squares]


def _foxholes(x1: np.ndarray, x2: np.ndarray) -> np.ndarray:
    across = _sixth_powers(x1)
    down = _sixth_powers(x2)
    return np.reciprocal(0.002 + sum(1 / (t + 1 + across[t % 5] + down[t // 5]) for t in range(25)))


def _candidates(function: int, axis: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of places on the axis, among which F2's or F5's optima must lie."""
    places = np.arange(len(axis))
    if len(axis) > SMALL_AXIS:
        if function == 2:
            # For each x1, the best x2 is next to the parabola.
            above = np.searchsorted(axis, axis * axis / 1000).clip(1, len(axis) - 1)
            return np.tile(places, 2), np.concatenate([above - 1, above])
        # The deepest foxhole, at (−32, −32), is all but separable. So the best point is within a few places
        # of the best on its diagonal.
        hole = places[abs(axis + 32000) <= 1000]
        places = hole[_foxholes(axis[hole], axis[hole]).argmin()] + np.arange(-8, 9)
    return np.repeat(places, len(places)), np.tile(places, len(places))


def _of_two_variables(function: int, axis: np.ndarray, width: int, gray: bool) -> Problem:
    surface = _rosenbrock if function == 2 else _foxholes
    k1, k2 = _candidates(function, axis)
    values = surface(axis[k1], axis[k2])
    best = [k[values == values.min()] for k in (k1, k2)]
    optima = np.hstack([from_integers(gray_code(k) if gray else k, width) for k in best])

    def fitness(genomes: Genomes) -> np.ndarray:
        return surface(axis[integers(genomes[:, :width], gray)], axis[integers(genomes[:, width:], gray)])

    return with_known_optima(fitness, optima, minimize=True, field=width)


@built_in
def dejong(
    function: Literal[1, 2, 3, 4, 5] = 2,
    bits: int = 24,
    coding: Literal["binary", "gray"] = "binary",
    decoding: Literal["half-open", "closed"] = "half-open",
) -> Problem:
    """De Jong's functions, minimised.

    Each variable takes m bits that encode an integer k, and x = −a + 2ak / 2^m (half-open) or / (2^m − 1)
    (closed).
    F1 = Σ x², 3 variables, a = 5.12; optimum at 0. F2 = 100(x₁² − x₂)² + (1 − x₁)², a = 2.048; optima at
    the best grid points, two of them at 16 bits. F3 = Σ ⌊x⌋, 5 variables, a = 5.12; optimal where all
    x < −5. F4 = Σ i·xᵢ⁴ + N(0, 1), 30 variables, a = 1.28; optimum at 0. F5 is Shekel's 25 foxholes,
    a = 65.536; optimum near (−32, −32).
    Source: De Jong (1975); Goldberg (1989). Read in secondary sources. The half-open decoding was chosen
    because it gives the printed r of F2 and F3; none is printed for the others.
    """
    variables, limit, widest = SHAPES[function]
    width = bits // variables
    require(
        bits % variables == 0 and 2 <= width <= widest,
        f"bits must be a multiple of {variables} from {2 * variables} to {widest * variables}, not {bits}",
    )
    steps = 2**width - 1 if decoding == "closed" else 2**width
    k = np.arange(2**width)
    axis = limit * (2 * k - steps) / steps
    if variables == 2:
        return _of_two_variables(function, axis, width, coding == "gray")

    # The others are sums of a term for each variable, whose table is in the order of the genome's bits.
    x = axis / 1000
    if coding == "gray":
        x = x[gray_code(k).argsort()]
    if function == 4:
        terms = [Problem.from_table(i * np.square(x * x), minimize=True) for i in range(1, 31)]
        return concatenation(terms, width, noise=1.0)
    term = Problem.from_table(x * x if function == 1 else np.floor(x), minimize=True)
    return concatenation([term] * variables, width)
