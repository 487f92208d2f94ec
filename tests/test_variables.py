"""Tables of numeric and mixed variables, against distances that are worked out directly."""

import itertools
import json

import numpy as np
import pandas as pd
import pytest

import fdclab
from fdclab import fdc, read_table
from fdclab.toolkit.cli import commands

RNG = np.random.default_rng(7)
X = RNG.uniform(-4, 12, (80, 3)).round(2)
Y = ((X - 2) ** 2).sum(axis=1).round(4)
SAMPLE = pd.DataFrame(X).add_prefix("x").assign(fitness=Y)
NORMS = {"euclidean": 2, "manhattan": 1, "hamming": 0}

SEARCH = pd.DataFrame(
    itertools.product([0.001, 0.1, 1, 100], ["3", "9", "27", "None"], ["gini", "logLoss"], [5, 10, 40]),
    columns=["param_alpha", "param_depth", "param_rule", "param_leaves"],
)
SEARCH = SEARCH.assign(seconds=RNG.random(len(SEARCH)), accuracy=RNG.random(len(SEARCH)))
OPTIONS = {"genotype": "param_*", "fitness": "accuracy", "log": "param_alpha"}


def r_to(targets, norm, points=X, fitness=-Y):
    distance = np.min([np.linalg.norm(points - target, norm, axis=1) for target in targets], axis=0)
    return pytest.approx(np.corrcoef(fitness, distance)[0, 1])


def gower(alpha, depth, rule, leaves):
    numbers = abs(np.log10(SEARCH.param_alpha / alpha)) / 5 + abs(SEARCH.param_leaves - leaves) / 35
    return (numbers + (SEARCH.param_depth != depth) + (SEARCH.param_rule != rule)) / 4


@pytest.mark.parametrize("distance", NORMS)
@pytest.mark.parametrize("style", [{}, {"sep": ";", "decimal": ","}, {"sep": " ", "float_format": "%.18e"}])
def test_a_sample_is_measured_to_its_best_row(tmp_path, distance, style):
    SAMPLE.to_csv(tmp_path / "sample.txt", index=False, **style)
    for source in (SAMPLE, tmp_path / "sample.txt"):
        result = fdc(read_table(source, minimize=True), distance=distance)
        assert (result.r, result.to_best_seen) == (r_to([X[Y.argmin()]], NORMS[distance]), True)


def test_numbers_get_no_distance_unasked():
    grid = pd.DataFrame(itertools.product(range(1, 13), repeat=2), columns=["depth", "width"])
    for table in (read_table(SAMPLE), read_table(grid.assign(fitness=np.sin(np.arange(144))))):
        with pytest.raises(fdclab.InputError, match=r"holds numbers.*--distance"):
            fdc(table)


def test_a_real_column_beside_numbered_ones_is_asked_about():
    with pytest.raises(fdclab.InputError, match=r"'heat'.*--genotype"):
        read_table(SAMPLE.assign(heat=Y[::-1]))


def test_an_optimum_or_a_reference_need_not_be_a_row():
    for point in ("2,2,2", [2.0, 2.0, 2.0]):
        assert fdc(read_table(SAMPLE, True, [point]), distance="euclidean").r == r_to([2], 2)
    assert fdc(read_table(SAMPLE, True), distance="manhattan", reference="-1,0.5,3e1").r == r_to(
        [[-1, 0.5, 30]], 1
    )
    with pytest.raises(fdclab.InputError, match="another point"):
        read_table(SAMPLE, True, [X[Y.argmax()]])
    with pytest.raises(fdclab.InputError, match="3 values"):
        read_table(SAMPLE, True, ["222"])


@pytest.mark.parametrize("distance", NORMS)
@pytest.mark.parametrize("ties", [3, 70])
def test_distance_is_to_the_nearest_of_tied_rows(distance, ties):
    capped = -Y.clip(np.sort(Y)[ties - 1])
    result = fdc(read_table(SAMPLE.assign(fitness=capped)), distance=distance)
    assert result.r == r_to(X[capped == capped.max()], NORMS[distance], fitness=capped)


def test_gower_over_logarithms_numbers_and_categories(tmp_path):
    best = SEARCH.iloc[SEARCH.accuracy.argmax(), :4]
    result = fdc(read_table(SEARCH, **OPTIONS), distance="gower", reference="10,None,gini,7")
    assert np.sort(result.distribution.distance) == pytest.approx(np.sort(gower(10, "None", "gini", 7)))

    SEARCH.replace("None", "").to_csv(tmp_path / "search.csv")
    found = json.loads(
        commands.fdc(source=str(tmp_path / "search.csv"), distance="gower", json=True, **OPTIONS)
    )
    assert found["r"] == pytest.approx(np.corrcoef(SEARCH.accuracy, gower(*best))[0, 1])
    assert (found["distance"], found["genotypes"][0].split(",")[2]) == ("gower", best.param_rule)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "euclidean needs numbers, but .* has words or blanks"),
        ({"log": "param_depth"}, "variable 2 has a value with no logarithm"),
        ({"log": "seconds"}, "unknown column 'seconds'"),
        ({"optima": ["0,3,gini,5"]}, "no logarithm"),
        ({"genotype": ["param_alpha", "param_leaves"]}, "differ in 'param_depth'"),
    ],
)
def test_what_has_no_euclidean_distance_is_named(options, message):
    with pytest.raises(fdclab.InputError, match=message):
        fdc(read_table(SEARCH, **OPTIONS | options), distance="euclidean")


