import pytest
import yaml
from helpers import ROOT

from fdclab.errors import InputError
from fdclab.workflow import fingerprint, settings
from fdclab.workflow.graph import Graph


def graph(text):
    return Graph(yaml.safe_load(text) or {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sed: 2", "sed: unknown key; did you mean 'seed'"),
        ("koljonen: {ga: {mutaton: 0.1}}", "koljonen.ga.mutaton: unknown key; did you mean 'mutation'"),
        ("koljonen: {ga: {mutation: 2}}", "koljonen.ga: mutation must be a probability"),
        ("koljonen: {runs: many}", "koljonen.runs: 'many' is not of type 'integer'"),
        ("koljonen: {bits: 6}", "koljonen.landscapes: 248 is not a target of 6 bits"),
        ("koljonen: {meta: {ga: {budget: 10}}}", "koljonen.meta.ga: budget must cover"),
        (
            "jones: {figure1: {ackley: {Mine: 'trap:bits=1'}}}",
            "jones.figure1.ackley.Mine: trap:bits=1: bits must be",
        ),
        ("jones: {readings: {nk: {neighbors: adjacent}}}", "did you mean 'neighbours'"),
        ("studies: {s: {sources: [{source: onemax, optima: [0011]}]}}", "put it in quotes"),
        ("name: ../elsewhere", "name: '../elsewhere' is not allowed"),
        (
            "sensitivity: {readings: {mine: {koljonen.ga.tie: newer}}}",
            "sensitivity.readings.mine: koljonen.ga.tie: unknown key",
        ),
        ("studies: {../up: {sources: [onemax]}}", "studies: '../up' is not allowed"),
        ("studies: {s: {sources: [gone.csv]}}", "studies.s: gone.csv: no such file"),
        (
            "studies: {s: {sources: [onemax], ga: {population: 5}}}",
            "studies.s: ga: population is a setting of algorithm generational",
        ),
        (
            "studies: {s: {family: srd, vary: {parameter: target, from: 0, to: 256}}}",
            "studies.s: srd:target=256",
        ),
        (
            "studies: {s: {family: srd, vary: {parameter: target, from: 0, to: 100000000000}}}",
            "from 1 to 10,000 values",
        ),
    ],
)
def test_a_bad_config_names_its_key(text, message):
    with pytest.raises(InputError, match=message):
        graph(text)


@pytest.mark.parametrize("name", ["config", "quick", "ten-bits"])
def test_shipped_configs_are_valid_and_only_the_default_uses_the_default_folder(name):
    assert graph((ROOT / f"config/{name}.yaml").read_text()).folder == (
        "" if name == "config" else f"/{name}"
    )


def test_numbers_that_yaml_leaves_as_text_are_read():
    config = graph("{koljonen: {runs: '50', ga: {mutation: 1e-3, distinct: 'True'}}, label: '7'}").config
    assert (config["koljonen"]["runs"], config["label"]) == (50, "7")
    assert config["koljonen"]["ga"].items() >= {("mutation", 0.001), ("distinct", True)}


def test_the_reference_is_for_the_default_config_only():
    settings.require_default(graph("koljonen: {meta: {shards: 3}}").config, updating=False)
    with pytest.raises(
        InputError, match="the reference is for the default config, and here seed is 2, not 1"
    ):
        settings.require_default(graph("seed: 2").config, updating=False)


def test_a_reading_runs_only_the_tables_that_it_changes():
    evidence = graph("").reading_evidence
    assert [name for name in evidence if name.startswith(("elitism/", "linear-fit/", "meta-once/"))] == [
        "meta-once/meta",
        "elitism/ga",
    ]
    assert [part for part in evidence["adjacent-nk/fdc"] if "sensitivity" in part] == [
        "sensitivity/adjacent-nk/jones/fdc/nk"
    ]
    assert len(graph("sensitivity: {meta_targets: null}").reading_evidence["meta-once/meta"]) == 32


def test_a_study_depends_on_the_files_that_its_function_names(tmp_path):
    (script := tmp_path / "mine.py").write_text("K = import_module('k')\nW = loadtxt(HERE / 'weights.txt')")
    digests = set()
    for name, text in [("k.py", "K = 1"), ("weights.txt", "1"), ("weights.txt", "2"), ("other.txt", "1")]:
        (tmp_path / name).write_text(text)
        digests.add(fingerprint.of_script(script))
    assert len(digests) == 3


def test_no_experiment_is_given_the_printed_values():
    sources = [
        path.read_text()
        for folder in ("experiments", "problems", "ga", "landscape")
        for path in (ROOT / "src/fdclab" / folder).glob("*.py")
    ]
    assert not any("claims" in source or "fdclab.analysis" in source for source in sources)
