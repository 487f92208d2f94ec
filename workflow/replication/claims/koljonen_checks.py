"""The evidence for each of Koljonen's claims. A claim's `check` names a function here."""

import numpy as np
import pandas as pd
from scipy import stats

from replication.claims import verdicts
from replication.claims.evidence import Claim, MissingError, Tables, rows
from replication.claims.verdicts import Judgement
from replication.fits import FIXED, with_raw_r

TOP = 255  # the claims are about 8-bit targets
SMALL = 8  # a small population has at most this many elite, and at most this many offspring


def _costs(tables: Tables, family: str = "SRD") -> pd.Series:
    """Each target's median cost in one run of the paper's protocol."""
    return (
        rows(tables["runs"], family=family, bits=TOP.bit_length(), repeat=0)
        .groupby("target")
        .mean_evaluations.median()
    )


def _folded(target: int) -> int:
    return min(target, TOP - target)


def _extreme(tables: Tables, claim: Claim, easiest: bool) -> Judgement:
    ranking = _costs(tables).groupby(_folded).mean().sort_values(ascending=easiest).index.tolist()
    named = [_folded(int(target)) for target in claim["printed"].split(",")]
    listed = ", ".join(map(str, ranking[: 2 * len(named)]))
    return verdicts.extremes(named, ranking).noting(
        f"Share found among ours, which with their mirrors are {listed}."
    )


def easiest(tables: Tables, claim: Claim) -> Judgement:
    return _extreme(tables, claim, easiest=True)


def hardest(tables: Tables, claim: Claim) -> Judgement:
    return _extreme(tables, claim, easiest=False)


def easy_near_ends(tables: Tables, claim: Claim) -> Judgement:
    costs = _costs(tables).groupby(_folded).mean()
    return verdicts.rising(costs.index.to_numpy(), costs.to_numpy())


