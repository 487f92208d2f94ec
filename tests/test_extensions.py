"""The statistics that compare measures of difficulty, against SciPy, closed forms and symmetries."""

from replication.extensions import scoring
from replication.extensions.comparing import BothGAs
from replication.families import even_targets, varied
import numpy as np
import pandas as pd
import pytest
from helpers import script
from scipy import special, stats

from fdclab import Problem, problem

GROUPS = pd.Series(list("aaabbcdddefgg"))


def test_a_resample_draws_as_many_whole_groups_as_there_are():
    counts = scoring.resampled(GROUPS, 1)
    by_group = pd.DataFrame(counts.T).groupby(GROUPS)
    assert (counts[0] == 1).all()
    assert by_group.min().equals(by_group.max())
    assert (by_group.min().sum() == GROUPS.nunique()).all()
    assert counts.var(axis=0) == pytest.approx(6 / 7, abs=0.15)


def test_scores_of_a_resample_are_those_of_the_repeated_rows():
    rng = np.random.default_rng(0)
    predicted = rng.integers(0, 5, len(GROUPS)).astype(float)
    actual = predicted + rng.integers(0, 4, len(GROUPS))
    never = np.where(actual > 4, np.inf, actual)
    counts = scoring.resampled(GROUPS, 1)[:30]
    noisy = predicted + rng.normal(0, 1e-13, len(GROUPS))
    ranked = scoring.rank_correlation(noisy, never, counts)
    explained = scoring.explained(predicted, actual, counts)
    for row, times in enumerate(counts.astype(int)):
        x = predicted.repeat(times)
        y = actual.repeat(times)
        assert ranked[row] == pytest.approx(stats.spearmanr(x, never.repeat(times)).statistic)
        assert explained[row] == pytest.approx(1 - np.mean((x - y) ** 2) / y.var())


def test_leaving_one_out_of_a_linear_fit_follows_the_hat_matrix():
    x, z, y = np.random.default_rng(0).normal(size=(3, 20))
    design = np.column_stack([x, z, np.ones(20)])
    hat = design @ np.linalg.pinv(design)
    predicted = scoring.held_out(pd.DataFrame({"x": x, "z": z}), y, np.arange(20), curve=np.asarray)
    assert y - predicted == pytest.approx((y - hat @ y) / (1 - hat.diagonal()), abs=1e-5)


def test_a_fold_is_predicted_by_the_curve_of_the_others_whatever_its_own_values():
    x = np.linspace(-3, 3, 30)
    folds = np.arange(30) // 10
    curve = special.expit(2 * x - 1)
    predicted = scoring.held_out(pd.DataFrame({"x": x}), np.where(folds == 2, 0, curve), folds)
    assert predicted[20:] == pytest.approx(curve[20:])
    assert np.isnan(scoring.held_out(pd.DataFrame({"x": x}), curve, np.zeros(30))).all()


def test_a_lead_is_paired_so_shared_noise_leaves_no_interval():
    noise = np.linspace(0, 1, 1001)
    table = script("extensions/measures_fit")["with_intervals"]({"r": noise, "hit_chance": noise + 0.25})
    assert table.loc["r", "value":"value_high"].tolist() == pytest.approx([0, 0.025, 0.975])
    assert table.loc["hit_chance", "over_r":"over_r_high"].tolist() == pytest.approx([0.25] * 3)
    assert table.over_hit_chance["r"] == -0.25


def test_every_measure_is_signed_so_that_a_right_ranking_scores_one():
    hardness = np.arange(1.0, 9)
    problems = pd.DataFrame(
        dict.fromkeys(["bits", "r", "weighted_r", "ert", "mean_evaluations"], np.exp(hardness))
        | dict.fromkeys(["density", "hit_chance", "without_crossover", "for_other_ga"], np.exp(-hardness))
    ).assign(runs=1, solved=1)
    scores = script("extensions/measures_fit")["ranked"](problems, pd.Series(hardness), np.ones((1, 8)))
    assert np.concatenate(list(scores.values())) == pytest.approx([1] * 9)


def test_the_measures_of_a_needle_in_two_bits():
    """Parents are uniform on 00, 01 and 10. Uniform crossover makes 11 only from the last two."""
    gas = BothGAs({"mutation": 0}, {"mutation": 0.5})
    elite, generational = gas.with_measures([{}, {}], Problem.from_table([0, 0, 0, 1]))
    shared = {"weighted_r": 0, "density": 1 / 4}
    assert elite == pytest.approx(
        shared | {"hit_chance": 1 / 18, "without_crossover": 0, "for_other_ga": 1 / 4}
    )
    assert generational == pytest.approx(
        shared | {"hit_chance": 1 / 4, "without_crossover": 1 / 4, "for_other_ga": 1 / 18}
    )


def test_the_pbo_suite_has_the_optima_that_its_definitions_give():
    suite = {
        labels["function"]: built for labels, built in script("extensions/measures_runs")["pbo_suite"]([9])
    }
    counts = {
        name: suite[name].optima.count for name in ("OneMax", "IsingRing", "OneMaxNeutrality", "NQueens")
    }
    # Each majority of three bits is won in 4 ways, and 2 queens fit on a board of 3 by 3 in 8 ways.
    assert counts == {"OneMax": 1, "IsingRing": 2, "OneMaxNeutrality": 4**3, "NQueens": 8}
    assert len(suite) == 25


@pytest.mark.parametrize("family", ["srd", "mr"])
def test_the_even_targets_stand_for_all(family):
    targets = even_targets(5, 32, 1)
    assert sorted(targets + [31 - target for target in targets]) == list(range(32))
    assert len(varied({"moved": [f"{family}:bits=5"], "random": ["nk:bits=5"]}, 8, 1)) == 4 + 8
    for target in targets:
        own = problem(f"{family}:bits=5,target={target}")
        mirror = problem(f"{family}:bits=5,target={31 - target}")
        assert (own.table == mirror.table[np.arange(32) ^ 0b11111]).all()
        assert (own.gray_coded().table == mirror.gray_coded().table[np.arange(32) ^ 0b10000]).all()


def test_a_ga_is_compared_with_the_successes_that_random_search_would_have():
    """Random search would expect 100 successes on the first four, and none on the last."""
    runs = pd.DataFrame({"solved": [200, 100, 50, 0, 0], "random_success": [0.5, 0.5, 0.5, 0.5, 1e-9]})
    runs = runs.assign(runs=200, mean_evaluations=10, random_evaluations=10)
    outcomes = script("extensions/prediction_scores")["against_random_search"](runs)
    assert outcomes.tolist() == ["better", "no different", "worse", "worse", "never solved"]


def test_sizes_are_chosen_on_the_first_repetition_and_costed_on_the_others():
    """An elite of 8 costs 10 + target, and one of 16 costs 15.5. Later runs cost 100 more."""
    runs = pd.DataFrame(
        [
            (target, elite, repetition, cost + 100 * repetition)
            for target in range(10)
            for elite, cost in {8: 10 + target, 16: 15.5}.items()
            for repetition in (0, 1)
        ],
        columns=["target", "elite", "repetition", "evaluations"],
    ).assign(family="F", offspring=4, solved=1)
    fdc = pd.DataFrame({"family": "F", "target": range(10), "r": np.linspace(-1, 0, 10)})
    cost = script("extensions/sizing_fit")["choices"](runs, fdc, 1).groupby("chosen_by").ert.mean()
    assert cost.to_dict() == pytest.approx({"fixed": 114.5, "r": 113.7, "trial": 113.7})
