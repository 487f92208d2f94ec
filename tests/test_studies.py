import re
import runpy
import shutil
import sys

from replication import digests
from replication.study import Study
from replication.tables import read
import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import ROOT, edit, planned, run, script, snakemake

import fdclab

HOSTILE = "it's $(touch pwned) &lt & $x$"
STUDIES = {
    "family": {
        "family": "mine.py:valley:bits=6",
        "vary": {"parameter": "target", "from": 0, "to": 31, "step": 4},
        "experiments": ["ga", "sweep", "meta", "coding"],
        "runs": 20,
        "sizes": [2, 8],
        "meta": {"runs": 2},
        "depends": ["sub/*.py", "data/scale (1).txt"],
    },
    HOSTILE: {
        "sources": [
            {"source": "srd:target=3", "label": "=1+1 <script> $\\frac$"},
            "some {data}.csv",
            "tsp:cities=6",
            "a/mine.py:fitness:bits=4",
            "b/mine.py:fitness:bits=4",
        ],
        "runs": 20,
        "depends": ["?/helper.py"],
    },
}
FILES = {
    "mine.py": (
        "from pathlib import Path\nfrom sub.shape import drop\n"
        "SCALE = float((Path(__file__).parent / 'data' / 'scale (1).txt').read_text())\n"
        "def valley(x, target):\n    return SCALE * drop(int(''.join(map(str, x)), 2) - target)\n"
    ),
    "sub/shape.py": "def drop(gap):\n    return -abs(gap)\n",
    "data/scale (1).txt": "2",
    "some {data}.csv": "seq,fitness\nAA,1\nAC,2\nCC,5\nGA,0\nGC,3\n",
    "a/mine.py": "def fitness(x):\n    import helper\n    return helper.score(x)\n",
    "b/mine.py": "def fitness(x):\n    import helper\n    return helper.score(x)\n",
    "a/helper.py": "def score(x):\n    return x.sum()\n",
    "b/helper.py": "def score(x):\n    return 9 if x.all() else 3 - x.sum()\n",
    "studies.yaml": yaml.safe_dump({"studies": STUDIES}),
}
ARGUMENTS = ("studies", "--configfile", "studies.yaml")


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studies")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    snakemake(folder, *ARGUMENTS)
    return folder


def test_a_family_gets_the_papers_experiments(studied):
    results = studied / "results/studies/family"
    expected = [
        fdclab.fdc(fdclab.problem(f"translated:bits=6,target={target}")).r for target in range(0, 32, 4)
    ]
    assert pd.read_csv(results / "fdc.csv").r.tolist() == pytest.approx(expected)
    ga = pd.read_csv(results / "ga.csv")
    assert ga.fit.tolist() == pytest.approx(np.polyval(np.polyfit(ga.r, ga["median"], 3), ga.r))
    assert (results / "report.html").read_text().count("<img") == len(list(results.glob("*.pdf"))) == 6


def test_the_report_keeps_the_leading_zeros_of_an_optimum(studied):
    page = (studied / "results/studies/family/report.html").read_text()
    for target in range(0, 32, 4):
        assert f"<td>{target:06b}</td>" in page


def test_a_varied_value_that_is_text_stays_text(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def near(x, target: str):\n    return sum(x == list(map(int, target)))\n"
    )
    vary = {"parameter": "target", "values": ["0011", "0101"]}
    study = {"family": "mine.py:near:bits=4", "vary": vary, "experiments": ["fdc"]}
    (tmp_path / "studies.yaml").write_text(yaml.safe_dump({"studies": {"s": study}}))
    snakemake(tmp_path, *ARGUMENTS)
    page = "".join((tmp_path / "results/studies/s/report.html").read_text().split())
    assert "<td>target=0011</td><td>0011</td>" in page
    table = read(tmp_path / "results/studies/s/fdc.csv")
    figure, _ = script("studies/figure")["draw"]("fdc", table, vary["values"])
    assert [tick.get_text() for tick in figure.axes[0].get_yticklabels()] == ["target=0011", "target=0101"]


def test_every_source_gets_the_same_search(studied):
    costs = pd.read_csv(studied / "results/studies" / HOSTILE / "ga.csv")
    assert costs.search.tolist() == ["hill climber"] * 5
    assert set(pd.read_csv(studied / "results/studies/family/ga.csv").search) == {"elite GA"}
    assert (costs["median"] >= 1).all()


