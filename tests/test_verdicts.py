"""Every rule of the judge, with evidence that must pass, nearly pass and fail."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fdclab.analysis import extensions, fits
from fdclab.analysis import verdicts as v
from fdclab.analysis.koljonen import fit_samples

YES, PARTLY, NO = "reproduced", "partly", "not reproduced"
NORMAL = stats.norm.ppf(np.arange(0.5, 1000) / 1000)
FIVE = np.array([0.60, 0.61, 0.62, 0.63, 0.64])
TEN = np.arange(10.0)


@pytest.mark.parametrize(
    ("rule", "evidence", "verdict"),
    [
        (v.whole_space_r, ("0.51", 0.5199), YES),
        (v.whole_space_r, ("0.51", 0.5201), PARTLY),
        (v.whole_space_r, ("0.16", 0.14), NO),
        (v.whole_space_r, ("0.0", np.nan), NO),
        (v.repeated, ("-0.33", -0.3 + 0.01 * NORMAL), YES),
        (v.repeated, ("-0.330", -0.3 + 0.01 * NORMAL), PARTLY),
        (v.repeated, ("-0.10", -0.3 + 0.01 * NORMAL), NO),
        (v.repeated, ("0.000026", 0.00026 + 0.00005 * NORMAL, False), NO),
        (v.r_squared, ("0.70", FIVE, NORMAL), YES),
        (v.r_squared, ("0.71", FIVE, NORMAL), PARTLY),
        (v.r_squared, ("0.78", FIVE, NORMAL), NO),
        (v.r_squared, ("0.64", FIVE[:1], 0.01 * NORMAL), YES),
        (v.r_squared, ("0.65", FIVE[:1], 0.01 * NORMAL), PARTLY),
        (v.success_count, (62, 100, 0.5, False), YES),
        (v.success_count, (64, 100, 0.5, True), PARTLY),
        (v.success_count, (64, 100, 0.5, False), NO),
        (v.success_difference, (4, 10_000, 0.55, 0.5, True), YES),
        (v.success_difference, (4, 10_000, 0.56, 0.5, True), PARTLY),
        (v.success_difference, (4, 10_000, 0.5, 0.54, True), NO),
        (v.success_difference, (4, 10_000, 0.5, 0.54, False), YES),
        (v.in_band, ("difficult", np.array([0.1, 0.19])), YES),
        (v.in_band, ("difficult", np.array([0.19])), PARTLY),
        (v.in_band, ("misleading", np.array([0.09])), NO),
        (v.greater, (TEN + 7, TEN), YES),
        (v.greater, (TEN[1:2], TEN[:1]), YES),
        (v.greater, (TEN + 3, TEN), PARTLY),
        (v.greater, (TEN, TEN + 7), NO),
        (v.rising, (TEN, TEN**2), YES),
        (v.rising, (TEN, -TEN), NO),
        (v.outcome, (TEN > 3,), YES),
        (v.outcome, (TEN > 4,), NO),
        (v.ratio, (10, 16 * FIVE, np.ones(5)), YES),
        (v.ratio, (10, 8 * FIVE, np.ones(5)), PARTLY),
        (v.ratio, (10, FIVE, np.ones(5)), NO),
        (v.extremes, ([1, 2, 6], range(1, 20)), YES),
        (v.extremes, ([1, 2, 7], range(1, 20)), PARTLY),
        (v.extremes, ([1, 7, 8], range(1, 20)), NO),
    ],
)
def test_rule(rule, evidence, verdict):
    assert rule(*evidence).verdict == verdict


def test_r_squared_against_closed_forms():
    x, y = np.random.default_rng(0).random((2, 50))
    assert fits.r_squared(x, y, 1) == pytest.approx(np.corrcoef(x, y)[0, 1] ** 2)
    assert (
        fits.r_squared(x, x**3 - x, 3)
        == fits.cross_validated(x, x**3 - x, np.arange(50) % 5, 3)
        == pytest.approx(1)
    )
    assert fits.cross_validated(x, y, np.arange(50) % 5, 3) < 0 < fits.r_squared(x, y, 3)


def test_the_bootstrap_has_the_spread_of_real_repeats_on_synthetic_targets():
    index = pd.MultiIndex.from_product(
        [["SRD"], range(256), range(100), range(3)], names=["family", "target", "repeat", "repetition"]
    )
    runs, rng = index.to_frame(index=False), np.random.default_rng(0)
    r, rest = (np.concatenate([half, half[::-1]]) for half in rng.random((2, 128)))
    runs["mean_evaluations"] = r[runs.target] + 0.5 * rest[runs.target] + rng.normal(0, 0.1, len(runs))
    meta = runs[runs["repeat"] == 0].assign(
        generation=0, elite=runs.target, offspring=1, fitness=runs.mean_evaluations
    )
    samples = fit_samples(
        pd.DataFrame({"family": "SRD", "target": range(256), "r": r}), runs, meta, 3, False, 1, 200, 1
    )
    spread = samples[samples.fit == "fixed sizes"].groupby("kind").r2.std()
    assert spread["resample"] == pytest.approx(spread["repeat"], rel=0.3)


def test_cross_validation_cannot_learn_a_target_from_its_mirror():
    """With twins in different folds, a fit of this degree would reproduce the noise."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {"family": "f", "member": range(40), "twin": np.tile(range(5), 8), "translated": True}
    )
    costs = table.assign(ga="elite", mean_evaluations=rng.random(5)[table.twin])
    values = table.assign(pearson=rng.random(5)[table.twin])
    by_twin = fits.cross_validated(
        values.pearson.to_numpy(), costs.mean_evaluations.to_numpy(), table.twin.to_numpy(), 4
    )
    assert extensions.measures(costs, values, [], 5, 4, 1).r2.item() == pytest.approx(by_twin)
    assert by_twin < 0.9
