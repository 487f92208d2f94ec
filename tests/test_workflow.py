"""The real workflow, on the quick config."""

import json
import os
import re
import shutil

import pandas as pd
import pytest
import yaml
from helpers import QUICK, ROOT, assert_same_files, contents, copy_project, edit, snakemake, would_run

from fdclab.analysis.ledger import ledger
from fdclab.article.render import execute, html
from fdclab.workflow.files import read, write
from fdclab.workflow.graph import Graph
from fdclab.workflow.reference import differences

GA_RULES = {
    "run_elite_ga",
    "sweep_population",
    "run_meta_ga",
    "run_generational_ga",
    "run_both_gas",
    "run_families",
    "run_both_codings",
}
PAPER = {"execute_paper", "typeset_paper"}


def test_a_quick_build_makes_everything_in_its_own_folder_and_says_so(quick_build):
    results = quick_build / "results/quick"
    assert [path.name for path in (quick_build / "results").iterdir()] == ["quick"]
    for figure in ["jones/figure1", "jones/figure2", *(f"koljonen/figure{n}" for n in range(1, 13))]:
        assert all((results / f"{figure}.{kind}").stat().st_size for kind in ("csv", "png", "pdf"))
    claims = pd.read_csv(results / "claims.csv")
    assert len(pd.read_csv(results / "jones/table1.csv")) == 22
    assert list(claims) == ["id", "claim", "printed", "ours", "low", "high", "verdict", "calibrated", "note"]
    assert set(claims.id.str[:3]) == {f"J{n:02}" for n in range(1, 31)} | {f"K{n:02}" for n in range(1, 19)}
    assert claims.note.str.startswith("Quick run").all()
    assert claims.id[claims.verdict == "not tested"].tolist() == ["J12.bb3"]
    page = (results / "paper.html").read_text()
    assert "Quick run" in page
    assert page.count('src="data:image/png') == 18
    assert not re.search(r"https?://|\bnan\b", re.sub(r'base64,[^"]*', "", page))
    assert (results / "paper.pdf").read_bytes().startswith(b"%PDF")
    assert {"seed", "commit", "packages", "config"} <= json.loads(
        (results / "provenance.json").read_text()
    ).keys()


def test_nothing_reruns_and_a_quick_build_does_not_pass_for_a_full_one(built):
    assert would_run(built, *QUICK) == set()
    assert would_run(built) >= GA_RULES


def test_a_deleted_figure_is_redrawn_alone_and_the_same(built):
    figure = built / "results/quick/koljonen/figure11.png"
    before = figure.read_bytes()
    figure.unlink()
    assert would_run(built, "figures", *QUICK) - {"figures"} == {"draw_koljonen_figure11"}
    snakemake(built, "figures", *QUICK)
    assert figure.read_bytes() == before


def test_results_are_not_trusted_once_their_record_is_deleted(built):
    shutil.rmtree(built / ".snakemake")
    assert would_run(built, *QUICK) >= GA_RULES


@pytest.mark.parametrize(
    ("change", "rerun"),
    [
        ("koljonen: {runs: 31}", {"run_elite_ga"}),
        ("koljonen: {fits: {degree: 2}}", set()),
        ("seed: 2", GA_RULES),
    ],
)
def test_a_setting_reruns_the_gas_that_read_it(built, change, rerun):
    (built / "change.yaml").write_text(change)
    rules = would_run(built, *QUICK, "change.yaml")
    assert rules & GA_RULES == rerun
    assert {"fit_polynomials", "judge_claims"} | PAPER <= rules
    assert "measure_targets" not in rules


@pytest.mark.slow
def test_an_edit_to_the_library_reruns_what_it_affects(built, tmp_path):
    project = copy_project(tmp_path / "project")

    def rules():
        return would_run(
            built, *QUICK, project=project, env=os.environ | {"PYTHONPATH": str(project / "src")}
        )

    moved = rules()  # the rules that read a file of the project, which now has another path
    assert not moved & (GA_RULES | {"draw_koljonen_figure1"})
    edit(project / "src/fdclab/kernels/mutation.py", "Bitwise mutation", "Only a docstring")
    assert rules() == moved
    edit(project / "src/fdclab/figures/koljonen.py", "Phenotype", "x")
    drawn = rules()
    assert drawn - moved == {f"draw_koljonen_figure{n}" for n in range(1, 13)}
    edit(project / "src/fdclab/kernels/mutation.py", "GAP_BITS = 10", "GAP_BITS = 9")
    assert rules() - drawn >= GA_RULES
    assert "measure_fdc" not in rules()


@pytest.mark.parametrize(("package", "gas"), [("numba", GA_RULES), ("matplotlib", set())])
def test_a_new_version_of_a_dependency_reruns_its_users(built, tmp_path, package, gas):
    (info := tmp_path / f"{package}-99.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {package}\nVersion: 99\n")
    rules = would_run(built, *QUICK, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert rules & GA_RULES == gas
    assert "draw_koljonen_figure2" in rules


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--config", "sead=3"], "did you mean 'seed'"),
        (["verify", "--config", "seed=3"], "the reference is for the default config"),
    ],
)
def test_a_bad_config_stops_before_any_job(tmp_path, arguments, message):
    result = snakemake(tmp_path, *arguments, check=False)
    assert result.returncode
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "results").exists()


