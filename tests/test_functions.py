"""A user's function: which of its values tie, how often it is called, and how its file is loaded."""

import json
import os
import py_compile
import sys
from pathlib import Path

import ioh
import numpy as np
import pytest
from helpers import brute_distance, command, every_genome, run

import fdclab
from fdclab import InputError, Problem, fdc
from fdclab.toolkit.cautions import cautions
from fdclab.toolkit.optima import with_given_optima

BITS = 11
SPACE = every_genome((2,) * BITS).astype(int)
ONES = SPACE.sum(axis=1)


def instance(seed, top=60):
    """Whole weights and a sum of some of them, which say exactly which points tie."""
    weights = np.random.default_rng(seed).integers(1, top, BITS)
    return weights, weights[:5].sum()


def summed(weights, kind=float):
    """One item after another, as a loop would."""
    return (SPACE * weights.astype(kind)).astype(kind).cumsum(axis=1, dtype=kind)[:, -1]


def optima_of(values, minimize=True):
    places = 2 ** np.arange(BITS)[::-1]
    problem = Problem.from_function(lambda rows: values[rows @ places], BITS, minimize, vectorized=True)
    return np.flatnonzero(fdc(problem).distribution.distance == 0).tolist()


ROUNDED = {
    "zero": lambda w, t: abs(summed(w / 10) - t / 10),
    "squared": lambda w, t: (summed(w / 10) - t / 10) ** 2,
    "relative": lambda w, t: abs(summed(w / 10) / (t / 10) - 1),
    "tiny": lambda w, t: abs(summed(w / 10) - t / 10) * 1e-30,
    "large": lambda w, t: abs(summed(w * 1234567.1) - t * 1234567.1),
    "offset": lambda w, t: abs(summed(w / 10) - t / 10) + 3.7,
    "large offset": lambda w, t: abs(summed(w / 10 + 1e6) - 1e6 * ONES - t / 10) + 1e6,
    "penalty": lambda w, t: np.where(SPACE @ w > t, 1e18, abs(summed(w / 10) - t / 10)),
    "single": lambda w, t: -summed(w / 10, np.float32) * (SPACE @ w <= t),
    "single at zero": lambda w, t: abs(summed(w / 100, np.float32) - np.float32(t / 100)),
    "single weights": lambda w, t: -(SPACE.astype(int) @ (w / 10).astype(np.float32)) * (SPACE @ w <= t),
    "single as double": lambda w, t: -summed(w / 10, np.float32).astype(float) * (SPACE @ w <= t),
}


@pytest.mark.parametrize("kind", ROUNDED)
def test_optima_that_rounding_splits_are_tied(kind):
    split = 0
    for seed in range(8):
        weights, target = instance(seed)
        values = ROUNDED[kind](weights, target)
        true = np.flatnonzero(SPACE @ weights == target)
        split += len(set(values[true])) > 1
        assert optima_of(values) == optima_of(-values, minimize=False) == true.tolist()
    assert split


@pytest.mark.parametrize("seed", range(4))
def test_rounding_that_cannot_be_recognised_gets_a_warning_about_all_that_it_split(seed):
    weights, target = instance(seed)
    single = (weights / 10).astype(np.float32)
    result = fdc(Problem.from_function(lambda x: 0.3 * abs(single @ x - target / 10), BITS, minimize=True))
    split_off = np.sum(SPACE @ weights == target) - result.optima
    assert f"{split_off} runners-up" in cautions(result)[0]


