import os

import matplotlib as mpl
import numpy as np
import pytest
from helpers import command
from matplotlib.collections import PathCollection, QuadMesh
from matplotlib.figure import Figure

import fdclab
from fdclab import InputError, Problem

mpl.use("agg")


def plotted(what, **options):
    ax = fdclab.plot(what, Figure(layout="constrained").subplots(), **options)
    ax.figure.draw_without_rendering()
    return ax


def dots(ax):
    return next(c for c in ax.collections if isinstance(c, PathCollection)).get_offsets()


def line(ax, label):
    return next(line for line in ax.lines if line.get_label() == label).get_xydata()


@pytest.fixture(scope="module")
def large():
    values = np.bitwise_count(np.arange(2**17)) + np.random.default_rng(0).normal(0, 1, 2**17)
    values[-1] = 25
    return fdclab.fdc(Problem.from_table(values))


def test_a_large_table_shows_every_point_once_and_the_optimums_neighbours_one_by_one(large):
    ax, points = plotted(large), large.distribution
    shaded = np.nansum(next(c for c in ax.collections if isinstance(c, QuadMesh)).get_array())
    assert shaded + len(dots(ax)) == 2**17 > 20 * len(dots(ax))
    near = dots(ax)[dots(ax)[:, 0].round() == 1]
    assert sorted(near[:, 1]) == sorted(points.fitness[points.distance == 1])


def test_the_line_joins_the_means_and_the_star_is_the_optimum(large):
    ax, points = plotted(large), large.distribution
    means = [(d, points.fitness[points.distance == d].mean()) for d in range(18)]
    assert line(ax, "mean") == pytest.approx(np.array(means))
    assert line(ax, "optimum").tolist() == [[0, 25]]


@pytest.mark.parametrize("spec", ["trap:bits=10", "srd:target=127", "onemax:bits=14"])
@pytest.mark.parametrize("size", [8, 14])
def test_text_follows_the_font_size_and_neither_hides_a_point_nor_leaves_the_figure(spec, size):
    with mpl.rc_context({"font.size": size}):
        result = fdclab.fdc(fdclab.problem(spec), samples=2**14)
        ax = plotted(result, title="Mine")
    top = ax.transData.transform((0, result.distribution.fitness.max()))[1]
    assert ax.xaxis.label.get_size() == size
    assert ax.get_legend().get_window_extent().y0 > top
    assert all(ax.figure.bbox.contains(*corner) for corner in ax.get_tightbbox().corners())


@pytest.mark.parametrize(
    ("spec", "options", "label"),
    [
        ("tsp:cities=15", {"points": "local-optima"}, "Adjacency distance to the best found"),
        ("onemax:bits=6", {"reference": "010101"}, "Hamming distance to the reference"),
        ("onemax:bits=6", {"distance": lambda a, b: np.linalg.norm(a - b)}, "Distance to the optimum"),
        ("needle:noise=0", {}, "Hamming distance to the optimum"),
    ],
)
def test_the_axis_says_what_distance_is_measured_to(spec, options, label):
    assert plotted(fdclab.problem(spec), **options).get_xlabel() == label


def test_ones_own_pairs_are_drawn_where_they_are_under_a_literal_title():
    pairs = fdclab.correlate([3e-20, 2e-20, 1e-20], [0.5, 1.5, 2.5])
    ax = plotted(pairs, title="$5^ or $6")
    assert dots(ax).tolist() == [[0.5, 3e-20], [1.5, 2e-20], [2.5, 1e-20]]
    assert ax.get_title() == "$5^ or $6"
    with pytest.raises(InputError, match="go with a problem"):
        plotted(pairs, samples=10)


def test_without_axes_it_makes_its_own():
    from matplotlib import pyplot

    ax = fdclab.plot(fdclab.problem("onemax:bits=4"))
    assert (ax, ax.get_title()) == (pyplot.gca(), "r = −1.00")
    pyplot.close()


@pytest.mark.parametrize("kind", ["svg", "pdf"])
def test_a_file_is_the_same_on_every_run(tmp_path, kind):
    for run in "12":
        another_day = os.environ | {"SOURCE_DATE_EPOCH": run * 9, "PYTHONHASHSEED": run}
        command("fdc", "mix", "--samples", 9000, "--plot", tmp_path / f"{run}.{kind}", env=another_day)
    assert (tmp_path / f"1.{kind}").read_bytes() == (tmp_path / f"2.{kind}").read_bytes()
