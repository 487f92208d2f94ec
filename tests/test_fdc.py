import gc
import math
import tracemalloc
import weakref

import ioh
import numpy as np
import pytest
from helpers import brute_distance, every_genome
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import fdclab
from fdclab import Problem, fdc
from fdclab.landscape.correlation import correlation
from fdclab.spaces.hamming import distances_on_grid, nearest
from fdclab.toolkit.cautions import cautions

METHODS = ["pearson", "spearman", "weighted"]


@st.composite
def tables(draw):
    """Small whole numbers, so that ties and several optima are common."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    values = rng.integers(0, draw(st.sampled_from([3, 10, 1000])), 2 ** draw(st.integers(3, 11))).astype(
        float
    )
    assume(np.ptp(values))
    return values


def r(values, method="pearson", **options):
    return pytest.approx(fdc(Problem.from_table(values, **options), method).r, abs=1e-9, nan_ok=True)


@given(tables(), st.floats(1e-3, 1e6), st.floats(-1e3, 1e3), st.sampled_from(METHODS))
def test_r_ignores_a_positive_affine_change_and_the_direction(values, scale, shift, method):
    assert fdc(Problem.from_table(scale * values + shift), method).r == r(values, method)
    assert fdc(Problem.from_table(-values, minimize=True), method).r == r(values, method)


@given(tables(), st.randoms(use_true_random=False), st.sampled_from(METHODS))
def test_r_ignores_the_order_of_loci_and_xor_with_a_constant(values, random, method):
    bits = len(values).bit_length() - 1
    permuted = values.reshape((2,) * bits).transpose(random.sample(range(bits), bits)).ravel()
    shifted = values[np.arange(len(values)) ^ random.randrange(len(values))]
    assert fdc(Problem.from_table(permuted), method).r == r(values, method)
    assert fdc(Problem.from_table(shifted), method).r == r(values, method)


@given(tables())
def test_distance_is_to_the_nearest_optimum_and_zero_exactly_there(values):
    space, distance = (
        every_genome((2,) * (len(values).bit_length() - 1)),
        fdc(Problem.from_table(values)).distribution.distance,
    )
    assert ((distance == 0) == (values == values.max())).all()
    assert (distance == brute_distance(space, space[values == values.max()])).all()


def test_each_method_matches_its_definition():
    problem = fdclab.problem("mr:target=95")
    cost, distance = problem.table, np.bitwise_count(np.arange(256) ^ 95).astype(float)
    others = distance > 0
    weighted = stats.pearsonr(stats.rankdata(cost[others]) ** -0.5, np.log(distance[others])).statistic
    assert fdc(problem, "spearman").r == pytest.approx(-stats.spearmanr(cost, distance).statistic)
    assert fdc(problem, "weighted").r == pytest.approx(weighted)


@pytest.mark.parametrize(
    ("symbols", "loci", "count"), [(2, 70, 300), (20, 9, 700), (4, 301, 40), (4, 7, 2000)]
)
def test_distance_to_many_optima_matches_brute_force(symbols, loci, count):
    points = np.random.default_rng(loci).integers(0, symbols, (3000, loci), np.uint8)
    assert (nearest(points, points[:count]) == brute_distance(points, points[:count])).all()


def test_distances_on_a_grid_of_mixed_alphabets():
    space = every_genome(alphabet := (3, 1, 20, 2, 5, 4, 2))
    marked = np.random.default_rng(0).random(len(space)) < 0.002
    assert (distances_on_grid(marked, alphabet) == brute_distance(space, space[marked])).all()


def test_rounding_error_does_not_break_a_tie_but_close_values_stay_apart():
    two_peaks = abs(np.bitwise_count(np.arange(256)) - 4.0)
    two_peaks[0] += 1e-12
    assert fdc(Problem.from_table(two_peaks)).r == pytest.approx(-1)
    assert (
        Problem.from_table(1e-20 * np.arange(256)).optima.count
        == Problem.from_table(1e13 + np.arange(256)).optima.count
        == 1
    )


def test_the_protocol_samples_above_twelve_bits_but_uses_a_table_whole():
    small, large = (fdc(fdclab.problem(f"trap:bits={bits}")) for bits in (12, 16))
    assert (small.points, small.exact, small.low) == (4096, True, small.r)
    assert (large.points, large.exact, round(large.exact_r, 4)) == (4000, False, 0.9477)
    assert fdc(Problem.from_table(fdclab.problem("trap:bits=16").table)).r == pytest.approx(large.exact_r)


@pytest.mark.parametrize(
    ("spec", "method"),
    [("twomax:bits=16", "pearson"), ("mix:bits=15", "pearson"), ("mix:bits=15", "spearman")],
)
def test_the_interval_covers_the_true_r_as_often_as_it_says(spec, method):
    problem = fdclab.problem(spec)
    true = fdc(problem, method, samples=problem.space.size).r
    results = [fdc(problem, method, seed=seed) for seed in range(400)]
    assert 0.92 < np.mean([result.low <= true <= result.high for result in results]) < 0.985


def test_a_sampled_weighted_r_gets_no_interval():
    problem = fdclab.problem("twomax:bits=16")
    whole = fdc(problem, "weighted", samples=2**16)
    sampled = fdc(problem, "weighted", samples=200)
    assert (whole.low, math.isnan(sampled.low)) == (whole.r, True)


@pytest.mark.parametrize("method", ["pearson", "spearman"])
def test_ones_own_pairs_follow_the_same_sign_and_get_no_class(method):
    rng = np.random.default_rng(0)
    distance = rng.integers(0, 30, 200)
    length = distance + rng.normal(0, 9, 200)
    expected = getattr(stats, f"{method}r")(length, distance).statistic
    result = fdclab.correlate(list(length), distance, minimize=True, method=method)
    assert (result.r, result.difficulty) == (pytest.approx(-expected), None)
    assert result.low < result.r < result.high < 0 < fdclab.correlate(length, distance).r


@pytest.mark.parametrize(
    ("fitness", "distance", "message"),
    [([1, 2, 3], [1, 2], "one length"), ([1, np.nan], [1, 2], "pair 1"), ([1, 2], [-1, 2], "pair 0")],
)
def test_bad_pairs_are_refused(fitness, distance, message):
    with pytest.raises(fdclab.InputError, match=message):
        fdclab.correlate(fitness, distance)


def test_an_ioh_problem_works_as_it_is():
    result = fdc(Problem.from_function(ioh.get_problem("IsingRing", 1, 10, ioh.ProblemClass.PBO)))
    assert (result.points, result.best, result.genotypes) == (1024, 10, ["0" * 10, "1" * 10])


def test_a_function_cannot_overflow_or_change_the_population():
    def vandal(x):
        value = x[0] - x[1] + 300 * x.sum()
        x[:] = 0
        return value

    problem = Problem.from_function(vandal, bits=6)
    assert problem.table[0b010000] == 299
    large = Problem.from_function(vandal, bits=30)
    runs = fdclab.EliteGA().run(large, 3)
    assert (runs.best > 6000).all()
    assert (large.evaluate(runs.genotypes) == runs.best).all()


def test_gray_coding_a_large_space_does_not_list_it():
    problem = fdclab.problem("onemax:bits=30")
    tracemalloc.start()
    result = fdc(problem.gray_coded())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (result.genotypes, peak < 2**24) == (["1" * 30], True)


def test_a_near_tie_counts_its_runners_up():
    ones = np.bitwise_count(np.arange(256))
    values = np.select([ones == 8, ones == 2], [10, 9.9], abs(ones - 4.0))
    assert "28 runners-up are" in " ".join(cautions(fdc(Problem.from_table(values))))


def test_a_near_tie_that_may_be_rounding_is_flagged_even_within_one_class():
    values = np.bitwise_count(np.arange(256)).astype(float)
    values[0b11111000] = 8 - 1e-7
    assert "A near-tie" in " ".join(cautions(fdc(Problem.from_table(values))))


def test_constant_fitness_is_undefined_and_never_zero():
    for result in fdc(Problem.from_table(np.full(2**18, 0.1))), fdc(fdclab.problem("needle:noise=0")):
        assert math.isnan(result.r)
        assert result.difficulty == "undefined"


def test_r_survives_very_large_and_very_small_values():
    distance = np.bitwise_count(np.arange(256))
    for fitness in (1e15 - distance, -1e200 * distance, -1e-200 * distance):
        assert correlation(fitness, distance, minimize=False) == pytest.approx(-1)


def test_a_large_table_needs_a_copy_and_four_bytes_a_point():
    values = np.random.default_rng(0).integers(0, 1000, 2**21).astype(float)
    tracemalloc.start()
    fdc(Problem.from_table(values))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak <= 12 * len(values)


@pytest.mark.parametrize("make", [lambda: fdclab.problem("srd"), lambda: Problem.from_function(sum, bits=8)])
def test_a_problem_frees_its_memory_without_the_garbage_collector(make):
    """The workflow seldom collects garbage, and goes through thousands of problems in a job."""

    def used():
        problem = make()
        fdc(problem)
        fdclab.EliteGA().run(problem, runs=10)
        return [weakref.ref(problem.settled.table), weakref.ref(problem.objective)]

    used()  # compiling leaves garbage of its own
    gc.disable()
    try:
        assert [reference() for reference in used()] == [None, None]
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("spec", "warning"),
    [
        ("long-path:bits=12", "extreme points"),
        ("long-path:bits=40", "sample misleads"),
        ("dejong:bits=12,coding=gray", "near-tie"),
    ],
)
def test_cautions_flag_a_poor_summary(spec, warning):
    assert warning in " ".join(cautions(fdc(fdclab.problem(spec))))


@pytest.mark.parametrize(
    "spec", ["onemax:bits=10", "onemax:bits=64", "srd:target=0", "trap:bits=12", "nk:k=0"]
)
def test_plain_landscapes_get_no_caution(spec):
    assert cautions(fdc(fdclab.problem(spec))) == []
