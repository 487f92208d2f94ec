import gc
import json
import math
import os
import pty
import signal
import subprocess
import sys
import termios
from pathlib import Path

import numpy as np
import pytest
from helpers import command, interruptible
from PIL import Image

from fdclab.toolkit.cli.parser import main

MINE = """
import atexit
import itertools
import os
import time
import numpy as np

CALLS = itertools.count()

def half(x, flip=False):
    return -x[:4].sum() if flip else x[:4].sum()

def noisy(x):
    return x.sum() + np.random.random()

def peaks(x, height=1):
    print("noise on stdout")
    os.write(1, b"and from below Python")
    atexit.register(print, "and at the very end")
    return height * abs(x.sum() - len(x) / 2)

def ones(x):
    return x.sum(axis=-1)

def broken(x):
    return 1 / 0

def hole(x):
    return np.nan if x[0] else 1.0

def forgetful(x):
    x.sum()

def lucky(x):
    return x.sum() + 100 * (next(CALLS) == 3000)

def slow(x):
    time.sleep(0.002)
    return x.sum()

def match(x, target):
    return sum(int(bit) == own for bit, own in zip(target, x))

def typed(x, target: str):
    return match(x, target)

def number(x):
    return x @ 2 ** np.arange(len(x))[::-1]

def displacement(order):
    return abs(order - np.arange(len(order))).sum()
"""
SQUARE = "TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 9 9\n3 0 9\n4 9 0\n"
SEARCH_KEYS = {
    *("runs", "budget", "solved", "success", "success_low", "success_high", "best", "mean_best"),
    *("mean_evaluations", "evaluations_low", "evaluations_high", "random_success", "random_evaluations"),
    *("source", "algorithm", "notes", "warnings", "genotype", "target", "to_best_seen", "calls"),
}
FDCLAB = Path(sys.executable).with_name("fdclab")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "part.csv").write_text("genotype,fitness\n00,1\n01,2\n11,4\n")
    (tmp_path / "square.tsp").write_text(SQUARE)
    (tmp_path / "square.tour").write_text("TOUR_SECTION\n2 3 1 4 -1\n")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def fdclab(monkeypatch, capfd):
    """The command in this process, which must not keep what the command sets for a short life."""
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda _: None)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["fdclab", *arguments.split()])
        stdout = os.dup(1)
        try:
            main()
        finally:
            os.dup2(stdout, 1)
            os.close(stdout)
        printed = capfd.readouterr().out
        return json.loads(printed) if "--json" in arguments else printed

    return run


def test_fdc_of_a_built_in(fdclab):
    result = fdclab("fdc srd:bits=8,target=127 --plot plot.png --json")
    assert result["r"] == result["low"] == result["high"] == result["exact_r"]
    assert result["r"] == pytest.approx(-0.015, abs=5e-4)
    assert {key: value for key, value in result.items() if key not in ("r", "low", "high", "exact_r")} == {
        "source": "srd:bits=8,target=127",
        "points": 256,
        "optima": 1,
        "exact": True,
        "difficulty": "difficult",
        "method": "pearson",
        "to_best_seen": False,
        "best": 0,
        "genotypes": ["01111111"],
        "distance": "hamming",
        "evaluations": None,
        "notes": [],
        "warnings": [],
    }
    with Image.open("plot.png") as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)


def test_a_table_reports_its_rows_and_what_it_lacks(fdclab):
    result = fdclab("fdc part.csv --json")
    assert (result["left_out"], result["repeated"], result["exact"]) == (0, 0, False)
    assert "has 3 of 4 genotypes" in result["warnings"][0]


def test_where_keeps_the_rows_that_meet_every_condition(fdclab):
    rows = [
        f"{n:02b};{drug};{day};{n + day * len(drug)}\n"
        for n in range(4)
        for drug in ("A", "B,C=")
        for day in (1, 2)
    ]
    Path("drugs.csv").write_text("genotype;drug;day;fitness\n" + "".join(rows))
    assert fdclab("fdc drugs.csv --where drug=B,C= --where day=2 --json")["best"] == 11


def test_a_point_may_begin_with_a_negative_number(fdclab):
    Path("line.csv").write_text("x,y,fitness\n-1.5,0,3\n0,1,2\n2,2,1\n")
    result = fdclab("fdc line.csv --genotype x --genotype y --distance manhattan --reference -1.5,0 --json")
    assert (result["best"], result["distance"]) == (3, "manhattan")


def test_undefined_r_is_null_in_json_and_a_word_in_text(fdclab):
    assert fdclab("fdc needle:noise=0 --json")["r"] is None
    assert "r           undefined" in fdclab("fdc needle:noise=0")