def test_two_sources_each_get_their_own_helper_of_one_name(studied):
    ones = np.bitwise_count(np.arange(16)).astype(int)
    trap = np.corrcoef(np.where(ones == 4, 9, 3 - ones), 4 - ones)[0, 1]
    assert pd.read_csv(studied / "results/studies" / HOSTILE / "fdc.csv").r[3:].tolist() == pytest.approx(
        [-1, trap]
    )


def test_a_users_text_stays_text(studied):
    results = studied / "results/studies" / HOSTILE
    page, table = (results / "report.html").read_text(), pd.read_csv(results / "fdc.csv")
    assert not list(studied.rglob("pwned"))
    assert "<script>" not in page
    assert "&amp;lt &amp; $x$</h1>" in page
    assert "<td>=1+1 &lt;script&gt;" in page
    assert table.label[0].startswith("'=")
    assert table.suits_ga.tolist() == [True, False, False, True, True]


@pytest.mark.parametrize(
    ("file", "old", "new", "study"),
    [
        ("sub/shape.py", "-abs", "abs", "family"),
        ("data/scale (1).txt", "2", "-2", "family"),
        ("some {data}.csv", "AC,2", "AC,3", HOSTILE),
        ("b/helper.py", "9", "8", HOSTILE),
    ],
)
def test_editing_what_a_source_reads_reruns_that_study_only(studied, tmp_path, file, old, new, study):
    folder = shutil.copytree(studied, tmp_path / "copy")
    edit(folder / file, old, new)
    assert {output.split("/")[2] for _, output in planned(folder, *ARGUMENTS) if output} == {study}


COSTS = {"one": [3, 9, 5], "007": [20], "a, b": [7.5], "far": [11]}


def test_a_pattern_of_files_is_set_against_the_users_own_costs(tmp_path):
    (tmp_path / "land").mkdir()
    rng = np.random.default_rng(1)
    landscapes = {name: rng.random(8) for name in sorted(COSTS)}
    for name, fitness in landscapes.items():
        table = pd.DataFrame({"genotype": [f"{x:03b}" for x in range(8)], "fitness": fitness})
        table.to_csv(tmp_path / f"land/{name}.csv", index=False)
    costs = pd.Series(COSTS, name="cost").rename_axis("label").explode().astype(float)
    costs.to_csv(tmp_path / "my.csv", sep=";", decimal=",", encoding="utf-8-sig")
    study = {"sources": ["land/*.csv"], "costs": "my.csv", "experiments": [], "degree": 1}
    (tmp_path / "studies.yaml").write_text(yaml.safe_dump({"studies": {"s": study}}))
    snakemake(tmp_path, *ARGUMENTS)

    table = read(tmp_path / "results/studies/s/costs.csv").set_index("label").loc[list(landscapes)]
    r = [np.corrcoef(f, np.bitwise_count(np.arange(8) ^ f.argmax()))[0, 1] for f in landscapes.values()]
    medians = [np.median(COSTS[name]) for name in landscapes]
    assert table.r.tolist() == pytest.approx(r)
    assert table.fit.tolist() == pytest.approx(np.polyval(np.polyfit(r, medians, 1), r))
    edit(tmp_path / "my.csv", "20", "21")
    assert {rule for rule, _ in planned(tmp_path, *ARGUMENTS)} >= {"study_costs", "study_report"}
    assert "study_fdc" not in {rule for rule, _ in planned(tmp_path, *ARGUMENTS)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("label,cost\nonemx,3\n", "did you mean 'onemax'"),
        ("name,cost\nonemax,3\n", "column 'label'"),
        ("label,cost\nonemax,3\nonemax,inf\n", "'inf' is no number"),
        ("label,cost\nonemax,\n", "no rows with"),
    ],
)
def test_bad_costs_name_the_cause(tmp_path, text, message):
    (tmp_path / "my.csv").write_text(text)
    with pytest.raises(fdclab.InputError, match=message):
        Study(sources=["onemax"], costs=str(tmp_path / "my.csv")).resolved()


