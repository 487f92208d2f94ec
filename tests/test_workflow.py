"""What one quick build of the real workflow makes."""

import json
import re

from replication import read_figures
from replication.tables import read
import pandas as pd
import pytest
from helpers import QUICK, assert_same_files, contents, planned, script, snakemake

CAPTIONS = read_figures()


def test_a_quick_build_makes_everything_in_its_own_folder_and_says_so(quick_build):
    results = quick_build / "results/quick"
    assert {path.name for path in (quick_build / "results").iterdir()} == {"quick", "records"}
    claims = pd.read_csv(results / "claims.csv")
    assert set(claims.id.str[:3]) == {f"J{n:02}" for n in range(1, 36)} | {f"K{n:02}" for n in range(1, 22)}
    assert claims.note.str.startswith("Quick run").all()
    assert claims.id[claims.verdict == "not tested"].tolist() == ["J12.bb3"]
    page = (results / "paper.html").read_text()
    assert "Quick run" in page
    assert page.count('src="data:image/png') == len(CAPTIONS)
    assert not re.search(r'(src|<link[^>]*href)="https?://|\bnan\b', re.sub(r'base64,[^"]*', "", page))
    assert (results / "paper.pdf").read_bytes().startswith(b"%PDF")
    assert {"seed", "commit", "packages", "config"} <= read(results / "provenance.json").keys()


def test_the_build_reports_in_a_few_lines_and_ends_with_the_file_to_open(quick_build):
    lines = (quick_build / "output.txt").read_text().splitlines()
    assert len(lines) < 25
    assert re.fullmatch(r"\d+ claims: \d+ reproduced.*", lines[-2])
    assert lines[-1] == "Open results/quick/paper.html"


@pytest.mark.parametrize("name", CAPTIONS)
def test_each_figure_has_a_table_with_the_documented_columns(quick_build, name):
    documented = [column for columns in CAPTIONS[name]["columns"] for column in columns.split(", ")]
    assert sorted(read(quick_build / f"results/quick/{name}.csv")) == sorted(documented)
    assert (quick_build / f"results/quick/{name}.pdf").stat().st_size


@pytest.mark.parametrize(("figure", "most"), [(1, 2), (6, 3), (7, 5), (10, 1)])
def test_a_figure_waits_only_for_what_it_shows(tmp_path, figure, most):
    assert len(planned(tmp_path, f"koljonen_figure{figure}")) <= most


def test_a_reading_runs_only_what_it_changes(tmp_path):
    made = [output for _, output in planned(tmp_path, "sensitivity")]

    def own(reading):
        return {path.split(f"{reading}/")[1] for path in made if f"sensitivity/{reading}/" in path}

    assert own("elitism") == {"jones/ga.csv"}
    assert own("linear-fit") == {"koljonen/fixed_curves.csv", "koljonen/tuned_curves.csv"}
    assert own("adjacent-nk") == {"jones/instances/nk.npz", "jones/fdc/nk.csv"}
    assert own("beaver-zero") == {"jones/fdc/needles.csv"}


def test_a_users_own_limit_on_the_rate_of_jobs_is_kept(tmp_path):
    options = ("--verbose", "--max-jobs-per-timespan", "1/2s")
    result = snakemake(tmp_path, "jones_table1", "koljonen_problems", *options, cores=1)
    assert "Job rate limit reached" in result.stdout + result.stderr


def test_a_family_is_one_line_of_config(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def gap(x, target):\n    return -abs(int(''.join(map(str, x)), 2) - target)\n"
    )
    families = "{MR: null, Linear: 'translated:shape=linear', Mine: 'mine.py:gap'}"
    (tmp_path / "mine.yaml").write_text(f"koljonen: {{bits: 8, repeats: 1, families: {families}}}")
    snakemake(tmp_path, "koljonen_figure7", *QUICK, "mine.yaml")
    r = read(tmp_path / "results/quick/koljonen/figure7.csv").pivot(
        index="target", columns="family", values="raw_r"
    )
    assert list(r) == ["Linear", "Mine", "SRD"]
    assert r.Mine.tolist() == pytest.approx(r.Linear.tolist())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--config", "sead=3"], "did you mean 'seed'"),
        (["verify", "--config", "seed=3"], "the reference is for other settings"),
    ],
)
def test_a_bad_config_stops_before_any_job(tmp_path, arguments, message):
    result = snakemake(tmp_path, *arguments, check=False)
    assert result.returncode
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.glob("results/**/*.*"))


def test_the_comparison_names_the_row_and_both_values():
    differences = script("paper/verify")["differences"]
    reference = pd.DataFrame(
        {"id": ["a", "b"], "count": [10**9, 2], "r": [0.5, float("nan")], "verdict": ["partly", None]}
    )
    assert not list(differences("t.csv", reference.assign(r=[0.5 + 1e-9, float("nan")]), reference))
    for column, values in {
        "count": [10**9 + 1, 2],
        "r": [0.500001, float("nan")],
        "verdict": ["reproduced", None],
    }.items():
        theirs = reference[column][0]
        expected = f"t.csv, row 2 (a, 1000000000), {column}: {values[0]}, but the reference has {theirs}"
        assert list(differences("t.csv", reference.assign(**{column: values}), reference)) == [expected]
    assert "1 rows" in next(differences("t.csv", reference[:1], reference))


@pytest.mark.slow
def test_cores_and_shards_change_no_byte(quick_build, tmp_path):
    (tmp_path / "shards.yaml").write_text("koljonen: {meta: {shards: 5}}")
    snakemake(tmp_path, "koljonen_figure11", *QUICK, "shards.yaml", cores=1)
    ours, theirs = (
        contents(folder / "results", ".csv", ".png", ".pdf") for folder in (tmp_path, quick_build)
    )
    shared = [name for name in ours if "/meta/" not in name]
    assert_same_files({name: ours[name] for name in shared}, {name: theirs[name] for name in shared})


@pytest.mark.slow
def test_the_article_is_the_same_on_every_run(quick_build, built):
    snakemake(built, "--forcerun", "notebook", "article_facts", *QUICK)
    for kind in ("html", "pdf", "ipynb"):
        assert (
            len({(folder / f"results/quick/paper.{kind}").read_bytes() for folder in (built, quick_build)})
            == 1
        )


@pytest.mark.slow
def test_the_report_shows_every_figure_with_its_caption(built):
    snakemake(built, "--report", "report.html", *QUICK)
    report = (built / "report.html").read_text()
    for name, entry in CAPTIONS.items():
        assert f"{name}.png" in report
        assert (
            json.dumps(max(re.findall(r"[\w ]+", entry["caption"], re.ASCII), key=len)[:30].strip())[1:-1]
            in report
        )
