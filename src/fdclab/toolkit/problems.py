"""Built-in problems that are in neither paper. Importing this module adds them to the catalogue."""

from typing import Any, Literal

import numpy as np

from ..core.objectives import Objective
from ..core.problem import Problem, with_listed_optima
from ..errors import require_integer
from ..problems.builders import MAX_RANDOM_BITS, built_in, with_known_optima
from ..problems.translated import translate
from ..spaces.genomes import Genomes, OverGenomes, ones
from ..spaces.strings import MAX_BITS, Strings
from ..streams import generator
from .permutations import Permutations, TourLength, Tours

MAX_LISTED_ITEMS = 9
MAX_ITEMS = 500


def _draws(name: str, bits: int, seed: int) -> np.random.Generator:
    require_integer("bits", bits, 3, MAX_RANDOM_BITS)
    return generator(seed, name)


def _on_bits(bits: int, fitness: OverGenomes, minimize: bool = False) -> Problem:
    objective = Objective(lambda genomes: fitness(genomes.astype(float)), minimize)
    return with_listed_optima(Problem("", Strings.of_bits(bits), objective))


def _on_permutations(items: int, cost: Any) -> Problem:
    problem = Problem("", Permutations.of(items), Objective(cost, minimize=True))
    if items > MAX_LISTED_ITEMS:
        return problem
    return Problem.from_values("", problem.space, problem.table, minimize=True)


@built_in
def maxsat(bits: int = 10, seed: int = 0) -> Problem:
    """Random MAX-3-SAT, maximised.

    f counts the satisfied clauses among 5n, each of three distinct variables with random signs.
    Source: defined here.
    """
    rng = _draws("maxsat", bits, seed)
    in_clause = rng.permuted(np.tile(np.arange(bits) < 3, (5 * bits, 1)), axis=1)
    signs = in_clause * rng.choice([-1.0, 1], in_clause.shape)
    # As ±1, a clause's three literals add up to -3 only if all are false.
    return _on_bits(bits, lambda x: np.sum((2 * x - 1) @ signs.T > -3, axis=1, dtype=float))


@built_in
def spin_glass(bits: int = 10, seed: int = 0) -> Problem:
    """A spin glass in a random field, minimised.

    With spins s = ±1, f = Σ h(i) s(i) + Σ J(i, j) s(i) s(j) over pairs. Each h and J is a uniform whole
    number from −100 to 100.
    Source: defined here.
    """
    rng = _draws("spin-glass", bits, seed)
    field = rng.integers(-100, 101, bits)
    couplings = np.triu(rng.integers(-100, 101, (bits, bits)), 1)
    return _on_bits(
        bits, lambda x: np.sum(((2 * x - 1) @ couplings + field) * (2 * x - 1), axis=1), minimize=True
    )


@built_in
def knapsack(bits: int = 10, seed: int = 0) -> Problem:
    """The 0-1 knapsack problem, maximised.

    Weights and values are uniform from 1 to 1000, and the sack holds half of the total weight. f is the value
    packed, or minus the excess weight if there is any.
    Source: defined here.
    """
    weights, values = _draws("knapsack", bits, seed).integers(1, 1001, (2, bits))

    def fitness(x: Genomes) -> np.ndarray:
        room = weights.sum() // 2 - x @ weights
        return np.where(room < 0, room, x @ values)

    return _on_bits(bits, fitness)


@built_in
def partition(bits: int = 10, seed: int = 0) -> Problem:
    """Number partitioning, minimised.

    f is the difference between the sums of two parts of n + 1 numbers, which are uniform from 1 to 10⁶. Each
    bit places one number, and the last number's place is fixed.
    Source: defined here.
    """
    numbers = _draws("partition", bits, seed).integers(1, 10**6 + 1, bits + 1)
    return _on_bits(bits, lambda x: abs((2 * x - 1) @ numbers[:-1] + numbers[-1]), minimize=True)


@built_in
def peaks(bits: int = 10, seed: int = 0) -> Problem:
    """From two to eight cones at random points, maximised.

    f is the most, over the cones, of height − slope × Hamming distance to the summit. Heights are uniform
    from 900 to 1000, and slopes from 20 to 200.
    Source: defined here.
    """
    rng = _draws("peaks", bits, seed)
    count = rng.integers(2, 9)
    summits = rng.integers(0, 2, (bits, count))
    heights = rng.integers(900, 1001, count)
    slopes = rng.integers(20, 201, count)
    return _on_bits(
        bits, lambda x: np.max(heights - slopes * (x @ (1 - summits) + (1 - x) @ summits), axis=1)
    )


