from replication import Tree, fits, job
from replication.extensions import scoring
import numpy as np
import pandas as pd

HIT_CHANCES = ["without_crossover", "for_other_ga", "hit_chance"]
MEASURES = ["length", "r", "weighted_r", "density", "r_and_density", "weighted_r_and_density", *HIT_CHANCES]
LEAST_CHANCE = 1e-30  # so that no chance at all has a logarithm


def measures_of(problems: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The terms of each measure that all these problems have, signed so that more means harder."""
    rarity = -np.log(problems[["density", *HIT_CHANCES]].clip(lower=LEAST_CHANCE))
    terms = rarity.assign(length=problems.bits, r=problems.r.fillna(0), weighted_r=problems.weighted_r)
    measures = {}
    for name in MEASURES:
        own = terms[name.split("_and_")]
        if own.notna().all(axis=None):
            measures[name] = own
    return measures


def ranked(problems: pd.DataFrame, groups: pd.Series, counts: np.ndarray) -> Tree:
    """One term needs no fit. Two are weighed by a linear fit to the logarithm of cost in the other groups."""
    log_cost = np.log(fits.per_success(problems.mean_evaluations * problems.runs, problems.solved)).to_numpy()
    scores = {}
    for name, terms in measures_of(problems).items():
        predicted = terms.to_numpy()[:, 0]
        if "_and_" in name:
            predicted = scoring.held_out(terms, log_cost, groups, curve=np.asarray)
        scores[name] = scoring.rank_correlation(predicted, problems.ert.to_numpy(), counts)
    return scores


def explained(
    problems: pd.DataFrame, folds: pd.Series, counts: np.ndarray, **baselines: pd.DataFrame
) -> Tree:
    """Every measure gets the same logistic curve, which runs from no cost to the whole budget."""
    share = (problems.mean_evaluations / problems.budget).to_numpy()
    return {
        name: scoring.explained(scoring.held_out(terms, share, folds), share, counts)
        for name, terms in (baselines | measures_of(problems)).items()
    }


def with_intervals(scores: Tree) -> pd.DataFrame:
    """Each score, and its paired leads over r and over the hit chance, with 95% intervals."""
    samples = pd.DataFrame(scores)
    references = {"value": 0, "over_r": scores["r"], "over_hit_chance": scores.get("hit_chance", np.nan)}
    columns: Tree = {}
    for name, reference in references.items():
        lead = samples.sub(reference, axis=0)
        columns |= {
            name: lead.loc[0],
            f"{name}_low": lead.quantile(0.025),
            f"{name}_high": lead.quantile(0.975),
        }
    return pd.DataFrame(columns)


def compare(
    outcomes: pd.DataFrame, suite: pd.DataFrame, families: pd.DataFrame, folds: int, seed: int
) -> pd.DataFrame:
    """Among mixed problems, the sizes and variants of a function are resampled and held out together."""
    mixed = pd.concat([outcomes, suite])
    short = mixed[mixed["set"].isin(["all", "Figure 1"])].dropna(subset="hit_chance")
    mixed = pd.concat([mixed, short.assign(set=short["set"] + ", short")], ignore_index=True)
    scores = {}
    for (name, ga), part in mixed.groupby(["set", "ga"], sort=False):
        counts = scoring.resampled(part.function, (seed, "measures", name))
        scores[name, len(part), ga, "rank correlation"] = ranked(part, part.function, counts)
    for (name, ga), part in families.groupby(["family", "ga"], sort=False):
        counts = scoring.resampled(part.member, (seed, "measures", name))
        scores[name, len(part), ga, "rank correlation"] = ranked(part, part.member % folds, counts)
    for ga, part in families[families["set"] == "unseen"].groupby("ga"):
        counts = scoring.resampled(part.index, (seed, "measures"))
        names = pd.get_dummies(part.family, drop_first=True)
        scores["unseen", len(part), ga, "R², cross-validated"] = explained(
            part, part.member % folds, counts, family=names
        )
        scores["unseen", len(part), ga, "R², family left out"] = explained(part, part.family, counts)
    tables = {labels: with_intervals(samples) for labels, samples in scores.items()}
    table = pd.concat(tables, names=["set", "problems", "ga", "score", "measure"])
    return table.reset_index().dropna(subset="value")


if __name__ == "__main__":
    job.run(snakemake, compare)
