"""The evidence for each of Koljonen's claims. A claim's `check` names one of the CHECKS."""

from replication.claims import verdicts
from replication.claims.evidence import Claim, MissingError, Tables, first_row, rows
from replication.claims.verdicts import Judgement
from replication.fits import FIXED, with_raw_r
import numpy as np
import pandas as pd
from scipy import stats

TOP = 255  # the claims are about 8-bit targets
SMALL = 8  # a small population has at most this many elite, and at most this many offspring


def _folded(target: int) -> int:
    """A target and its mirror image are one problem."""
    return min(target, TOP - target)


def _costs(tables: Tables, family: str = "SRD") -> pd.Series:
    """Each problem's cost in one run of the paper's protocol."""
    runs = rows(tables["runs"], family=family, bits=TOP.bit_length(), repeat=0)
    return runs.groupby("target").mean_evaluations.median().groupby(_folded).mean()


def extreme_targets(tables: Tables, claim: Claim) -> Judgement:
    ranking = _costs(tables).sort_values(ascending=claim["of"] == "easiest").index
    named = [_folded(int(target)) for target in claim["printed"].split(",")]
    return verdicts.extremes(named, ranking)


def easy_near_ends(tables: Tables, claim: Claim) -> Judgement:
    costs = _costs(tables)
    return verdicts.rising(costs.index, costs)