def test_a_failed_job_shows_its_cause(tmp_path):
    (tmp_path / "mine.py").write_text("def broken(x):\n    return 1 // int(x.sum())\n")
    (tmp_path / "studies.yaml").write_text("studies: {s: {sources: ['mine.py:broken:bits=4']}}")
    result = snakemake(tmp_path, *ARGUMENTS, check=False)
    assert result.returncode
    assert "ZeroDivisionError" in result.stderr
    assert len(result.stderr.splitlines()) < 25
    assert (
        "Logfile logs/studies/s/fdc.log"
        in snakemake(tmp_path, *ARGUMENTS, "--show-failed-logs", check=False).stderr
    )


@pytest.mark.slow
def test_a_study_may_have_thousands_of_sources(tmp_path):
    study = {
        "family": "srd:bits=11",
        "vary": {"parameter": "target", "from": 0, "to": 2047},
        "experiments": ["fdc"],
    }
    (tmp_path / "studies.yaml").write_text(yaml.safe_dump({"studies": {"many": study}}))
    snakemake(tmp_path, *ARGUMENTS)
    r = pd.read_csv(tmp_path / "results/studies/many/fdc.csv").r.tolist()
    assert len(r) == 2048
    assert r == pytest.approx(r[::-1])


@pytest.mark.slow
def test_the_worked_example_runs(capsys, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    runpy.run_path(ROOT / "docs/example.py")
    assert "of the variance in cost" in capsys.readouterr().out


INDIRECT = """
import os, subprocess
from concurrent.futures import ProcessPoolExecutor

POOL = ProcessPoolExecutor(1)
SCALE = POOL.submit(int, subprocess.getoutput("cat scale.txt")).result()
os.chdir("/")

def fitness(x):
    return SCALE * (x @ [8, 4, 2, 1])
"""


@pytest.mark.slow
def test_a_users_python_runs_every_time_unless_it_declares_what_it_reads(tmp_path):
    (tmp_path / "mine.py").write_text(INDIRECT)
    arguments = ("results/studies/s/fdc.csv", "--configfile", "s.yaml")

    def best(scale, declared=""):
        (tmp_path / "scale.txt").write_text(str(scale))
        (tmp_path / "s.yaml").write_text(
            f"studies: {{s: {{sources: ['mine.py:fitness:bits=4'], {declared}}}}}"
        )
        snakemake(tmp_path, *arguments, timeout=120)
        return pd.read_csv(tmp_path / arguments[0]).best.item()

    assert [best(1), best(2)] == [15, 30]
    assert "until `depends` lists" in snakemake(tmp_path, "--dry-run", *arguments).stdout
    assert [best(3, "depends: [scale.txt]"), best(4, "depends: [scale.txt]")] == [45, 60]
    assert planned(tmp_path, *arguments) == []


def test_the_coding_experiment_is_the_same_whichever_coding_the_source_asks_for():
    members = [
        {"label": coding, "source": {"source": "srd:target=127", "coding": coding}}
        for coding in ("binary", "gray")
    ]
    table = script("studies/coding")["coding"](
        members, "elite", {}, "pearson", {"target": None, "effort": None}, 2, 1
    )
    gray = fdclab.fdc(fdclab.problem("srd:target=127,coding=gray")).r
    assert table.r_gray.tolist() == pytest.approx([gray, gray])


@pytest.mark.slow
def test_the_manuals_own_algorithm_runs_from_end_to_end(tmp_path):
    code = re.search(r"```python\n(# one_plus_one.*?)```", (ROOT / "docs/studies.md").read_text(), re.DOTALL)[
        1
    ]
    run([sys.executable, "-c", code], cwd=tmp_path)
    snakemake(tmp_path, "studies", "--configfile", "mine.yaml")
    costs = read(tmp_path / "results/studies/ea/costs.csv").set_index("label")["median"]
    assert len(costs) == 12
    assert costs.idxmin() == "onemax:bits=12"
    assert costs["onemax:bits=12"] < np.e * 12 * np.log(12)  # the textbook bound


def test_a_table_with_the_name_of_a_built_in_counts_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert digests.of_sources([{"source": "trap"}], None) == {}
    (tmp_path / "trap").write_text(FILES["some {data}.csv"])
    assert list(digests.of_sources([{"source": "trap"}], None)) == ["trap"]