def test_the_workflow_passes_snakemakes_lint(tmp_path):
    assert "good condition" in snakemake(tmp_path, "--lint").stderr


def test_the_ledger_fails_claims_that_the_data_contradict(quick_build):
    results, claims = quick_build / "results/quick", read(str(ROOT / "config/claims.yaml"))
    parts = Graph(yaml.safe_load(QUICK[1].read_text())).evidence | {"fits": ["koljonen/fits"]}
    tables = {name: read([f"{results}/{part}.csv" for part in paths]) for name, paths in parts.items()}
    wrong = tables | {
        "fdc": tables["fdc"].assign(r=lambda t: -t.r),
        "runs": tables["runs"].assign(mean_evaluations=lambda t: 1000 - t.mean_evaluations),
        "sweep": tables["sweep"].assign(mean_best=lambda t: 9 - t.mean_best),
        "copies": tables["copies"].assign(exact=lambda t: t.exact * t.copies),
    }
    names = ["J02.whitley-f2", "J03.exact", "J04.trap", "J06.one-max", "J26.30", "K01.ends", "K07.127"]
    before, after = (
        ledger(claims, 10, **evidence).set_index("id").verdict[names] for evidence in (tables, wrong)
    )
    assert (set(before), set(after)) == ({"reproduced"}, {"not reproduced"})


@pytest.mark.slow
def test_the_articles_sentences_do_not_outlive_their_verdicts(built):
    results, sentence = built / "results/quick", "So r does account for the report"
    claims = read(str(results / "claims.csv"))
    pages = {}
    for verdict in ("reproduced", "not reproduced"):
        write(claims.assign(verdict=verdict), str(results / "claims.csv"))
        pages[verdict] = html(
            execute((ROOT / "paper/paper.py").read_text(), str(results)), "{{ body | safe }}"
        )
    assert [sentence in page for page in pages.values()] == [True, False]
    assert ["Significance (K16)" in page for page in pages.values()] == [False, True]
    assert ["[¬Re]" in page for page in pages.values()] == [False, True]


def test_the_comparison_names_the_row_and_both_values():
    reference = pd.DataFrame(
        {"id": ["a", "b"], "count": [10**9, 2], "r": [0.5, float("nan")], "verdict": ["partly", None]}
    )
    assert not list(differences("t.csv", reference.assign(r=[0.5 + 1e-9, float("nan")]), reference))
    for change in (
        {"count": [10**9 + 1, 2]},
        {"r": [0.500001, float("nan")]},
        {"verdict": ["reproduced", None]},
    ):
        ((column, (value, _)),) = change.items()
        expected = (
            f"t.csv, row 2 (a, 1000000000), {column}: {value}, but the reference has {reference[column][0]}"
        )
        assert list(differences("t.csv", reference.assign(**change), reference)) == [expected]
    assert "1 rows" in next(differences("t.csv", reference[:1], reference))


@pytest.mark.slow
def test_cores_and_shards_change_no_byte(quick_build, tmp_path):
    (tmp_path / "shards.yaml").write_text("koljonen: {meta: {shards: 5}}")
    snakemake(tmp_path, *QUICK, "shards.yaml", cores=1)
    ours, theirs = (
        contents(folder / "results", ".csv", ".npz", ".png", ".pdf", ".html", ".ipynb")
        for folder in (tmp_path, quick_build)
    )
    assert_same_files(
        *({name: data for name, data in files.items() if "/meta/" not in name} for files in (ours, theirs))
    )


@pytest.mark.slow
def test_the_report_shows_every_figure_with_its_caption(built):
    snakemake(built, "--report", "report.html", *QUICK)
    report = (built / "report.html").read_text()
    for name, caption in read(str(ROOT / "paper/captions.yaml")).items():
        assert f"{name}.png" in report
        assert max(re.findall(r"[\w ]+", caption, re.ASCII), key=len)[:30].strip() in report


@pytest.mark.slow
def test_verify_catches_a_stale_copy_an_altered_result_and_an_altered_kernel(tmp_path):
    """In a copy of the project whose default config is the quick one."""
    project = copy_project(tmp_path / "project")
    small = Graph(yaml.safe_load(QUICK[1].read_text())).config
    (project / "config/config.yaml").write_text(yaml.safe_dump(small, sort_keys=False))

    def target(name):
        return snakemake(
            project, name, project=project, check=False, env=os.environ | {"PYTHONPATH": str(project / "src")}
        )

    def complaint():
        result = target("verify")
        assert result.returncode
        return result.stderr

    assert target("update_reference").returncode == target("verify").returncode == 0

    edit(project / "README.md", "| Koljonen | independent | ", "| Koljonen | independent | 1")
    shutil.copy(project / "docs/figures/koljonen-figure7.png", project / "docs/figures/koljonen-figure11.png")
    assert re.search(r"README.md does not show.*\n.*koljonen-figure11.png does not show", complaint())

    edit(project / "results/quick/jones/long_path.csv", "on the path,95", "on the path,96")
    assert "long_path.csv, row 2 (on the path, 95), points: 96, but the reference has 95" in complaint()

    # In a file that the compiled entry point only calls into, which numba's own cache would miss.
    edit(project / "src/fdclab/kernels/elite.py", "(mother ^ father) & mask", "(mother ^ father) & mask & 15")
    assert re.search(r"claims.csv, row \d+ \(K", complaint())
