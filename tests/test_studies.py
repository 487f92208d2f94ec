import runpy
import shutil

import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import ROOT, edit, planned, script, snakemake
from replication.tables import read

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


def test_every_source_gets_a_cost(studied):
    costs = pd.read_csv(studied / "results/studies" / HOSTILE / "ga.csv")
    assert costs.search.tolist() == ["elite GA", "hill climber", "hill climber", "elite GA", "elite GA"]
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
    assert "No GA: the GAs need" in table.notes[1]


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


def test_a_dropped_experiment_leaves_nothing_behind(studied, tmp_path):
    folder = shutil.copytree(studied, tmp_path / "copy")
    edit(folder / "studies.yaml", "    - sweep\n", "")
    snakemake(folder, *ARGUMENTS)
    assert not list(folder.glob("results/studies/family/*sweep*"))


def test_a_failed_job_shows_its_cause(tmp_path):
    (tmp_path / "mine.py").write_text("def broken(x):\n    return 1 // int(x.sum())\n")
    (tmp_path / "studies.yaml").write_text("studies: {s: {sources: ['mine.py:broken:bits=4']}}")
    result = snakemake(tmp_path, *ARGUMENTS, check=False)
    assert result.returncode
    assert "ZeroDivisionError" in result.stderr
    assert len(result.stderr.splitlines()) < 25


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
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
import linked, numpy as np

with ProcessPoolExecutor(1) as processes, ThreadPoolExecutor(1) as threads:
    K = processes.submit(np.loadtxt, "process.txt").result()
    K += threads.submit(np.loadtxt, "thread.txt").result()
K += linked.K + np.loadtxt(Path("latest.txt").resolve())
K += os.path.exists("optional.txt") + int(os.getenv("MINE", 0))

def fitness(x):
    return K * (x @ [8, 4, 2, 1])
"""


def relink(link, target):
    link.unlink(missing_ok=True)
    link.symlink_to(target)


@pytest.mark.slow
def test_a_study_notices_what_its_source_uses_indirectly(tmp_path, monkeypatch):
    texts = {
        "mine.py": INDIRECT,
        "one.py": "K = 1",
        "two.py": "K = 2",
        "process.txt": "1",
        "thread.txt": "1",
        "1.txt": "1",
        "2.txt": "2",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    relink(tmp_path / "linked.py", "one.py")
    relink(tmp_path / "latest.txt", "1.txt")
    (tmp_path / "s.yaml").write_text("studies: {s: {sources: ['mine.py:fitness:bits=4']}}")
    arguments = ("results/studies/s/fdc.csv", "--configfile", "s.yaml")
    changes = [
        lambda: None,
        lambda: edit(tmp_path / "process.txt", "1", "2"),
        lambda: edit(tmp_path / "thread.txt", "1", "2"),
        lambda: relink(tmp_path / "linked.py", "two.py"),
        lambda: relink(tmp_path / "latest.txt", "2.txt"),
        (tmp_path / "optional.txt").touch,
        lambda: monkeypatch.setenv("MINE", "1"),
    ]
    for count, change in enumerate(changes):
        change()
        snakemake(tmp_path, *arguments)
        assert pd.read_csv(tmp_path / arguments[0]).best.item() == 15 * (4 + count)
    (tmp_path / "unrelated.txt").touch()
    assert planned(tmp_path, *arguments) == []


def test_the_coding_experiment_is_the_same_whichever_coding_the_source_asks_for():
    members = [
        {"label": coding, "source": {"source": "srd:target=127", "coding": coding}}
        for coding in ("binary", "gray")
    ]
    table = script("studies/coding")["coding"](
        members, [], "elite", {}, "pearson", {"target": None, "effort": None}, 2, 1
    )
    gray = fdclab.fdc(fdclab.problem("srd:target=127,coding=gray")).r
    assert table.r_gray.tolist() == pytest.approx([gray, gray])
