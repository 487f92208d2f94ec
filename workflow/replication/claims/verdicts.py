"""The rules that turn evidence into a verdict: one for each kind of claim."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from scipy import signal, stats

from fdclab.landscape.difficulty import BANDS, difficulty

REPRODUCED, PARTLY, NOT_REPRODUCED, NOT_TESTED = "reproduced", "partly", "not reproduced", "not tested"
LEVEL = 0.01
TAILS = [LEVEL / 2, 1 - LEVEL / 2]
NEARLY = 0.8
FEWEST_REPEATS = 5


class Judgement(NamedTuple):
    verdict: str
    ours: float = math.nan
    low: float = math.nan
    high: float = math.nan
    note: str = ""

    def noting(self, note: str) -> "Judgement":
        return self._replace(note=f"{note} {self.note}".strip())


def _grade(holds: object, nearly: object = False) -> str:
    return REPRODUCED if holds else PARTLY if nearly else NOT_REPRODUCED


def _covers(low: float, high: float, printed: str) -> bool:
    """Whether the interval, widened by the printed rounding, holds the printed value."""
    rounding = 0.5 * 10 ** int(Decimal(printed).as_tuple().exponent)
    return bool(low - rounding <= float(printed) <= high + rounding)


def whole_space_r(printed: str, ours: float) -> Judgement:
    same_band = difficulty(ours) == difficulty(float(printed))
    return Judgement(_grade(abs(ours - float(printed)) <= 0.01, same_band), ours, ours, ours)


def repeated(printed: str, values: np.ndarray, is_r: bool = True) -> Judgement:
    """An r or a variance from samples or random instances, against the central 99% of the repeats."""
    low, high = np.quantile(values, TAILS)
    same_band = is_r and difficulty(values.mean()) == difficulty(float(printed))
    return Judgement(_grade(_covers(low, high, printed), same_band), values.mean(), low, high)


def prediction_interval(repeats: np.ndarray, resamples: np.ndarray) -> tuple[float, float, float]:
    """Our value, and the range in which 99% of further repeats of the experiment would fall."""
    if len(repeats) >= FEWEST_REPEATS:
        margin = (
            stats.t.ppf(TAILS[1], len(repeats) - 1) * repeats.std(ddof=1) * math.sqrt(1 + 1 / len(repeats))
        )
    else:
        margin = stats.norm.ppf(TAILS[1]) * resamples.std(ddof=1) * math.sqrt(1 + 1 / len(repeats))
    return repeats.mean(), repeats.mean() - margin, repeats.mean() + margin


def r_squared(printed: str, repeats: np.ndarray, resamples: np.ndarray) -> Judgement:
    ours, low, high = prediction_interval(repeats, resamples)
    method = f"{len(repeats)} repeats" if len(repeats) >= FEWEST_REPEATS else "a bootstrap"
    verdict = _grade(_covers(low, high, printed), abs(ours - float(printed)) <= 0.15)
    return Judgement(verdict, ours, low, high, f"Interval from {method}.")


def _within_double(ours: float, printed: float) -> bool:
    return 0.5 <= ours / printed <= 2


def success_count(printed: int, runs: int, rate: float, same_coding_better: bool) -> Judgement:
    low, high = stats.binom.ppf(TAILS, runs, rate)
    nearly = same_coding_better and _within_double(rate * runs, printed)
    return Judgement(_grade(low <= printed <= high, nearly), rate * runs, low, high)


def success_difference(printed: float, runs: int, first: float, second: float, signed: bool) -> Judgement:
    """In percentage points, first less second. Without `signed`, the paper does not say which was ahead."""
    counts = np.arange(runs + 1)
    chances = signal.convolve(
        stats.binom.pmf(counts, runs, first), stats.binom.pmf(counts, runs, second)[::-1]
    )
    low, high = (np.searchsorted(chances.cumsum(), TAILS) - runs) * 100 / runs
    holds = low <= printed <= high or (not signed and low <= -printed <= high)
    ours = 100 * (first - second)
    return Judgement(_grade(holds, _within_double(ours if signed else abs(ours), printed)), ours, low, high)


def in_band(band: str, values: np.ndarray) -> Judgement:
    (floor, ceiling), mean = BANDS[band], values.mean()
    spread = np.quantile(values, TAILS) if len(values) >= 100 else ()  # fewer cannot show their 99% range
    return Judgement(
        _grade(difficulty(mean) == band, floor - 0.05 <= mean <= ceiling + 0.05),
        mean,
        *spread,
    )


def about_zero(values: np.ndarray) -> Judgement:
    size = abs(values.mean())
    return in_band("difficult", values)._replace(verdict=_grade(size <= 0.05, size <= 0.15))


def exactly(holds: object, ours: float) -> Judgement:
    return Judgement(_grade(holds), ours)


def significant(p: float, ours: float) -> Judgement:
    """p is one-sided, in the direction claimed."""
    if math.isnan(p):
        return Judgement(NOT_TESTED, ours, note="These results are too few or too alike to test.")
    return Judgement(_grade(p < LEVEL, p < 0.1), ours, note="p < 0.0001." if p < 1e-4 else f"p = {p:.2g}.")


def greater(first: np.ndarray, second: np.ndarray) -> Judgement:
    if len(first) == len(second) == 1:  # exact values
        return exactly(first[0] > second[0], first[0] - second[0])
    p = stats.mannwhitneyu(first, second, alternative="greater").pvalue
    return significant(p, float(np.median(first) - np.median(second)))


def rising(x: np.ndarray, y: np.ndarray) -> Judgement:
    result = stats.spearmanr(x, y, alternative="greater")
    return significant(result.pvalue, result.statistic).noting("Spearman's correlation.")


def alike(x: np.ndarray, y: np.ndarray) -> Judgement:
    rho = stats.spearmanr(x, y).statistic
    return Judgement(_grade(rho >= 0.8, rho >= 0.5), rho, note="Spearman's correlation.")


def outcome(agreements: np.ndarray) -> Judgement:
    return Judgement(_grade(agreements.mean() > 0.5), agreements.mean())


def ratio(size: float, numerators: np.ndarray, denominators: np.ndarray) -> Judgement:
    """At least `size`; failing that, at least larger."""
    logs = np.log(numerators / denominators)
    low, high = np.exp(stats.ttest_1samp(logs, 0).confidence_interval(1 - LEVEL))
    ours = math.exp(logs.mean())
    return Judgement(_grade(high >= size, ours > 1), ours, low, high)


def exact_ratio(size: float, ours: float) -> Judgement:
    return Judgement(_grade(ours >= size, ours > 1), ours)


def extremes(named: Sequence[int], ranking: Sequence[int]) -> Judgement:
    share = np.mean([target in ranking[: 2 * len(named)] for target in named])
    return Judgement(_grade(share == 1, share > 0.5), float(share))
