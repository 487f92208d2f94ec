"""The rules that turn evidence into a verdict, as paper/method.yaml words them."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np
import scipy  # which loads its slow parts on first use, and the article needs none

from fdclab.landscape.difficulty import BANDS, difficulty

REPRODUCED = "reproduced"
PARTLY = "partly"
NOT_REPRODUCED = "not reproduced"
NOT_TESTED = "not tested"
LEVEL = 0.01
TAILS = [LEVEL / 2, 1 - LEVEL / 2]
NEARLY = 0.8
FEWEST_REPEATS = 5  # for an interval from their own spread


class Judgement(NamedTuple):
    verdict: str
    ours: float = math.nan
    low: float = math.nan
    high: float = math.nan
    note: str = ""
    found: str = ""  # our result as text, where one number cannot say it

    def noting(self, note: str) -> "Judgement":
        return self._replace(note=f"{note} {self.note}".strip())


def grade(holds: object, partly: object = False) -> str:
    if holds:
        return REPRODUCED
    return PARTLY if partly else NOT_REPRODUCED


def _covers(low: float, high: float, printed: str) -> bool:
    """Whether the interval, widened by the printed rounding, holds the printed value."""
    rounding = 0.5 * 10 ** int(Decimal(printed).as_tuple().exponent)
    return bool(low - rounding <= float(printed) <= high + rounding)


def whole_space_r(printed: str, ours: float) -> Judgement:
    """The paper both rounds and truncates to two decimals."""
    same_band = difficulty(ours) == difficulty(float(printed))
    return Judgement(grade(abs(ours - float(printed)) <= 0.01, same_band), ours, ours, ours)


def repeated(printed: str, values: np.ndarray, is_r: bool = True) -> Judgement:
    """An r or a variance from samples or random instances, against the central 99% of the repeats."""
    low, high = np.quantile(values, TAILS)
    same_band = is_r and difficulty(values.mean()) == difficulty(float(printed))
    return Judgement(grade(_covers(low, high, printed), same_band), values.mean(), low, high)


def r_squared(printed: str, repeats: np.ndarray, resamples: np.ndarray) -> Judgement:
    """Against the range in which 99% of further repeats of the experiment would fall."""
    count = len(repeats)
    if count >= FEWEST_REPEATS:
        margin = scipy.stats.t.ppf(TAILS[1], count - 1) * repeats.std(ddof=1)
        note = f"Interval from {count} repeats."
    else:
        margin = scipy.stats.norm.ppf(TAILS[1]) * resamples.std(ddof=1)
        note = "Interval from a bootstrap."
    margin *= math.sqrt(1 + 1 / count)  # our own mean is uncertain too
    ours = repeats.mean()
    low = ours - margin
    high = ours + margin
    verdict = grade(_covers(low, high, printed), partly=abs(ours - float(printed)) <= 0.15)
    return Judgement(verdict, ours, low, high, note)


def _within_double(ours: float, printed: float) -> bool:
    return 0.5 <= ours / printed <= 2


def success_count(printed: int, runs: int, rate: float, same_coding_better: bool) -> Judgement:
    low, high = scipy.stats.binom.ppf(TAILS, runs, rate)
    partly = same_coding_better and _within_double(rate * runs, printed)
    return Judgement(grade(low <= printed <= high, partly), rate * runs, low, high)


def success_difference(printed: float, runs: int, first: float, second: float, signed: bool) -> Judgement:
    """In percentage points, first less second. Without `signed`, the paper does not say which was ahead."""
    if not signed:
        second, first = sorted([first, second])
    counts = np.arange(runs + 1)
    # Of each difference in the counts, from -runs to runs.
    chances = scipy.signal.convolve(
        scipy.stats.binom.pmf(counts, runs, first), scipy.stats.binom.pmf(counts, runs, second)[::-1]
    )
    low, high = (np.searchsorted(chances.cumsum(), TAILS) - runs) * 100 / runs
    ours = 100 * (first - second)
    return Judgement(grade(low <= printed <= high, _within_double(ours, printed)), ours, low, high)


def in_band(band: str, values: np.ndarray) -> Judgement:
    floor, ceiling = BANDS[band]
    mean = values.mean()
    spread = np.quantile(values, TAILS) if len(values) >= 1 / LEVEL else ()  # fewer cannot show that range
    return Judgement(
        grade(difficulty(mean) == band, partly=floor - 0.05 <= mean <= ceiling + 0.05), mean, *spread
    )


def about_zero(values: np.ndarray) -> Judgement:
    size = abs(values.mean())
    return in_band("difficult", values)._replace(verdict=grade(size <= 0.05, partly=size <= 0.15))


def exactly(holds: object, ours: float) -> Judgement:
    return Judgement(grade(holds), ours)


def always(cases: Sequence[bool]) -> Judgement:
    return exactly(all(cases), sum(cases) / len(cases))


def significant(p: float, ours: float) -> Judgement:
    """p is one-sided, in the direction claimed."""
    if math.isnan(p):
        return Judgement(NOT_TESTED, ours, note="These results are too few or too alike to test.")
    note = "p < 0.0001." if p < 0.0001 else f"p = {p:.2g}."
    return Judgement(grade(p < LEVEL, partly=p < 0.1), ours, note=note)


def greater(first: np.ndarray, second: np.ndarray) -> Judgement:
    """Ours is the difference of the medians."""
    gap = np.median(first) - np.median(second)
    if len(first) == len(second) == 1:  # exact values
        return exactly(gap > 0, gap)
    return significant(scipy.stats.mannwhitneyu(first, second, alternative="greater").pvalue, gap)


def gain(difference: float, error: float) -> Judgement:
    """Resamples are not independent observations, so they give a standard error and not a rank test."""
    return significant(scipy.stats.norm.sf(difference / error), difference)


def rising(x: np.ndarray, y: np.ndarray) -> Judgement:
    result = scipy.stats.spearmanr(x, y, alternative="greater")
    return significant(result.pvalue, result.statistic)


def alike(x: np.ndarray, y: np.ndarray) -> Judgement:
    rho = scipy.stats.spearmanr(x, y).statistic
    return Judgement(grade(rho >= NEARLY, partly=rho >= 0.5), rho)


def usually(cases: np.ndarray) -> Judgement:
    return exactly(cases.mean() > 0.5, cases.mean())


def ratio(size: float, numerators: np.ndarray, denominators: np.ndarray) -> Judgement:
    """At least `size`; failing that, at least larger."""
    logs = np.log(numerators / denominators)
    low, high = np.exp(scipy.stats.ttest_1samp(logs, 0).confidence_interval(1 - LEVEL))
    ours = math.exp(logs.mean())
    reaches = high >= size and ours >= size / 2  # or noise alone would carry a small ratio there
    return Judgement(grade(reaches, partly=ours > 1), ours, low, high)


def exact_ratio(size: float, ours: float) -> Judgement:
    return Judgement(grade(ours >= size, partly=ours > 1), ours)


def extremes(named: Sequence[int], ranking: Sequence[int]) -> Judgement:
    """Ours is the most extreme target."""
    ours = ranking[: 2 * len(named)]
    share = np.isin(named, ours).mean()
    return Judgement(grade(share == 1, partly=share > 0.5), ours[0], found=", ".join(map(str, ours)))