@built_in
def ordering(items: int = 8, seed: int = 0) -> Problem:
    """A random linear ordering problem, on permutations, minimised.

    f adds up the cost of putting a before b, for every such pair. Costs are uniform from 0 to 999.
    Source: defined here.
    """
    require_integer("items", items, 3, MAX_ITEMS)
    costs = generator(seed, "ordering").integers(0, 1000, (items, items))
    return _on_permutations(
        items, lambda p: sum(costs[p[:, [i]], p[:, i + 1 :]].sum(1, float) for i in range(items))
    )


@built_in
def assignment(items: int = 8, seed: int = 0) -> Problem:
    """A random quadratic assignment problem, on permutations, minimised.

    With item p(i) at place i, f = Σ length(i, j) × flow(p(i), p(j)). Both are uniform from 0 to 99.
    Source: defined here.
    """
    require_integer("items", items, 3, MAX_ITEMS)
    lengths, flows = generator(seed, "assignment").integers(0, 100, (2, items, items)).astype(float)
    return _on_permutations(items, lambda p: sum(flows[p[:, [i]], p] @ lengths[i] for i in range(items)))


@built_in
def tsp(cities: int = 50, seed: int = 0) -> Problem:
    """A random travelling salesman problem, minimised.

    The cities are uniform in a square of side 10⁶, and f is the length of a closed tour, with each edge
    rounded to a whole number. The optimum is found by listing up to ten cities, and is unknown above that.
    Source: defined here.
    """
    space = Tours.of(cities)
    x, y = 10**6 * generator(seed, "tsp").random((2, cities))
    weights = np.rint(np.hypot(x - x[:, None], y - y[:, None]))
    return with_listed_optima(Problem("", space, TourLength.between(weights)))


@built_in
def altenberg(bits: int = 20) -> Problem:
    """Altenberg's counterexample, maximised.

    With u ones and s switches between 0 and 1, f = max(0, 1 − ns / (2u(n − u))). All ones scores 0.
    Optimum: all zeros, which scores 1.
    Source: reconstructed from the abstract of Altenberg (1997); his formula was not seen.
    """
    require_integer("bits", bits, 3, MAX_BITS)

    def fitness(genomes: Genomes) -> np.ndarray:
        u = ones(genomes)
        switches = ones(genomes[:, 1:] ^ genomes[:, :-1])
        return np.maximum(0, 1 - bits * switches / np.maximum(1, 2 * u * (bits - u))) * (u < bits)

    return with_known_optima(fitness, np.zeros((1, bits), np.uint8))


SHAPES = {
    "linear": lambda d: d,
    # The small addition keeps an exact power from being rounded down.
    "logarithmic": lambda d: np.floor(2 * np.log2(1 + d) + 1e-9),
    "sawtooth": lambda d: d // 7 + 6 * (d % 7),
    "griewank": lambda d: np.ceil(d * d / 200 + 25 * (1 - np.cos(d / 3))),
    "ackley": lambda d: np.ceil(100 * (1 - np.exp(-d / 40)) + 10 * (1 - np.cos(2 * d))),
}


@built_in
def translated(
    shape: Literal["linear", "logarithmic", "sawtooth", "griewank", "ackley"] = "linear",
    bits: int = 8,
    target: int = 0,
    coding: Literal["binary", "gray"] = "binary",
) -> Problem:
    """Two smooth and three rugged functions of d = |x − t|, minimised.

    linear: d. logarithmic: ⌊2 log₂(1 + d)⌋. sawtooth: ⌊d/7⌋ + 6(d mod 7). griewank: ⌈d²/200 +
    25(1 − cos(d/3))⌉. ackley: ⌈100(1 − exp(−d/40)) + 10(1 − cos 2d)⌉. Optimum: x = t.
    Source: defined here; the last two are loosely modelled on the functions of those names.
    """
    return translate(SHAPES[shape], bits, target, coding)


@built_in
def ridge(bits: int = 16) -> Problem:
    """A ridge: misleading by its r, yet easy for a hill climber.

    f = n + u on strings of the form 1...10...0, else n − u. Optimum: all ones.
    Source: after Quick, Rayward-Smith & Smith (1998), which was not seen. In neither replicated paper.
    """
    require_integer("bits", bits, 2, MAX_BITS)

    def fitness(genomes: Genomes) -> np.ndarray:
        on_ridge = (genomes[:, 1:] <= genomes[:, :-1]).all(axis=1)
        return bits + np.where(on_ridge, 1.0, -1.0) * ones(genomes)

    return with_known_optima(fitness, np.ones((1, bits), np.uint8))
