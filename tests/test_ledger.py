"""Every claim, on made-up evidence that is as the papers say, and on evidence that is to the contrary."""

from functools import cache
from itertools import product

from replication import read_claims, read_yaml
from replication.claims.ledger import CHECKS, ledger
import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, script

CLAIMS = read_claims()
FAMILIES = ["SRD", "MR"]
WOBBLE = np.linspace(-0.01, 0.01, 21)


def grid(**levels):
    return pd.DataFrame(product(*levels.values()), columns=list(levels))


def fdc(agree):
    r = {claim["of"]: float(claim["printed"]) for claim in CLAIMS.values() if claim["check"] == "r"}
    r |= dict.fromkeys(["NIAH", "BB2", "BB3", "BB4", "NK(12,11)", "T(32,32,8)", "T(16,16,4)"], 0)
    r |= dict.fromkeys(["Trap(20)", "Grefenstette hard", "Holland royal road (240)"], 0.4)
    r |= dict.fromkeys(["Plateau(16)", "T(128,32,8)", "F3(30)", "F3(50)"], -0.8)
    r |= {"GF3(30)": -0.5, "GF3(50)": -0.5, "NK(12,3)": -0.2, "NK(12,5)": -0.1, "NK(12,8)": -0.05}
    r |= {"Liepins & Vose (10)": 0.985, "NIAH without noise": np.nan}
    for road in ("(64,8)", "(32,4)", "(24,3)", "(16,2)"):
        r |= {f"R1{road}": -0.3, f"R2{road}": -0.2}
    if not agree:
        r = {label: -value if abs(value) > 0.15 else 0.5 for label, value in r.items()}
        r |= {f"NK(12,{k})": 0.2 + k / 20 for k in (0, 1, 2, 3, 5, 8, 11)}
    table = grid(label=r, wobble=WOBBLE).assign(points=4000, log2_optima=96 if agree else 95)
    table["varies"] = ~table.label.str.startswith(("Whitley", "Liepins"))
    table["exact"] = table.label.map(r | ({"Long path (40)": 0} if agree else {}))
    table["r"] = table.label.map(r) + table.wobble * table.varies
    return table


def ga(agree):
    binary_and_gray = {
        "F2(8)": (10_000, 0.64, 0.60),
        "F2(12)": (10_000, 0.19, 0.23),
        "F2(16)": (10_000, 0.05, 0.055 if agree else 0.2),
        "F3(15)": (2000, 1050 / 2000, 673 / 2000),
        "F3(30)": (500, 100 / 500, 34 / 500),
    }
    rows = [("L & V transformed", 100, 0.66 if agree else 0.2)]
    for label, (runs, *rates) in binary_and_gray.items():
        binary, gray = rates if agree else reversed(rates)
        rows += [(label, runs, binary), (f"G{label}", runs, gray)]
    table = pd.DataFrame(rows, columns=["label", "paper_runs", "rate"]).assign(runs=100_000)
    table["solved"] = table.rate * table.runs
    return table.assign(evaluations=table.solved * (50_000 if agree else 1000))


def jones(agree):
    sign = 1 if agree else -1
    roads = grid(road=["R(64,8)", "R(32,4)", "R(24,3)", "R(16,2)"]).assign(
        r1=-0.3, r2=-0.3 + sign / 10, p=1e-6
    )
    roads.loc[0, "p"] = (
        0.5 if agree else 1e-6
    )  # to the contrary, every test is significant the wrong way round
    variance = {"mean": sign * -0.177 + WOBBLE, "variance": (26e-6 if agree else 26e-5) + WOBBLE / 1000}
    return {
        "fdc": fdc(agree),
        "ga": ga(agree),
        "wilcoxon": roads,
        "variance": pd.DataFrame(variance).assign(variance_of_mean=0, exact=0),
        "copies": pd.DataFrame({"problem": "some", "exact": [0.3, sign * 0.3]}),
        "long_path": pd.DataFrame(
            {"part": ["on the path", "off the path"], "r": [sign * -0.39, sign * -0.67]}
        ),
        "top_points": pd.DataFrame({"r": [sign * -0.25]}),
        "cliffs": pd.DataFrame({"shortfall": [0, 0.01, 0.04 if agree else 0.5]}),
        "opposite_halves": pd.DataFrame(
            {"part": ["odd", "even"], "r": [-0.9, 0.9] if agree else [-0.5, 0.5]}
        ),
    }


def runs(agree):
    table = grid(family=FAMILIES, target=range(256), repeat=range(3), repetition=range(3)).assign(bits=8)
    from_an_end = np.minimum(table.target, 255 - table.target)
    if agree:
        cost = 1000 + from_an_end + 100 * from_an_end.isin([63, 64, 95, 126, 127])
    else:
        cost = 1000 + np.where(table.family == "SRD", -from_an_end, from_an_end) - 800 * (from_an_end == 63)
        # The two targets that look the most extreme at first do not keep that up.
        is_first = (table["repeat"] == 0) & (table.repetition == 0)
        cost += is_first * table.target.map({63: 5000, 100: -850}).fillna(0)
    return table.assign(mean_evaluations=cost + table["repeat"] + table.repetition / 3)


def sweep(agree):
    table = grid(target=[0, 127], elite=[2, 8, 32, 128], offspring=[2, 8, 32, 128], repeat=range(8))
    size = table.elite + table.offspring
    is_hard = table.target == 127
    is_small = size <= 16
    if agree:
        fastest = np.where(is_hard, 256, 64)
        best = np.where(is_hard, 20 + 20 * is_small, 1) / size
    else:
        fastest = np.where(is_hard, 4, np.where(table["repeat"] == 0, 64, 10))
        best = np.where(is_hard, 0.5 - 0.4 * is_small, 1) * size
    noise = 1 + is_hard * table["repeat"] / 100
    return table.assign(mean_evaluations=abs(size - fastest) + table["repeat"] / 10, mean_best=best * noise)