def test_a_users_distance_receives_the_values():
    def euclidean(a, b):
        return np.linalg.norm(a - b)

    assert fdc(read_table(SAMPLE, True), distance=euclidean).r == r_to([X[Y.argmin()]], 2)
    levels = np.array(list(itertools.product([9, 10], [-1, 0.5], [0, 1])))
    two_levels = read_table(pd.DataFrame(levels).add_prefix("x").assign(fitness=Y[:8]))
    for distance in (euclidean, "euclidean"):
        assert fdc(two_levels, distance=distance).r == r_to([levels[Y[:8].argmax()]], 2, levels, Y[:8])
    assert two_levels.space.is_bit_strings

    seen = set()
    fdc(read_table(SEARCH, **OPTIONS | {"log": ()}), distance=lambda a, b: seen.add(tuple(a)) or 1)
    assert seen == set(SEARCH.iloc[:, :4].itertuples(index=False, name=None))


@pytest.mark.parametrize("rows", [8, 6], ids=["complete", "partial"])
def test_columns_of_two_numbers_take_only_those_in_a_given_point(rows):
    levels = np.array(list(itertools.product([9, 10], [-1, 0.5], [0, 1])))[:rows]
    table = read_table(pd.DataFrame(levels).add_prefix("x").assign(fitness=Y[:rows]))
    right = r_to([[10, 0.5, 1]], 2, levels, Y[:rows])
    assert fdc(table, distance="euclidean", reference="10,0.50,1.0").r == right
    with pytest.raises(fdclab.InputError, match=r"no row has '9\.25' at locus 1"):
        fdc(table, distance="euclidean", reference="9.25,0.5,1")


def test_one_variable_is_a_number_and_not_a_string_of_digits():
    sizes = np.array([[10], [20], [35], [64], [80]])
    table = read_table(pd.DataFrame({"size": sizes[:, 0], "fitness": Y[:5]}), genotype="size")
    result = fdc(table, distance="manhattan")
    assert (result.r, result.exact) == (r_to([sizes[Y[:5].argmax()]], 1, sizes, Y[:5]), False)


def test_the_neighbours_in_a_grid_are_the_rows_that_differ_in_one_column():
    space = read_table(SEARCH.sample(60, random_state=1), **OPTIONS).space
    for row, degree in zip(space.rows, space.degrees(space.rows), strict=True):
        found = space.moved(np.tile(row, (degree, 1)), np.arange(degree))
        assert sorted(found.tolist()) == sorted(space.rows[(space.rows != row).sum(axis=1) == 1].tolist())


def test_a_word_among_the_first_numbers_does_not_make_a_header(tmp_path):
    frame = pd.DataFrame({"C": X[:, 0], "gamma": ["auto"] * 9 + ["0.1"] * 71, "loss": Y})
    frame.to_csv(tmp_path / "runs.csv", index=False)
    options = {"genotype": "[Cg]*", "minimize": True}
    found = [
        fdc(read_table(source, **options), distance="gower") for source in (frame, tmp_path / "runs.csv")
    ]
    assert (found[1].r, found[1].points) == (found[0].r, 80)


def test_a_category_called_mean_is_no_closing_total(tmp_path):
    frame = pd.DataFrame({"pooling": ["max", "sum", "mean", "median"] * 20, "rate": Y, "loss": X[:, 0]})
    frame.to_csv(tmp_path / "runs.csv", index=False)
    assert read_table(tmp_path / "runs.csv", genotype=["pooling", "rate"]).space.size == 80
    frame.assign(pooling=["max"] * 79 + ["mean"]).to_csv(tmp_path / "runs.csv", index=False)
    assert read_table(tmp_path / "runs.csv", genotype=["pooling", "rate"]).space.size == 80


def test_a_repeated_word_is_a_category_and_one_unlike_the_others_is_a_total(tmp_path):
    (tmp_path / "runs.csv").write_text("norm,k,fitness\nL2,1,1\nL2,2,2\nsum,1,9\nsum,2,7\nTotal,6,19\n")
    result = fdc(read_table(tmp_path / "runs.csv", genotype=["norm", "k"]), distance="gower")
    assert (result.points, result.genotypes) == (4, ["sum,1"])


def test_a_row_may_be_longer_than_the_csv_modules_limit_on_a_cell(tmp_path):
    points = RNG.random((3, 700))
    pd.DataFrame(points).add_prefix("x").assign(fitness=Y[:3]).to_csv(
        tmp_path / "wide.csv", float_format="%.200f"
    )
    result = fdc(read_table(tmp_path / "wide.csv"), distance="euclidean")
    assert result.r == r_to([points[Y[:3].argmax()]], 2, points, Y[:3])
