"""The evidence for the claims that need experiments beyond the papers' own."""

from replication.claims import verdicts
from replication.claims.evidence import Claim, Tables, first_row, rows
from replication.claims.verdicts import Judgement
import numpy as np
import pandas as pd
from scipy import stats

from fdclab.landscape.scores import rounded_for_ties, spearman


def predicts(tables: Tables, claim: Claim) -> Judgement:
    problems = rows(tables["outcomes"], set=claim["of"], ga="generational")
    return verdicts.rising(rounded_for_ties(problems.r), problems.ert)


def predicts_reliably(tables: Tables, claim: Claim) -> Judgement:
    problems = rows(tables["outcomes"], set=claim["of"], ga="generational")
    judgement = verdicts.alike(rounded_for_ties(problems.r), problems.ert)
    by_length = spearman(problems.bits, problems.ert)
    return judgement.noting(f"Over {len(problems)} problems, on which length alone scores {by_length:.2f}.")


def solved_more_often(tables: Tables, claim: Claim) -> Judgement:
    """Jones & Forrest's kind of GA decides, and Koljonen's is noted."""
    outcomes = rows(tables["outcomes"], set="all")
    easy, hard = (first_row(outcomes, label=label, ga="generational") for label in claim["of"])
    elite = [first_row(outcomes, label=label, ga="elite").solved for label in claim["of"]]
    counts = [[row.solved, row.runs - row.solved] for row in (easy, hard)]
    judgement = verdicts.significant(stats.fisher_exact(counts, "greater").pvalue, easy.solved - hard.solved)
    judgement = judgement.noting(f"With Koljonen's GA, {elite[0]} against {elite[1]} succeed.")
    return judgement._replace(found=f"{easy.solved} against {hard.solved}, of {easy.runs}")


def does_better(tables: Tables, claim: Claim) -> Judgement:
    better, worse = (rows(tables["reputations"], label=label) for label in claim["of"])
    judgement = verdicts.greater(worse.evaluations, better.evaluations)
    judgement = judgement.noting(f"{better.solved.mean():.0%} and {worse.solved.mean():.0%} succeed.")
    return judgement._replace(ours=worse.evaluations.mean() - better.evaluations.mean())


def little_trouble(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.usually(rows(tables["reputations"], label=claim["of"]).solved)


def _gain(tuned: pd.Series, fixed: pd.Series) -> Judgement:
    judgement = verdicts.gain(tuned.r2 - fixed.r2, np.hypot(tuned.error, fixed.error))
    return judgement.noting(
        f"R² is {tuned.r2:.3f} tuned, and {fixed.r2:.3f} with an elite of {fixed.elite:.0f} "
        f"and {fixed.offspring:.0f} offspring."
    )


def beats_fastest_fixed(tables: Tables, claim: Claim) -> Judgement:
    """On fresh runs, since the meta-GA's own score is the least of noisy means."""
    fits = rows(tables["control"], family=claim["of"])
    return _gain(first_row(fits, sizes="tuned, afresh"), first_row(fits, fastest=True))


def beats_every_fixed(tables: Tables, claim: Claim) -> Judgement:
    fits = rows(tables["control"], family=claim["of"])
    tuned = first_row(fits, sizes="tuned, afresh")
    fixed = rows(fits, sizes="fixed", in_range=True)
    judgement = _gain(tuned, fixed.nlargest(1, "r2").iloc[0])
    return judgement.noting(f"{sum(fixed.r2 >= tuned.r2)} of {len(fixed)} fixed sizes fit at least as well.")


CHECKS = [
    predicts,
    predicts_reliably,
    solved_more_often,
    does_better,
    little_trouble,
    beats_fastest_fixed,
    beats_every_fixed,
]