def fits(agree):
    r2 = {
        tuple(claim["of"]): float(claim["printed"])
        for claim in CLAIMS.values()
        if claim["check"] == "r_squared"
    }
    r2["last size", "SRD"] = 0.2
    if not agree:
        r2 = {name: -value for name, value in r2.items()}
    rng = np.random.default_rng(1)
    rows = []
    for name, value in r2.items():
        rows.append((*name, "repeat", value))
        rows += [(*name, "resample", resample) for resample in rng.normal(value, 0.002, 20)]
    return pd.DataFrame(rows, columns=["fit", "family", "kind", "r2"])


def koljonen(agree):
    sign = 1 if agree else -1
    targets = grid(family=FAMILIES, target=range(128))
    # He finds no significant relation of size to FDC on SRD, and yet some relation overall.
    unrelated = (targets.family == "SRD") & agree
    tuned = targets.assign(repeat=0, mean_size=targets.target.mask(unrelated, 64 + targets.target % 2))
    return {
        "runs": runs(agree),
        "sweep": sweep(agree),
        "fixed_r2": fits(agree),
        "tuned_r2": fits(agree),
        "tuned": tuned.assign(mean_fitness=sign * tuned.mean_size),
        "target_fdc": targets.assign(r=sign * targets.target / 128, best=0, best_points=1 if agree else 2),
        "distributions": pd.DataFrame(
            {"target": [0, 63, 127], "count": [3, 3, 3 + agree], "false_friend": [not agree, True, True]}
        ),
    }


def extensions(agree):
    sign = 1 if agree else -1
    labels = ["T(128,32,8)", *"abcdefgh", "T(32,32,8)"]
    outcomes = grid(set=["all", "Figure 1"], ga=["elite", "generational"], label=labels).assign(runs=200)
    place = outcomes.label.map(labels.index)
    ert = 100 + sign * place * np.where(outcomes.ga == "generational", 1, -1)
    reputations = grid(label=["R1(64,8)", "R2(64,8)", "Long path (40)"], run=range(10)).assign(solved=agree)
    control = grid(family=FAMILIES, sizes=["fixed", "fastest, afresh", "tuned, afresh", "tuned, as reported"])
    r2 = {"fixed": 0.6, "fastest, afresh": 0.6, "tuned, afresh": 0.6 + sign / 10, "tuned, as reported": 0.9}
    return {
        "outcomes": outcomes.assign(r=place / 10, bits=place, ert=ert, solved=1100 - 10 * ert),
        "reputations": reputations.assign(evaluations=100 + sign * reputations.index),
        "control": control.assign(
            r2=control.sizes.map(r2),
            fastest=control.sizes == "fastest, afresh",
            error=0.01,
            elite=32,
            offspring=64,
            in_range=True,
        ),
    }


@cache
def evidence(agree):
    return jones(agree) | koljonen(agree) | extensions(agree)


@cache
def judged(agree):
    return ledger(CLAIMS, **evidence(agree)).set_index("id")


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claim_follows_its_evidence(name):
    assert judged(True).verdict[name] == "reproduced"
    assert judged(False).verdict[name] == "not reproduced"


def test_every_check_is_shown_contrary_evidence():
    refuted = judged(False).query("verdict == 'not reproduced'").index
    assert {CLAIMS[name]["check"] for name in refuted} == set(CHECKS)


def test_a_tie_in_successes_confirms_neither_coding():
    tables = evidence(True) | {"ga": evidence(True)["ga"].assign(solved=500)}
    assert ledger({"J32": CLAIMS["J32"]}, **tables).ours[0] == 0


def test_a_claim_whose_subject_was_left_out_is_not_tested():
    tables = evidence(True) | {"fdc": evidence(True)["fdc"].query("label != 'BB3'")}
    assert ledger({"J12.bb3": CLAIMS["J12.bb3"]}, **tables).verdict[0] == "not tested"


def test_printed_and_ours_can_stand_side_by_side():
    table = judged(True)
    assert (table[["printed", "found", "unit"]] != "").all(axis=None)
    assert table.found["K02.very-hardest"] == "127, 126"
    numeric = table.assign(printed=pd.to_numeric(table.printed, errors="coerce")).dropna(subset="printed")
    exact = numeric.drop("K08.ratio")  # the one lower bound
    assert exact.ours.to_numpy() == pytest.approx(exact.printed.to_numpy(), abs=0.01)


def test_every_claim_has_its_place():
    places = {*read_yaml(ROOT / "paper/items.yaml"), "jones/text", "koljonen/text", "conclusions"}
    assert set(judged(True)["item"]) <= places
    assert set(judged(True).counted) == {"paper", "late addition", "cited", "our control"}


@pytest.mark.parametrize(("without_meta_ga", "flipped"), [([], ["K05", "K13"]), (["mine"], ["K05"])])
def test_a_reading_that_skips_the_meta_ga_leaves_its_claims_alone(without_meta_ga, flipped):
    tables = evidence(True) | {"mine/fixed_r2": evidence(True)["fixed_r2"].assign(r2=0.99)}
    readings = {"mine": {"koljonen.ga.ties": "newer"}}
    shifts = script("claims/sensitivity")["compare"](readings, without_meta_ga, {}, **tables)
    assert shifts.id.tolist() == [f"{claim}.{family}" for claim in flipped for family in ("srd", "mr")]
    assert shifts.flips.all()