def alike(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.alike(_costs(tables, "SRD"), _costs(tables, "MR"))


def nearly_as_hard(tables: Tables, claim: Claim) -> Judgement:
    costs = [
        rows(tables["runs"], family="SRD", target=target).mean_evaluations.to_numpy()
        for target in claim["of"]
    ]
    return verdicts.ratio(verdicts.NEARLY, *costs)


def _picked_and_fresh(
    costs: pd.DataFrame, case: list[str], trial: list[str]
) -> tuple[pd.Series, pd.DataFrame]:
    """Each case's cost in the first trial, to pick cases by, and in the others, to compare them by."""
    table = costs.pivot(index=case, columns=trial, values="mean_evaluations")
    if len(table.columns) < 3:
        raise MissingError("This config repeats the runs too seldom.")
    return table.iloc[:, 0], table.iloc[:, 1:]


def target_matters(tables: Tables, claim: Claim) -> Judgement:
    runs = rows(tables["runs"], family=claim["of"])
    first, fresh = _picked_and_fresh(runs, ["target"], ["repeat", "repetition"])
    return verdicts.greater(fresh.loc[first.idxmax()], fresh.loc[first.idxmin()])


def single_optimum(tables: Tables, claim: Claim) -> Judgement:
    problems = pd.concat(rows(tables["target_fdc"], family=family) for family in ("SRD", "MR"))
    return verdicts.always((problems.best == 0) & (problems.best_points == 1))


def _false_friends(tables: Tables, targets: list[int]) -> list[int]:
    return [
        rows(tables["distributions"], target=target).query("false_friend")["count"].sum()
        for target in targets
    ]


def more_false_friends(tables: Tables, claim: Claim) -> Judgement:
    more, fewer = _false_friends(tables, claim["of"])
    return verdicts.exactly(more > fewer, more - fewer)


def false_friends(tables: Tables, claim: Claim) -> Judgement:
    counts = _false_friends(tables, claim["of"])
    judgement = verdicts.exactly(counts[0] == 0 and all(counts[1:]), counts[-1])
    return judgement._replace(found=", ".join(map(str, counts)))


def falling_r(tables: Tables, claim: Claim) -> Judgement:
    raw = [-first_row(tables["target_fdc"], family="SRD", target=target).r for target in claim["of"]]
    judgement = verdicts.exactly(all(np.diff(raw) < 0), raw[-1] - raw[0])
    return judgement._replace(found=", ".join(f"{r:.3f}" for r in raw))


def _sweep(tables: Tables, target: int) -> pd.DataFrame:
    grid = rows(tables["sweep"], target=target)
    is_small = np.maximum(grid.elite, grid.offspring) <= SMALL
    return grid.assign(population=grid.elite + grid.offspring, is_small=is_small)


def larger_best_population(tables: Tables, claim: Claim) -> Judgement:
    grids = [_sweep(tables, target) for target in claim["of"]]
    hard, easy = (grid.population[grid.groupby("repeat").mean_evaluations.idxmin()] for grid in grids)
    return verdicts.greater(hard, easy).noting(
        f"The median best size is {hard.median():g} against {easy.median():g}."
    )


def larger_more_reliable(tables: Tables, claim: Claim) -> Judgement:
    grid = rows(_sweep(tables, claim["of"]), repeat=0)
    return verdicts.rising(grid.population, -grid.mean_best)


def _mean_bests(tables: Tables, claim: Claim, **cells: bool) -> list[pd.Series]:
    """For each of the claim's targets, the mean over those cells in each repeat."""
    return [
        rows(_sweep(tables, target), **cells).groupby("repeat").mean_best.mean() for target in claim["of"]
    ]


def times_worse(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.ratio(float(claim["printed"]), *_mean_bests(tables, claim)).noting("Over the whole grid.")


def worse_when_small(tables: Tables, claim: Claim) -> Judgement:
    small = np.divide(*_mean_bests(tables, claim, is_small=True))
    rest = np.divide(*_mean_bests(tables, claim, is_small=False))
    return verdicts.greater(small, rest).noting(
        f"It is {small.median():.1f} with both sizes at most {SMALL}, and {rest.median():.1f} otherwise."
    )


def too_small(tables: Tables, claim: Claim) -> Judgement:
    first, fresh = _picked_and_fresh(_sweep(tables, claim["of"]), ["elite", "offspring"], ["repeat"])
    smallest = fresh.iloc[0]
    return verdicts.greater(smallest, fresh.loc[first.idxmin()])


def _r2(tables: Tables, fit: str, family: str, kind: str) -> np.ndarray:
    table = tables["fixed_r2" if fit in FIXED else "tuned_r2"]
    return rows(table, fit=fit, family=family, kind=kind).r2.to_numpy()


def r_squared(tables: Tables, claim: Claim) -> Judgement:
    fit, family = claim["of"]
    repeats, resamples = (_r2(tables, fit, family, kind) for kind in ("repeat", "resample"))
    return verdicts.r_squared(claim["printed"], repeats, resamples)


def better_fit(tables: Tables, claim: Claim) -> Judgement:
    better, worse, family = claim["of"]
    gain = _r2(tables, better, family, "repeat").mean() - _r2(tables, worse, family, "repeat").mean()
    resampled = _r2(tables, better, family, "resample") - _r2(tables, worse, family, "resample")
    return verdicts.gain(gain, resampled.std(ddof=1))


def _tuned(tables: Tables) -> pd.DataFrame:
    runs = rows(with_raw_r(tables["tuned"], tables["target_fdc"]), family="SRD", repeat=0)
    return runs.groupby("target").median(numeric_only=True)


def smaller_faster(tables: Tables, claim: Claim) -> Judgement:
    tuned = _tuned(tables)
    return verdicts.rising(tuned.mean_size, tuned.mean_fitness)


def size_unrelated_to_r(tables: Tables, claim: Claim) -> Judgement:
    tuned = _tuned(tables)
    rho, p = stats.spearmanr(tuned.raw_r, tuned.mean_size)
    return verdicts.exactly(p >= verdicts.LEVEL, p).noting(f"The rank correlation is {rho:.2f}.")


def larger_when_harder(tables: Tables, claim: Claim) -> Judgement:
    runs = rows(with_raw_r(tables["tuned"], tables["target_fdc"]), repeat=0)
    tuned = runs.groupby(["family", "target"]).median(numeric_only=True)
    return verdicts.rising(-tuned.raw_r, tuned.mean_size)


CHECKS = [
    extreme_targets,
    easy_near_ends,
    alike,
    nearly_as_hard,
    target_matters,
    single_optimum,
    false_friends,
    more_false_friends,
    falling_r,
    larger_best_population,
    larger_more_reliable,
    times_worse,
    worse_when_small,
    too_small,
    r_squared,
    better_fit,
    smaller_faster,
    size_unrelated_to_r,
    larger_when_harder,
]