REALS = SPACE @ np.random.default_rng(0).random(BITS)
GRADED = {
    "powers of ten": 10.0 ** (6 * ONES - 66),
    "steep powers": 10.0 ** (20 * ONES - 220),
    "few powers": 10.0 ** (6 * np.minimum(ONES, 4) - 24),
    "likelihood": np.exp(60 * (REALS - REALS.max())),
    "tie-breaker": ONES - SPACE[:, 0] + 1e-9 * SPACE[:, 0],
    "fine tie-breaker": ONES - SPACE[:, 0] + 1e-12 * SPACE[:, 0],
    "tie-breaker under a penalty": ONES - SPACE[:, 0] + 1e-6 * SPACE[:, 0] + 1e9 * (ONES > 9),
    "tie-breaker with an offset": 1e9 + ONES - SPACE[:, 0] + 1e-4 * SPACE[:, 0],
    "offset": 1e12 + REALS,
    "last places": 1 + 2e-15 * ONES,
    "whole": 2.0**52 + ONES**3,
    "whole in single precision": (2**23 + np.where(ONES > 1, 1000 * ONES, ONES)).astype(np.float32),
    "huge reward": ONES / 10 - 1e12 * (1 - SPACE[:, 0]),
    "huge penalty": np.where(ONES > 3, 1e300, REALS),
    "halves under a penalty": np.where(ONES > 3, 2.0**20 * ONES, ONES / 2),
    "halves under a large reward": ONES / 2 - 1e8 * (1 - SPACE[:, 0]),
    "binary fraction": SPACE @ 8.0 ** -np.arange(BITS),
}


@pytest.mark.parametrize("kind", GRADED)
def test_graded_values_stay_apart(kind):
    assert optima_of(GRADED[kind]) == optima_of(-GRADED[kind], minimize=False) == [0]


def test_a_search_ties_rounded_optima_and_a_run_succeeds_on_any():
    weights = np.random.default_rng(1).integers(1, 60, 26)
    problem = Problem.from_function(lambda x: abs(sum(x * weights / 10) - 33.3), 26, minimize=True)
    result = fdc(problem, effort=20_000)
    found = result.problem.optima.genomes
    assert (found @ weights == 333).all()
    assert len(set(problem.evaluate(found))) > 1
    runs = fdclab.HillClimber(budget=300).run(result.problem, 100)
    assert (runs.solved == (runs.genotypes @ weights == 333)).all()


@pytest.mark.parametrize("effort", [None, 3000])
def test_any_of_the_rounded_optima_may_be_given(effort):
    weights, target = instance(0)
    optima = SPACE[SPACE @ weights == target]
    errors = abs(optima @ (weights / 10) - target / 10)
    problem = Problem.from_function(
        lambda x: abs(x @ (weights / 10) - target / 10), BITS, True, [optima[errors.argmax()]]
    )
    assert (fdc(problem, effort=effort).distribution.distance == brute_distance(SPACE, optima)).all()


class Counted:
    def __init__(self):
        self.calls = 0

    def __call__(self, x):
        self.calls += len(np.atleast_2d(x))
        return (x * np.arange(x.shape[-1])).sum(axis=-1) + x[..., 0] / 4


@pytest.mark.parametrize("effort", [13, 30, 45, 100, 263, 264, 700, 5000])
@pytest.mark.parametrize(
    ("made", "options"),
    [
        ({"bits": 8}, {}),
        ({"bits": 16}, {"samples": 4}),
        ({"bits": 40, "vectorized": True}, {}),
        ({"bits": 40}, {"reference": "0" * 40}),
        ({"bits": 16, "optima": ["1" * 16]}, {}),
        ({"permutation": 12}, {"distance": "reinsert", "method": "spearman"}),
    ],
)
def test_effort_is_the_most_calls_and_the_result_counts_them(effort, made, options):
    function = Counted()
    result = fdc(Problem.from_function(function, **made), effort=effort, **options)
    result.summary()
    assert result.evaluations == function.calls <= effort
    assert result.exact == (made == {"bits": 8} and effort >= 264)


@pytest.mark.parametrize("made", [{"bits": 24}, {"bits": 24, "optima": ["1" * 24]}])
def test_climbs_keep_to_the_effort_and_all_end_at_local_optima(made):
    function = Counted()
    result = fdc(Problem.from_function(function, **made).gray_coded(1), effort=6000, points="local-optima")
    assert result.evaluations == function.calls <= 6000
    assert result.points > 4
    assert (result.distribution.distance == 0).all()


