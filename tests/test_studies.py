import shutil

import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import ROOT, edit, snakemake

import fdclab
from fdclab.article.render import execute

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
        "sources": [{"source": "srd:target=3", "label": "=1+1 <script> $\\frac$"}, "some {data}.csv"],
        "method": "weighted",
        "runs": 20,
    },
}


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studies")
    (folder / "mine.py").write_text(
        "from shape import drop\n\ndef valley(x, target):\n"
        "    return drop(int(''.join(map(str, x)), 2) - target)\n"
    )
    (folder / "shape.py").write_text("def drop(gap):\n    return -abs(gap)\n")
    (folder / "some {data}.csv").write_text("seq,fitness\nAA,1\nAC,2\nCC,5\nGA,0\nGC,3\n")
    (folder / "studies.yaml").write_text(yaml.safe_dump({"studies": STUDIES}))
    snakemake(folder, "studies", "--configfile", "studies.yaml")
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


def test_a_users_text_stays_text(studied):
    results = studied / "results/studies" / HOSTILE
    page, table = (results / "report.html").read_text(), pd.read_csv(results / "fdc.csv")
    assert not list(studied.rglob("pwned"))
    assert "<script>" not in page
    assert "&amp;lt &amp; $x$</h1>" in page
    assert "<td>=1+1 &lt;script&gt;" in page
    assert table.label[0].startswith("'=")
    assert "No GA: the GAs need two symbols" in table.notes[1]


@pytest.mark.parametrize(
    ("file", "old", "new", "study"),
    [
        ("mine.py", "- target", "+ target", "family"),
        ("shape.py", "-abs", "abs", "family"),
        ("some {data}.csv", "AC,2", "AC,3", HOSTILE),
    ],
)
def test_editing_a_users_file_reruns_that_study_only(studied, tmp_path, file, old, new, study):
    folder = shutil.copytree(studied, tmp_path / "copy")
    edit(folder / file, old, new)
    plan = snakemake(folder, "studies", "--configfile", "studies.yaml", "--dry-run").stdout
    assert {name for name in STUDIES if f"wildcards: study={name}" in plan} == {study}


@pytest.mark.slow
def test_the_worked_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    execute((ROOT / "docs/example.py").read_text(), "")
    assert (tmp_path / "results/studies/knapsack/report.html").is_file()
