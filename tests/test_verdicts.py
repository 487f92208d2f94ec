"""Every rule of the judge, with evidence that must pass, nearly pass and fail."""

from replication import fits
from replication.claims import verdicts as v
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fdclab.landscape.fits import fitted, r_squared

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
        (v.success_count, (24, 100, 0.5, True), NO),
        (v.success_difference, (4, 10_000, 0.59, 0.5, True), NO),
        (v.about_zero, (np.array([-0.1, 0.01]),), YES),
        (v.about_zero, (np.array([-0.13]),), PARTLY),
        (v.about_zero, (np.array([0.16]),), NO),
        (v.alike, (TEN, TEN**2), YES),
        (v.alike, (TEN, np.array([3, 2, 1, 0, 6, 5, 4, 9, 8, 7])), PARTLY),
        (v.alike, (TEN, TEN % 3), NO),
        (v.exact_ratio, (10, 12), YES),
        (v.exact_ratio, (10, 2), PARTLY),
        (v.exact_ratio, (10, 0.5), NO),
        (v.significant, (np.nan, 1), "not tested"),
        (v.success_difference, (4, 10_000, 0.55, 0.5, True), YES),
        (v.success_difference, (4, 10_000, 0.56, 0.5, True), PARTLY),
        (v.success_difference, (4, 10_000, 0.5, 0.54, True), NO),
        (v.success_difference, (4, 10_000, 0.5, 0.54, False), YES),
        (v.in_band, ("difficult", np.array([0.1, 0.19])), YES),
        (v.in_band, ("difficult", np.array([0.19])), PARTLY),
        (v.in_band, ("misleading", np.array([0.09])), NO),
        (v.gain, (0.1, 0.04), YES),
        (v.gain, (0.1, 0.05), PARTLY),
        (v.gain, (-0.1, 0.01), NO),
        (v.always, (TEN >= 0,), YES),
        (v.always, (TEN > 0,), NO),
        (v.greater, (TEN + 7, TEN), YES),
        (v.greater, (TEN[1:2], TEN[:1]), YES),
        (v.greater, (TEN + 3, TEN), PARTLY),
        (v.greater, (TEN, TEN + 7), NO),
        (v.rising, (TEN, TEN**2), YES),
        (v.rising, (TEN, -TEN), NO),
        (v.usually, (TEN > 3,), YES),
        (v.usually, (TEN > 4,), NO),
        (v.ratio, (10, 16 * FIVE, np.ones(5)), YES),
        (v.ratio, (10, 8 * FIVE, np.ones(5)), PARTLY),
        (v.ratio, (10, FIVE, np.ones(5)), NO),
        (v.ratio, (10, np.array([0.01, 0.02, 9]), np.ones(3)), NO),
        (v.extremes, ([1, 2, 6], range(1, 20)), YES),
        (v.extremes, ([1, 2, 7], range(1, 20)), PARTLY),
        (v.extremes, ([1, 7, 8], range(1, 20)), NO),
    ],
)
def test_rule(rule, evidence, verdict):
    assert rule(*evidence).verdict == verdict


def test_r_squared_against_closed_forms():
    x, y = np.random.default_rng(0).random((2, 50))
    assert r_squared(y, fitted(x, y, 1)) == pytest.approx(np.corrcoef(x, y)[0, 1] ** 2)
    assert fitted(x, x**3 - x, 3, at=y) == pytest.approx(y**3 - y)


def test_the_bootstrap_has_the_spread_of_real_repeats_on_synthetic_targets():
    index = pd.MultiIndex.from_product(
        [["SRD"], range(256), range(100), range(3)], names=["family", "target", "repeat", "repetition"]
    )
    runs, rng = index.to_frame(index=False), np.random.default_rng(0)
    r, rest = (np.concatenate([half, half[::-1]]) for half in rng.random((2, 128)))
    runs["mean_evaluations"] = r[runs.target] + 0.5 * rest[runs.target] + rng.normal(0, 0.1, len(runs))
    fdc, settings = (
        pd.DataFrame({"family": "SRD", "target": range(256), "r": r}),
        {"degree": 3, "reverse": False, "resamples": 200},
    )
    spread = fits.fit(runs, fdc, fits.FIXED, settings, 1)["r2"].groupby("kind").r2.std()
    assert spread["resample"] == pytest.approx(spread["repeat"], rel=0.3)


def test_without_mirror_images_a_resample_keeps_to_a_targets_own_runs():
    runs = pd.DataFrame({"family": "SRD", "target": np.repeat(range(10), 3), "repeat": 0})
    runs = runs.assign(repetition=runs.index % 3, mean_evaluations=runs.target**2)
    fdc = pd.DataFrame({"family": "SRD", "target": range(10), "r": TEN / 10})
    settings = {"degree": 2, "reverse": False, "resamples": 20}
    assert fits.fit(runs, fdc, fits.FIXED, settings, 1, mirrored=False)["r2"].r2.min() == pytest.approx(1)