def test_a_function_is_listed_once():
    function = Counted()
    problem = Problem.from_function(function, 12)
    assert function.calls == 0
    assert fdc(problem).evaluations == function.calls >= 2**12
    fdc(problem, "spearman", distance=lambda a, b: abs(a - b).sum())
    fdclab.EliteGA().run(problem)
    assert function.calls < 1.05 * 2**12


def test_a_result_does_not_depend_on_what_was_asked_before():
    problem = Problem.from_function(Counted(), 12)
    first = fdc(problem, effort=600)
    fdc(problem)
    assert (fdc(problem, effort=600).r, first.exact) == (first.r, False)


@pytest.mark.parametrize(
    "options",
    [
        {"effort": 3},
        {"effort": 1000.5},
        {"effort": 100, "samples": 100},
        {"effort": 100, "points": "local-optima"},
        {"samples": 2},
        {"samples": 10**8},
        {"method": "kendall"},
        {"distance": "adjacency"},
        {"reference": "01"},
    ],
)
def test_options_are_checked_before_the_first_call(options):
    function = Counted()
    with pytest.raises(InputError):
        fdc(Problem.from_function(function, 30), **options)
    assert function.calls == 0


@pytest.mark.parametrize("effort", [12, 264])
def test_the_least_effort_still_looks_for_noise(effort):
    rng = np.random.default_rng(0)
    with pytest.raises(InputError, match="is noisy"):
        fdc(Problem.from_function(lambda x: x.sum() + rng.random(), 8), effort=effort)


def test_a_challenge_is_stated_in_evaluations():
    hidden = np.random.default_rng(0).integers(0, 2, 15)
    problem = Problem.from_function(
        lambda rows: np.where((rows == hidden).all(axis=1), 99, rows.sum(axis=1)), 15, None, ["1" * 15], True
    )
    with pytest.raises(InputError, match="another point has 99"):
        fdc(problem)
    assert "of at most 239 evaluations" in fdc(problem, effort=500).problem.notes[0]


def test_the_sample_of_a_built_in_takes_nothing_from_its_search():
    problem = fdclab.problem("maxsat:bits=30")
    given = with_given_optima(problem, fdc(problem, effort=100_000).genotypes)
    assert "not beaten by 8 independent searches" in fdc(given, effort=3000).problem.notes[0]


def test_an_unknown_optimum_gets_no_interval():
    result = fdc(fdclab.problem("maxsat:bits=40"), effort=2000)
    assert np.isfinite(result.r)
    assert np.isnan([result.low, result.high]).all()


@pytest.mark.parametrize(("low", "high"), [(0, 9), (-1, 1), (1, 2)])
def test_an_ioh_problem_over_other_integers_is_refused(low, high):
    digits = ioh.wrap_problem(sum, f"digits{high}", ioh.ProblemClass.INTEGER, 5, lb=low, ub=high)
    with pytest.raises(InputError, match=f"bounds of {low} to {high}"):
        Problem.from_function(digits)


@pytest.mark.parametrize(
    "spec", ["mr:target=77", "nk:bits=9", "busy-beaver", "ordering:items=5", "tsp:cities=6"]
)
@pytest.mark.parametrize("kind", [np.ndarray.tolist, lambda genomes: genomes.astype(float)])
def test_evaluate_gives_the_true_fitness(spec, kind):
    problem = fdclab.problem(spec)
    genomes = np.concatenate(list(problem.space.chunks()))
    fitness = problem.evaluate(kind(genomes))
    assert (fitness == problem.table).all()
    assert (fitness.min() if problem.minimize else fitness.max()) == fdc(problem).best


