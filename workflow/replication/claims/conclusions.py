"""The evidence for the claims that need experiments beyond the papers' own."""

import numpy as np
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
    note = f"Evaluations saved in the median run; {better.solved.mean():.0%} and {worse.solved.mean():.0%} succeed."
    return verdicts.greater(worse.evaluations.to_numpy(), better.evaluations.to_numpy()).noting(note)


def little_trouble(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.outcome(rows(tables["reputations"], label=claim["of"]).solved.to_numpy()).noting(
        "Share of runs that succeed."
    )


def tuning_is_the_cause(tables: Tables, claim: Claim) -> Judgement:
    fits = rows(tables["control"], family=claim["of"])
    tuned, fixed = rows(fits, sizes="tuned, as reported").iloc[0], rows(fits, fastest=True).iloc[0]
    gain = tuned.r2 - fixed.r2
    note = f"Gain in R² over the fastest fixed size, ({fixed.elite:.0f}, {fixed.offspring:.0f}), tested by a bootstrap."
    return verdicts.significant(stats.norm.sf(gain / np.hypot(tuned.error, fixed.error)), gain).noting(note)
