"""The evidence for the claims that need experiments beyond the papers' own."""

import numpy as np
import pandas as pd
from scipy import stats

from replication.claims import verdicts
from replication.claims.evidence import Claim, Tables, rows
from replication.claims.verdicts import Judgement


def _r_and_running_time(tables: Tables) -> tuple[np.ndarray, np.ndarray]:
    problems = rows(tables["outcomes"], set="all", ga="generational")
    return problems.r.round(9).to_numpy(), problems.ert.to_numpy()


def predicts(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.rising(*_r_and_running_time(tables)).noting("r against evaluations per success.")


def predicts_reliably(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.alike(*_r_and_running_time(tables)).noting("r against evaluations per success.")


def does_better(tables: Tables, claim: Claim) -> Judgement:
    better, worse = (rows(tables["reputations"], label=label) for label in claim["of"])
    judgement = verdicts.greater(worse.evaluations.to_numpy(), better.evaluations.to_numpy())
    note = f"Mean evaluations saved; {better.solved.mean():.0%} and {worse.solved.mean():.0%} succeed."
    return judgement._replace(ours=worse.evaluations.mean() - better.evaluations.mean()).noting(note)


def little_trouble(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.outcome(rows(tables["reputations"], label=claim["of"]).solved.to_numpy()).noting(
        "Share of runs that succeed."
    )


def _gain_over(fits: pd.DataFrame, fixed: pd.Series, which: str) -> Judgement:
    tuned = rows(fits, sizes="tuned, as reported").iloc[0]
    gain = tuned.r2 - fixed.r2
    note = f"Gain in R² over {which}, ({fixed.elite:.0f}, {fixed.offspring:.0f}), tested by a bootstrap."
    return verdicts.significant(stats.norm.sf(gain / np.hypot(tuned.error, fixed.error)), gain).noting(note)


def beats_fastest_fixed(tables: Tables, claim: Claim) -> Judgement:
    fits = rows(tables["control"], family=claim["of"])
    return _gain_over(fits, rows(fits, fastest=True).iloc[0], "the fastest fixed size")


def beats_every_fixed(tables: Tables, claim: Claim) -> Judgement:
    fits = rows(tables["control"], family=claim["of"])
    best = rows(fits, in_range=True).nlargest(1, "r2").iloc[0]
    return _gain_over(fits, best, "the best-fitting fixed size in the meta-GA's range")