@pytest.mark.parametrize(
    ("spec", "genomes", "message"),
    [
        ("onemax:bits=3", [0, 1, 1], "3 loci in each row"),
        ("onemax:bits=3", [[0, 1]], "3 loci in each row"),
        ("onemax:bits=3", [[0, 1, 1], [0]], "3 loci in each row"),
        ("onemax:bits=3", ["011"], "3 loci in each row"),
        *(("onemax:bits=3", [[0, 1, 1], [0, 1, bad]], "row 1") for bad in (2, -1, 256, 0.5, np.nan)),
        ("tsp:cities=4", [[0, 1, 2, 2]], "row 0"),
        ("tsp:cities=4", [[1, 2, 3, 4]], "row 0"),
    ],
)
def test_evaluate_refuses_what_is_not_a_genome(spec, genomes, message):
    with pytest.raises(InputError, match=message):
        fdclab.problem(spec).evaluate(genomes)


POOLS = """
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

class Scale:
    factor = 2

def weight(x):
    return pickle.loads(pickle.dumps(Scale())).factor * int(x.sum())

POOL = ProcessPoolExecutor(2, multiprocessing.get_context("{method}"))

def fitness(rows):
    return list(POOL.map(weight, rows))
"""


@pytest.mark.parametrize(("name", "method"), [("my-model", "spawn"), ("random", "fork")])
def test_a_function_may_pickle_and_use_a_pool_of_processes(tmp_path, name, method):
    (tmp_path / f"{name}.py").write_text(POOLS.format(method=method))
    printed = command(
        "fdc", f"{tmp_path / name}.py:fitness", "--bits", 3, "--vectorized", "--json", timeout=120
    )
    assert json.loads(printed.stdout)["best"] == 6


def test_a_module_that_changes_folder_finds_its_data_and_moves_no_output(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/scale").write_text("5")
    (tmp_path / "mine.py").write_text(
        "import os\nos.chdir('data')\ndef fitness(x):\n    return int(open('scale').read()) * x.sum()"
    )
    printed = command("fdc", "mine.py:fitness:bits=2", "--plot", "out.svg", "--json", cwd=tmp_path)
    assert json.loads(printed.stdout)["best"] == 10
    assert list(tmp_path.rglob("out.svg")) == [tmp_path / "out.svg"]


def test_a_functions_garbage_is_collected_as_it_would_be_in_plain_python(tmp_path):
    """Each call leaves an object that refers to itself, and fails once too many of those are in memory."""
    (tmp_path / "mine.py").write_text(
        "import weakref\nalive = weakref.WeakSet()\nclass Model: pass\n"
        "def fitness(x):\n    model = Model()\n    model.own = model\n    alive.add(model)\n"
        "    return x.sum() if len(alive) < 4000 else None"
    )
    printed = command("fdc", "mine.py:fitness:bits=14", "--json", cwd=tmp_path)
    assert json.loads(printed.stdout)["best"] == 14


def edit_behind_bytecode(path, old, new):
    """Leave a `.pyc` of the old text that Python takes for the new."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(old)
    py_compile.compile(path, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    status = path.stat()
    path.write_text(new)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_each_source_gets_its_own_helpers_and_never_their_bytecode(tmp_path):
    mine = "import helper\ndef f(x):\n    from parts import late\n    return {} * helper.A * late.B"
    for folder, factor in (("one", 3), ("two", 5)):
        edit_behind_bytecode(tmp_path / folder / "mine.py", mine.format(1), mine.format(2))
        edit_behind_bytecode(tmp_path / folder / "helper.py", "A = 1", f"A = {factor}")
        edit_behind_bytecode(tmp_path / folder / "parts/late.py", "B = 1", f"B = {factor}")
    program = (
        "from fdclab.toolkit.sources import Source\n"
        "print([int(Source(source=f'{name}/mine.py:f:bits=1').read().table[0]) for name in ('one', 'two')])"
    )
    assert run([sys.executable, "-c", program], cwd=tmp_path).stdout == "[18, 50]\n"
    stale = run([sys.executable, "-c", "import mine; print(mine.f(0))"], cwd=Path(tmp_path, "one"))
    assert stale.stdout == "1\n"
