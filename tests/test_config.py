from functools import reduce

from replication.config import of_results, readings, require_same
import pytest
import yaml
from helpers import ROOT

from fdclab.errors import InputError


def settings(text):
    return readings(yaml.safe_load(text) or {})[""]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sed: 2", "sed.*did you mean 'seed'"),
        ("sed: null", "sed.*did you mean 'seed'"),
        ("koljonen: {ga: {mutaton: 0.1}}", "koljonen.ga.*did you mean 'mutation'"),
        ("koljonen: {ga: {mutation: 2}}", "koljonen.ga.*mutation"),
        ("koljonen: {runs: many}", "koljonen.*runs.*'many'"),
        ("koljonen: {runs: 10000000, ga: {budget: 1000000000}}", "koljonen.runs: runs × budget"),
        ("koljonen: {bits: 6}", "koljonen.landscapes: 248 is not a target of 6 bits"),
        ("koljonen: {meta: {ga: {budget: 10}}}", "koljonen.meta.ga.*budget must cover"),
        ("koljonen: {families: {Mine: onemax}}", "koljonen.families.Mine: .*target"),
        (
            "jones: {figure1: {ackley: {Mine: 'trap:bits=1'}}}",
            "jones.figure1.ackley.Mine: trap:bits=1: bits must",
        ),
        ("jones: {figure1: {ackley: {One Mux: null}}}", "nothing to drop; did you mean 'One Max'"),
        ("jones: {readings: {nk: {neighbors: adjacent}}}", "did you mean 'neighbours'"),
        ("koljonen: {landscapes: {SRD: null, MR: null}}", "koljonen.landscapes"),
        ("extensions: {unknown_optima: {searched: ['nk:seed=3']}}", "searched: .* left free to vary"),
        ("extensions: {measures: {unseen: {Two: [srd, mr]}}}", "Two: a family of targets has one problem"),
        ("style: {fontsize: 11}", "style: 'fontsize' is not a Matplotlib setting; did you mean 'font.size'"),
        ("style: {font.size: huge}", "style: .*font.size"),
        ("style: gone.mplstyle", "style: 'gone.mplstyle'"),
        ("name: ../elsewhere", "name.*'../elsewhere' is not allowed"),
        (
            "sensitivity: {readings: {mine: {koljonen.ga.tie: newer}}}",
            "sensitivity.readings.mine: koljonen.ga.*'ties'",
        ),
        ("studies: {s: {sources: [{source: onemax, optima: [0011]}]}}", "quotes"),
        ("studies: {../up: {sources: [onemax]}}", "'../up' is not allowed"),
        ("studies: {s: {sources: [gone.csv]}}", "studies.s: gone.csv: no such file"),
        (
            "studies: {s: {sources: [onemax], ga: {population: 5}}}",
            "population is a setting of algorithm generational",
        ),
        (
            "studies: {s: {family: srd, vary: {parameter: target, from: 0, to: 256}}}",
            "studies.s: srd:target=256",
        ),
        (
            "studies: {s: {family: srd, vary: {parameter: target, from: 0, to: 100000000000}}}",
            "from 1 to 10,000 values",
        ),
        ("studies: {s: {sources: ['onemax:bits=30'], experiments: [coding]}}", "coding .* 24 bits"),
    ],
)
def test_a_bad_config_names_its_key(text, message):
    with pytest.raises(InputError, match=message):
        settings(text)


@pytest.mark.parametrize("name", ["config", "quick", "ten-bits"])
def test_only_the_default_config_uses_the_default_folder(name):
    assert settings((ROOT / f"config/{name}.yaml").read_text())["name"] == (
        None if name == "config" else name
    )


def leaves(tree, path=()):
    for key, value in tree.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", ["config", "quick", "ten-bits"])
def test_a_config_of_an_earlier_version_opens_whole(version, name):
    written = yaml.safe_load((ROOT / f"tests/configs/version-{version}/{name}.yaml").read_text())
    opened = readings(written)[""]
    for path, value in leaves(written):
        path = ["development" if key == "held_out" else key for key in path]
        found = reduce(lambda tree, key: tree.get(key), path, opened)
        if path[-1] == "meta_targets":
            assert not opened["sensitivity"]["always_rerun_meta_ga"]
        elif isinstance(value, int | float):
            assert found == value, path
        elif path[-1] not in ("name", "targets"):
            assert (found is None) == (value is None), path


def test_version_2s_requests_about_the_meta_ga_carry_over():
    text = "sensitivity: {meta_targets: null, readings: {meta-7-bits: null, meta-mutation-0.1: null}}"
    sensitivity = settings(text)["sensitivity"]
    assert sensitivity["always_rerun_meta_ga"]
    assert [name for name in sensitivity["readings"] if name.startswith("meta")] == ["meta-once"]


@pytest.mark.parametrize(
    ("always", "skipping"),
    [
        (False, ["mutation-0.005", "mutation-0.02", "mutation-0.125", "newer-stays", "distinct-elite"]),
        (True, []),
    ],
)
def test_only_readings_of_the_inner_ga_skip_the_meta_ga_and_only_unless_asked(always, skipping):
    found = readings({"sensitivity": {"always_rerun_meta_ga": always}})
    assert [name for name, config in found.items() if config.get("skips_meta_ga")] == skipping
    assert {config["koljonen"]["meta"]["targets"] for config in found.values()} == {256}


def test_a_reading_repeats_the_sweep_only_on_the_papers_targets():
    found = readings({})
    assert found["newer-stays"]["koljonen"]["sweep"]["targets"] == [0, 127]
    assert found["elitism"]["koljonen"]["sweep"] == found[""]["koljonen"]["sweep"]


def test_a_reading_repeats_only_the_ga_experiments_that_it_changes():
    matrix = {"jones.readings.liepins-vose-transformed.matrix": "A"}
    mine = {
        "both": matrix | {"jones.ga.elitism": True},
        "fewer": matrix | {"jones.ga_experiments.F2(8)": None},
    }
    found = readings({"sensitivity": {"readings": mine}})
    usual = list(found[""]["jones"]["ga_experiments"])

    def run_and_reused(name):
        return list(found[name]["jones"]["ga_experiments"]), found[name]["unchanged_experiments"]

    assert usual[:2] == ["L & V transformed", "F2(8)"]
    assert run_and_reused("matrix-a") == (usual[:1], usual[1:])
    assert run_and_reused("fewer") == (usual[:1], usual[2:])
    assert run_and_reused("both") == run_and_reused("elitism") == (usual, [])


def test_a_users_own_held_out_family_is_unseen():
    text = "extensions: {measures: {held_out: {Mine: ['nk:bits=8'], SRD 12: null}}}"
    measures = settings(text)["extensions"]["measures"]
    assert "Mine" in measures["unseen"]
    assert "SRD 12" not in measures["development"]


def test_values_that_arrive_as_text_are_read():
    config = settings(
        "{koljonen: {runs: '50', ga: {mutation: 1e-3, distinct: 'True'}}, label: '7', "
        "sensitivity: {readings: {elitism: 'null'}}}"
    )
    assert (config["koljonen"]["runs"], config["label"]) == (50, "7")
    assert config["koljonen"]["ga"].items() >= {("mutation", 0.001), ("distinct", True)}
    assert "elitism" not in config["sensitivity"]["readings"]


def test_the_reference_is_for_the_default_config_only():
    default = of_results(settings(""))
    require_same(of_results(settings("{style: {font.size: 9}, koljonen: {meta: {shards: 3}}}")), default)
    with pytest.raises(InputError, match="the reference is for other settings: here seed is 2, not 1"):
        require_same(of_results(settings("seed: 2")), default)
