import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import ioh
import numpy as np
import pytest
from fdclab.sources.load import load
from helpers import command, interruptible

import fdclab
from fdclab.landscape.cautions import cautions

MINE = """
import os
import numpy as np

def half(x, flip=False):
    return -x[:4].sum() if flip else x[:4].sum()

def noisy(x):
    return x.sum() + np.random.random()

def peaks(x, height=1):
    print("noise on stdout")
    os.write(1, b"and from below Python")
    return height * abs(x.sum() - len(x) / 2)

def ones(x):
    return x.sum(axis=-1)

def broken(x):
    return 1 / 0

def hole(x):
    return np.nan if x[0] else 1.0

def forgetful(x):
    x.sum()
"""


@pytest.fixture
def here(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "part.csv").write_text("genotype,fitness\n00,1\n01,2\n11,4\n")
    return tmp_path


def as_json(*arguments, **options):
    return json.loads(command(*arguments, "--json", **options).stdout)


def test_fdc_of_a_built_in(tmp_path):
    result = as_json("fdc", "srd:bits=8,target=127", "--plot", tmp_path / "plot.png")
    assert result["r"] == result["low"] == result["high"] == pytest.approx(-0.015, abs=5e-4)
    assert (result["points"], result["optima"], result["exact"], result["difficulty"]) == (
        256,
        1,
        True,
        "difficult",
    )
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_undefined_r_is_null_in_json_and_a_word_in_text():
    assert as_json("fdc", "needle:noise=0")["r"] is None
    assert "r           undefined" in command("fdc", "needle:noise=0").stdout


def test_a_function_that_prints_and_has_two_optima(here):
    result = as_json("fdc", "mine.py:peaks:bits=8,height=3", cwd=here)
    assert (result["r"], result["optima"]) == (pytest.approx(-1), 2)


def test_a_large_space_is_measured_to_the_best_seen_unless_the_optimum_is_given(here):
    unknown = as_json("fdc", "mine.py:ones", "--bits", 30, "--vectorized", cwd=here)
    assert unknown["to_best_seen"]
    assert "best point seen" in unknown["warnings"][0]
    assert as_json("fdc", "mine.py:ones", "--bits", 30, "--optimum", "1" * 30, cwd=here)[
        "r"
    ] == pytest.approx(-1)
    assert as_json("ga", "mine.py:ones", "--bits", 30, "--runs", 3, cwd=here)["success"] is None


@pytest.mark.parametrize("bits", [12, 40])
def test_random_search_is_credited_with_points_that_tie_with_a_given_optimum(here, bits):
    result = as_json(
        "ga", f"mine.py:half:bits={bits},flip=false", "--optimum", "1" * bits, "--runs", 5, cwd=here
    )
    assert result["random_evaluations"] == pytest.approx(16, rel=0.1)


def test_sources_in_two_folders_each_get_their_own_neighbouring_module(tmp_path):
    for height in (1, 2):
        (folder := tmp_path / f"v{height}").mkdir()
        (folder / "constants_of_mine.py").write_text(f"HEIGHT = {height}")
        (folder / "mine.py").write_text(
            "from constants_of_mine import HEIGHT\nf = lambda x: HEIGHT * x.sum()"
        )
        assert load(f"{folder}/mine.py:f:bits=3").goal == 3 * height


def test_an_ioh_problem_works_as_it_is():
    ising = ioh.get_problem("IsingRing", 1, 10, ioh.ProblemClass.PBO)
    problem = fdclab.Problem.from_function(ising)
    assert (problem.bits, problem.optima, problem.goal, problem.minimize) == (10, 2, 10, False)
    assert (
        "best point seen"
        in cautions(
            fdclab.fdc(fdclab.Problem.from_function(ioh.get_problem("OneMax", 1, 40, ioh.ProblemClass.PBO)))
        )[0]
    )


def test_a_function_cannot_overflow_or_change_the_population():
    def vandal(x):
        value = x[0] - x[1] + 300 * x.sum()
        x[:] = 0
        return value

    problem = fdclab.Problem.from_function(vandal, bits=6)
    assert problem.table[0b010000] == 299
    assert np.all(
        fdclab.EliteGA().run(problem, 20).evaluations
        == fdclab.EliteGA().run(problem.tabulated(), 20).evaluations
    )


def test_ga_reports_intervals_beside_random_search():
    result = as_json("ga", "srd:target=63", "--runs", 20_000)
    assert result["success_low"] < 0.805 < result["success_high"]
    assert result["evaluations_low"] < 261.7 < result["evaluations_high"]
    assert result["random_success"] == pytest.approx(1 - (255 / 256) ** 800)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fdc royal-raod", "did you mean 'royal-road'"),
        ("fdc missing.csv", "missing.csv: no such file"),
        ("fdc mine.py:one --bits 4", "did you mean 'ones'"),
        ("fdc mine.py:ones", "bits=20"),
        ("fdc mine.py:hole --bits 3", "returned nan for 100"),
        ("fdc mine.py:forgetful --bits 3", "one number for each genotype, not None"),
        ("fdc mine.py:ones --bits 30 --optimum " + "01" * 15, "but another point has"),
        ("fdc onemax --samples 99999999999", "samples must be"),
        ("fdc onemax --plot nowhere/plot.png", "no such folder"),
        ("fdc onemax --method kendall", "invalid choice"),
        ("ga part.csv", "need every genotype's fitness"),
        ("ga srd --elite 1", "elite must be"),
        ("ga srd --population 10", "population is a setting of algorithm generational"),
        ("fdc mine.py:noisy --bits 4", "two values for one genotype"),
    ],
)
def test_bad_input_gets_one_line(here, arguments, message):
    result = command(*arguments.split(), cwd=here, check=False)
    assert result.returncode
    assert message in result.stderr
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 1)


def test_a_function_that_raises_shows_its_own_traceback_only(here):
    result = command("fdc", "mine.py:broken:bits=3", cwd=here, check=False)
    assert result.returncode
    assert "return 1 / 0" in result.stderr
    assert result.stderr.count('File "') == 1


def test_ctrl_c_stops_a_single_endless_run():
    arguments = ["ga", "trap:bits=16", "--budget", "1000000000", "--mutation", "0", "--runs", "16"]
    command(*arguments[:2])  # so that the signal finds the kernel running, and not compiling
    with interruptible(
        [Path(sys.executable).with_name("fdclab"), *arguments], stderr=subprocess.PIPE
    ) as process:
        time.sleep(4)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(timeout=2) == 130
        finally:
            process.kill()
        assert process.stderr.read() == b""
