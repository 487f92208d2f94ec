from itertools import product

import numpy as np
import pytest
from scipy.stats import rankdata

from fdclab import EliteGA, GenerationalGA, InputError, Problem, hit_chance, problem

BITS = 5


def masks(operator):
    """Every equally likely choice of the loci that come from the second parent."""
    low = [2**cut - 1 for cut in range(BITS)]
    return {"uniform": range(2**BITS), "one-point": low[1:], "two-point": [a ^ b for a in low for b in low]}[
        operator
    ]


def by_brute_force(values, size, crossed, mutation, operator):
    optimal, points = values == values.max(), np.arange(2**BITS)
    weights = np.zeros(2**BITS)
    weights[~optimal] = 1 / (rankdata(-values[~optimal]) + size)
    weights /= weights.sum()
    wrong = np.bitwise_count(points[:, None] ^ points[optimal]).astype(int)
    mutates_to_optimum = (mutation**wrong * (1 - mutation) ** (BITS - wrong)).sum(axis=1)
    total = 0
    for a, b in product(points, points):
        children = [a & ~mask | b & mask for mask in masks(operator)]
        mixed = crossed * mutates_to_optimum[children].mean() + (1 - crossed) * mutates_to_optimum[a]
        total += weights[a] * weights[b] * mixed
    return total


@pytest.mark.parametrize("operator", ["uniform", "one-point", "two-point"])
@pytest.mark.parametrize("optima", [1, 3, 22])
def test_it_matches_breeding_every_pair(operator, optima):
    rng = np.random.default_rng(optima)
    values = rng.integers(0, 6, 2**BITS).astype(float)
    values[rng.choice(2**BITS, optima, replace=False)] = 9
    elite = EliteGA(elite=7, mutation=0.05, operator=operator)
    generational = GenerationalGA(population=12, crossover=0.6, mutation=0.02, operator=operator)
    assert hit_chance(Problem.from_table(values), elite) == pytest.approx(
        by_brute_force(values, 7, 1, 0.05, operator)
    )
    assert hit_chance(Problem.from_table(-values, minimize=True), generational) == pytest.approx(
        by_brute_force(values, 12, 0.6, 0.02, operator)
    )


def test_only_the_order_of_fitness_matters():
    values = np.random.default_rng(1).random(256)
    assert hit_chance(Problem.from_table(values)) == hit_chance(
        Problem.from_table(np.exp(40 * values) * 1e-20)
    )


def test_mutating_at_one_half_is_random_search():
    assert hit_chance(problem("trap:bits=10"), EliteGA(mutation=0.5)) == pytest.approx(2**-10)


@pytest.mark.parametrize(
    ("spec", "cause"), [("onemax:bits=40", "too many to list"), ("tsp:cities=6", "bit strings")]
)
def test_a_space_that_it_cannot_list_is_refused(spec, cause):
    with pytest.raises(InputError, match=cause):
        hit_chance(problem(spec))
