"""The evidence for each of Jones & Forrest's claims. A claim's `check` names one of the CHECKS."""

from replication.claims import verdicts
from replication.claims.evidence import Claim, Tables, first_row, rows
from replication.claims.verdicts import Judgement
from replication.fits import per_success
import numpy as np

HIGH_FITNESS = 0.05  # of the fitness range: the top edge of a scatter plot
SMALL_FRACTION = 10  # "a small fraction" is at most one part in this many
ROUNDING_ERROR = 1e-9


def _values(tables: Tables, label: str) -> np.ndarray:
    return rows(tables["fdc"], label=label).r.to_numpy()


def _exact(tables: Tables, label: str) -> float:
    return first_row(tables["fdc"], label=label).exact


def _beside_exact(judgement: Judgement, exact: float) -> Judgement:
    return judgement if np.isnan(exact) else judgement.noting(f"Exact r is {exact:.4f}.")


def r(tables: Tables, claim: Claim) -> Judgement:
    first = first_row(tables["fdc"], label=claim["of"])
    if not first.varies:
        return verdicts.whole_space_r(claim["printed"], first.r)
    return _beside_exact(verdicts.repeated(claim["printed"], _values(tables, claim["of"])), first.exact)


def band(tables: Tables, claim: Claim) -> Judgement:
    judgement = verdicts.in_band(claim["band"], _values(tables, claim["of"]))
    return _beside_exact(judgement, _exact(tables, claim["of"]))


def exact_band(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.in_band(claim["band"], np.array([_exact(tables, claim["of"])]))


def about_zero(tables: Tables, claim: Claim) -> Judgement:
    return _beside_exact(verdicts.about_zero(_values(tables, claim["of"])), _exact(tables, claim["of"]))


def mean_of_ten(tables: Tables, claim: Claim) -> Judgement:
    table = tables["variance"]
    return _beside_exact(verdicts.repeated(claim["printed"], table["mean"]), table.exact[0])


def variance(tables: Tables, claim: Claim) -> Judgement:
    table = tables["variance"]
    judgement = verdicts.repeated(claim["printed"], table.variance, is_r=False)
    return judgement.noting(f"The variance of their mean is {table.variance_of_mean.mean():.6f}.")


def copies(tables: Tables, claim: Claim) -> Judgement:
    change = tables["copies"].groupby("problem").exact.agg(np.ptp).max()
    return verdicts.exactly(change < ROUNDING_ERROR, round(change, 9))


def falling_to_zero(tables: Tables, claim: Claim) -> Judgement:
    steps = [-abs(_values(tables, label)) for label in claim["of"]]
    fewest = min(map(len, steps))  # so that every step counts alike
    nearness = np.concatenate([step[:fewest] for step in steps])
    return verdicts.rising(np.repeat(range(len(steps)), fewest), nearness)


def path_part(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.whole_space_r(claim["printed"], first_row(tables["long_path"], part=claim["of"]).r)


def nearly_perfect(tables: Tables, claim: Claim) -> Judgement:
    sign = claim["of"]
    strongest = (sign * tables["opposite_halves"].query("part != 'all'").r).max()
    return verdicts.exactly(strongest >= verdicts.NEARLY, sign * strongest)


def undefined(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.always(np.isnan(_values(tables, claim["of"])))


def top_points(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.whole_space_r(claim["printed"], tables["top_points"].r[0])


def cliffs(tables: Tables, claim: Claim) -> Judgement:
    judgement = verdicts.always(tables["cliffs"].shortfall <= HIGH_FITNESS)
    return judgement.noting(f"High is within {HIGH_FITNESS:.0%} of the fitness range from the optimum.")


def lower_r(tables: Tables, claim: Claim) -> Judgement:
    lower, higher = claim["of"]
    return verdicts.greater(_values(tables, higher), _values(tables, lower))


def lower_exact_r(tables: Tables, claim: Claim) -> Judgement:
    gap = np.min([_exact(tables, higher) - _exact(tables, lower) for lower, higher in claim["of"]])
    return verdicts.exactly(gap > 0, gap)


def many_optima(tables: Tables, claim: Claim) -> Judgement:
    fewest = first_row(tables["fdc"], label=claim["of"]).log2_optima
    return verdicts.exactly(fewest >= float(claim["printed"]), fewest).noting("The least of any instance.")


def wilcoxon(tables: Tables, claim: Claim) -> Judgement:
    tests = rows(tables["wilcoxon"], road=claim["of"])
    significant = tests.p < claim["level"]
    agrees = significant & (tests.r1 < tests.r2) if claim["printed"] == "significant" else ~significant
    return verdicts.usually(agrees)._replace(ours=significant.mean())


def _rate(tables: Tables, label: str) -> float:
    experiment = first_row(tables["ga"], label=label)
    return experiment.solved / experiment.runs


def successes(tables: Tables, claim: Claim) -> Judgement:
    runs = first_row(tables["ga"], label=claim["of"]).paper_runs
    codings = [_rate(tables, label) for label in claim.get("ahead", [])]
    same_coding_better = not codings or codings[0] > codings[1]
    return verdicts.success_count(int(claim["printed"]), runs, _rate(tables, claim["of"]), same_coding_better)


def lead(tables: Tables, claim: Claim) -> Judgement:
    runs = first_row(tables["ga"], label=claim["of"][0]).paper_runs
    first, second = (_rate(tables, label) for label in claim["of"])
    judgement = verdicts.success_difference(
        float(claim["printed"]), runs, first, second, claim.get("signed", True)
    )
    return judgement.noting(f"{first:.1%} against {second:.1%} succeed.")


def picks_coding(tables: Tables, claim: Claim) -> Judgement:
    right = []
    for binary in claim["of"]:
        gray = f"G{binary}"
        predicted_lead = np.median(_values(tables, gray)) - np.median(_values(tables, binary))
        real_lead = _rate(tables, binary) - _rate(tables, gray)
        right.append(predicted_lead * real_lead > 0)
    return verdicts.always(right)


def small_fraction(tables: Tables, claim: Claim) -> Judgement:
    ratios = []
    for binary in claim["of"]:
        for label in (binary, f"G{binary}"):
            experiment = first_row(tables["ga"], label=label)
            points = first_row(tables["fdc"], label=label).points
            ratios.append(per_success(experiment.evaluations, experiment.solved) / points)
    judgement = verdicts.exact_ratio(SMALL_FRACTION, np.median(ratios))
    return judgement.noting(f"The median of ratios from {min(ratios):.2g} to {max(ratios):.2g}.")


CHECKS = [
    r,
    band,
    exact_band,
    about_zero,
    mean_of_ten,
    variance,
    copies,
    falling_to_zero,
    path_part,
    nearly_perfect,
    undefined,
    top_points,
    cliffs,
    lower_r,
    lower_exact_r,
    many_optima,
    wilcoxon,
    successes,
    lead,
    picks_coding,
    small_fraction,
]