def test_the_best_found_can_be_vouched_for(fdclab):
    found = fdclab("fdc mine.py:ones --bits 100 --vectorized --json")
    assert (found["r"], found["to_best_seen"], found["difficulty"]) == (pytest.approx(-1), True, None)
    assert "8 of 8 independent searches" in found["notes"][0]
    given = fdclab(f"fdc mine.py:ones --bits 100 --vectorized --optimum {found['genotypes'][0]} --json")
    assert (given["to_best_seen"], given["difficulty"], given["warnings"]) == (False, "straightforward", [])


def test_the_printed_best_is_exact_enough_to_be_a_target(fdclab):
    for seed in range(4):
        source = f"nk:bits=8,seed={seed}"
        best = fdclab(f"fdc {source}").partition("best ")[2].split()[0]
        assert float(best) == fdclab(f"fdc {source} --json")["best"]


@pytest.mark.parametrize(("search", "more"), [("ga", set()), ("climb", {"basin"})])
def test_a_search_says_what_it_had_to_reach(fdclab, search, more):
    arguments = f"{search} mine.py:ones --bits 24 --vectorized --runs 20 --effort 8000"
    unknown, targeted = fdclab(f"{arguments} --json"), fdclab(f"{arguments} --target 18 --json")
    assert SEARCH_KEYS | more <= unknown.keys()
    assert (unknown["target"], unknown["to_best_seen"], unknown["genotype"]) == (24, True, "1" * 24)
    assert (targeted["target"], targeted["to_best_seen"], targeted["success"]) == (18, False, 1)
    assert targeted["genotype"].count("1") == targeted["best"]
    assert "the best fitness found, 24" in fdclab(arguments)
    assert "the target, 18" in fdclab(f"{arguments} --target 18")


def test_an_effort_never_makes_a_search_call_a_function_more(fdclab):
    listed = fdclab("ga mine.py:ones --bits 12 --effort 100 --json")
    few_runs = fdclab("climb mine.py:ones --bits 20 --effort 100 --runs 2 --budget 10 --json")
    assert (listed["to_best_seen"], listed["calls"]) == (False, pytest.approx(2**12, abs=10))
    assert few_runs["calls"] < 2**15


def test_the_basin_of_a_trap_has_its_closed_form(fdclab):
    """Here a climb reaches the optimum from at most three ones."""
    values = [10, 8, 6, 4, 2, 5, 7]
    rows = "".join(f"{n:06b},{values[n.bit_count()]}\n" for n in range(64))
    Path("trap.csv").write_text(f"genotype,fitness\n{rows}")
    basin = sum(math.comb(6, ones) for ones in range(4)) / 64
    assert fdclab("climb trap.csv --runs 20000 --budget 2 --json")["basin"] == pytest.approx(basin, abs=0.012)


def test_ga_reports_intervals_beside_random_search(fdclab):
    result = fdclab("ga srd:target=63 --runs 20000 --json")
    assert result["success_low"] < 0.805 < result["success_high"]
    assert result["evaluations_low"] < 261.7 < result["evaluations_high"]
    assert result["random_success"] == pytest.approx(1 - (255 / 256) ** 800)


@pytest.mark.parametrize("bits", [12, 40])
def test_random_search_is_credited_with_points_that_tie_with_a_given_optimum(fdclab, bits):
    result = fdclab(f"ga mine.py:half:bits={bits},flip=false --optimum {'1' * bits} --runs 5 --json")
    assert result["random_evaluations"] == pytest.approx(16, rel=0.1)


def test_permutations_and_tours(fdclab):
    ordered = fdclab("climb mine.py:displacement --permutation 5 --minimize --move reinsert --json")
    assert (ordered["genotype"], ordered["best"]) == ("0,1,2,3,4", 0)
    for option in ("", "--optimum square.tour", "--optimum 4,2,3,1", "--reference square.tour"):
        result = fdclab(f"fdc square.tsp {option} --json")
        assert (result["genotypes"], result["best"]) == (["1,3,2,4"], 36)


@pytest.mark.parametrize("field", [6, 3])
def test_gray_code_changes_distances_but_not_how_genotypes_are_written(fdclab, field):
    numbers = np.arange(64)
    gray = numbers ^ (numbers >> 1) & (0b011111 if field == 6 else 0b011011)
    expected = np.corrcoef(numbers, np.bitwise_count(gray ^ gray[-1]))[0, 1]
    arguments = f"mine.py:number --bits 6 --coding gray --field {field} --json"
    for result in fdclab(f"fdc {arguments}"), fdclab(f"fdc {arguments} --optimum 111111"):
        assert (result["r"], result["genotypes"]) == (pytest.approx(expected), ["111111"])
    assert fdclab(f"ga {arguments} --runs 9")["genotype"] == "111111"