def alike(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.alike(
        *(_costs(tables, family).groupby(_folded).mean().to_numpy() for family in ("SRD", "MR"))
    )


def nearly_as_hard(tables: Tables, claim: Claim) -> Judgement:
    first, second = (
        rows(tables["runs"], family="SRD", target=t).mean_evaluations.to_numpy() for t in claim["of"]
    )
    return verdicts.ratio(verdicts.NEARLY, first, second).noting(
        "Ratio of mean evaluations, with its confidence interval."
    )


def target_matters(tables: Tables, claim: Claim) -> Judgement:
    """The two extreme targets are picked in the first repetition, and compared in the others."""
    runs = rows(tables["runs"], family=claim["of"]).pivot(
        index="target", columns=["repeat", "repetition"], values="mean_evaluations"
    )
    first, others = runs.iloc[:, 0], runs.iloc[:, 1:]
    if others.shape[1] < 2:
        raise MissingError("This config repeats the runs too seldom.")
    hardest, easiest = (others.loc[target].to_numpy() for target in (first.idxmax(), first.idxmin()))
    return verdicts.greater(hardest, easiest).noting(
        "Extra evaluations of the hardest target over the easiest."
    )


def single_optimum(tables: Tables, claim: Claim) -> Judgement:
    his = pd.concat(rows(tables["target_fdc"], family=family) for family in ("SRD", "MR"))
    holds = (his.best == 0) & (his.best_points == 1)
    return verdicts.exactly(holds.all(), holds.mean()).noting("Share of targets, by enumeration.")


def false_friends(tables: Tables, claim: Claim) -> Judgement:
    counts = [
        rows(tables["distributions"], target=t).query("false_friend")["count"].sum() for t in claim["of"]
    ]
    return verdicts.exactly(counts[0] == 0 and all(counts[1:]), counts[-1]).noting(
        f"Counts: {', '.join(map(str, counts))}."
    )


def falling_r(tables: Tables, claim: Claim) -> Judgement:
    raw = [-rows(tables["target_fdc"], family="SRD", target=t).r.iloc[0] for t in claim["of"]]
    return verdicts.exactly(all(np.diff(raw) < 0), raw[-1] - raw[0]).noting(
        f"Raw r: {', '.join(f'{r:.3f}' for r in raw)}."
    )


def _sweep(tables: Tables, target: int) -> pd.DataFrame:
    return (
        rows(tables["sweep"], target=target).assign(population=lambda t: t.elite + t.offspring).reset_index()
    )


def larger_best_population(tables: Tables, claim: Claim) -> Judgement:
    sweeps = [_sweep(tables, target) for target in claim["of"]]
    hard, easy = (s.population[s.groupby("repeat").mean_evaluations.idxmin()].to_numpy() for s in sweeps)
    return verdicts.greater(hard, easy).noting(
        f"Median best size {np.median(hard):g} against {np.median(easy):g}."
    )


def larger_more_reliable(tables: Tables, claim: Claim) -> Judgement:
    grid = rows(_sweep(tables, claim["of"]), repeat=0)
    return verdicts.rising(grid.population.to_numpy(), -grid.mean_best.to_numpy())


def _mean_best(tables: Tables, target: int, small: bool | None = None) -> np.ndarray:
    grid = _sweep(tables, target)
    if small is not None:
        grid = rows(grid.assign(small=np.maximum(grid.elite, grid.offspring) <= SMALL), small=small)
    return grid.groupby("repeat").mean_best.mean().to_numpy()


def times_worse(tables: Tables, claim: Claim) -> Judgement:
    hard, easy = (_mean_best(tables, target) for target in claim["of"])
    return verdicts.ratio(float(claim["printed"]), hard, easy).noting(
        "Ratio over the whole grid, with its confidence interval."
    )


def worse_when_small(tables: Tables, claim: Claim) -> Judgement:
    hard, easy = claim["of"]
    small, rest = (_mean_best(tables, hard, kind) / _mean_best(tables, easy, kind) for kind in (True, False))
    ratios = np.median(small), np.median(rest)
    note = f"The ratio is {ratios[0]:.1f} with both sizes at most {SMALL}, and {ratios[1]:.1f} elsewhere."
    return verdicts.greater(small, rest).noting(note)


def too_small(tables: Tables, claim: Claim) -> Judgement:
    """The fastest cell is picked in the first repeat, and compared in the others."""
    cells = _sweep(tables, claim["of"]).pivot(
        index=["elite", "offspring"], columns="repeat", values="mean_evaluations"
    )
    if cells.shape[1] < 2:
        raise MissingError("This config has one repeat of the sweep.")
    smallest, fastest = cells.iloc[0].to_numpy()[1:], cells.loc[cells[0].idxmin()].to_numpy()[1:]
    return verdicts.greater(smallest, fastest).noting(
        "Extra evaluations of the smallest population over the fastest."
    )


def _samples(tables: Tables, fit: str, family: str) -> list[np.ndarray]:
    return [
        rows(
            tables["fixed_r2" if fit in FIXED else "tuned_r2"], fit=fit, family=family, kind=kind
        ).r2.to_numpy()
        for kind in ("repeat", "resample")
    ]


def r_squared(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.r_squared(claim["printed"], *_samples(tables, *claim["of"]))


def better_fit(tables: Tables, claim: Claim) -> Judgement:
    """Resamples are not independent observations, so they give a standard error and not a rank test."""
    better, worse, family = claim["of"]
    (first, first_resamples), (second, second_resamples) = (
        _samples(tables, fit, family) for fit in (better, worse)
    )
    gain = first.mean() - second.mean()
    p = stats.norm.sf(gain / np.std(first_resamples - second_resamples, ddof=1))
    return verdicts.significant(p, gain).noting("Gain in R², tested by a bootstrap.")


def _tuned(tables: Tables) -> pd.DataFrame:
    runs = rows(with_raw_r(tables["tuned"], tables["target_fdc"]), family="SRD", repeat=0)
    return runs.groupby("target")[["raw_r", "mean_size", "mean_fitness"]].median()


def smaller_faster(tables: Tables, claim: Claim) -> Judgement:
    tuned = _tuned(tables)
    return verdicts.rising(tuned.mean_size.to_numpy(), tuned.mean_fitness.to_numpy())


def size_unrelated_to_r(tables: Tables, claim: Claim) -> Judgement:
    tuned = _tuned(tables)
    test = stats.spearmanr(tuned.raw_r, tuned.mean_size)
    judgement = verdicts.outcome(np.array([test.pvalue >= verdicts.LEVEL]))
    return judgement._replace(
        ours=test.statistic, note=f"Spearman's correlation; two-sided p = {test.pvalue:.1g}."
    )