@pytest.mark.parametrize(
    ("source", "target"),
    [("match:target=0000", "0000"), ("match:target='1010'", "1010"), ("typed:target=1010", "1010")],
)
def test_a_parameter_can_be_a_bit_string(fdclab, source, target):
    assert fdclab(f"fdc mine.py:{source} --bits 4 --json")["genotypes"] == [target]


def test_problems_lists_the_built_ins_and_defines_one(fdclab):
    assert "tsp  cities=50, seed=0" in fdclab("problems")
    assert "uniform in a square" in fdclab("problems tsp")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fdc royal-raod", "did you mean 'royal-road'"),
        ("fdc part.csv --where drug", "expected key=value"),
        ("fdc missing.csv", "missing.csv: no such file"),
        ("fdc mine.py:one --bits 4", "did you mean 'ones'"),
        ("fdc mine.py:ones", "bits=20"),
        ("fdc mine.py:hole --bits 1", "returned nan for 1"),
        ("fdc mine.py:forgetful --bits 3", "returned None for"),
        ("fdc mine.py:ones --bits 30 --vectorized --optimum " + "01" * 15, "but another point has"),
        ("fdc mine.py:ones --bits 30 --effort 5", "effort must be"),
        ("fdc mine.py:noisy --bits 4", "mine.py:noisy is noisy"),
        ("ga mine.py:lucky --bits 30 --target 30 --runs 20", "is noisy"),
        ("ga mine.py:number --bits 62 --optimum " + "1" * 62, "2^53"),
        ("fdc onemax --samples 99999999999", "samples must be"),
        ("fdc onemax --plot nowhere/plot.png", "no such folder"),
        ("fdc onemax --title Mine", "goes with --plot"),
        ("fdc onemax --field 2", "goes with --coding gray"),
        ("fdc onemax --method kendall", "unknown method"),
        ("fdc onemax --distance adjacency", "choose from hamming"),
        ("fdc square.tsp --coding gray", "Gray code needs"),
        ("fdc square.tsp --optimum 1,2,2,4", "repeats '2'"),
        ("fdc square.tour", "DIMENSION must give"),
        ("ga part.csv", "need every genotype's fitness"),
        ("ga square.tsp", "the hill climber can search it"),
        ("ga srd --elite 1", "elite"),
        ("ga srd --population 10", "population is a setting of algorithm generational"),
        ("climb srd --target nan", "finite"),
    ],
)
def test_bad_input_gets_one_line(fdclab, capfd, arguments, message):
    with pytest.raises(SystemExit) as ended:
        fdclab(arguments)
    printed = capfd.readouterr()
    error = printed.err if ended.value.code == 2 else ended.value.code
    assert error.startswith("error: ") and message in error
    assert (printed.out, len(error.splitlines())) == ("", 1)


def test_a_function_that_raises_shows_its_own_traceback_only(fdclab, capfd):
    with pytest.raises(SystemExit, match="raised ZeroDivisionError"):
        fdclab("fdc mine.py:broken:bits=3")
    error = capfd.readouterr().err
    assert "return 1 / 0" in error
    assert error.count('File "') == 1


def test_json_survives_a_function_that_prints_and_neighbours_named_like_standard_modules():
    for name in ("random", "signal", "queue"):
        Path(f"{name}.py").write_text("raise SystemExit('imported by mistake')")
    result = json.loads(command("climb", "mine.py:peaks:bits=4,height=3", "--json").stdout)
    assert (result["best"], result["basin"]) == (6, 1)


def test_slow_work_shows_progress_on_a_terminal_and_ctrl_c_ends_it():
    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    with interruptible([FDCLAB, "fdc", "mine.py:slow", "--bits", "12"], stderr=terminal) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"/4096" not in shown:  # reading fails if the command ends first
                shown += os.read(reader, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=5) == 130
        finally:
            process.kill()
            os.close(reader)


def test_ctrl_c_stops_a_single_endless_run(fdclab):
    fdclab("ga trap:bits=16 --runs 16")  # so that the signal finds the kernel running, and not compiling
    arguments = ["ga", "trap:bits=16", "--budget", "1000000000", "--mutation", "0", "--runs", "16"]
    with interruptible([FDCLAB, *arguments], stderr=subprocess.PIPE) as process:
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(timeout=4)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=5) == 130
        finally:
            process.kill()
        assert process.stderr.read() == b""
