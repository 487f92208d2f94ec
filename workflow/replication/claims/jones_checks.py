"""The evidence for each of Jones & Forrest's claims. A claim's `check` names a function here."""

import numpy as np

from replication.claims import verdicts
from replication.claims.evidence import Claim, Tables, rows
from replication.claims.verdicts import Judgement
from replication.fits import per_success

HIGH_FITNESS = 0.05  # of the fitness range: the top edge of a scatter plot
SMALL_FRACTION = 10  # "a small fraction" is at most one part in this many


def _values(tables: Tables, label: str) -> np.ndarray:
    return rows(tables["fdc"], label=label).r.to_numpy()


def _beside_exact(tables: Tables, label: str, judgement: Judgement) -> Judgement:
    exact = rows(tables["fdc"], label=label).exact.iloc[0]
    return judgement if np.isnan(exact) else judgement.noting(f"Exact r is {exact:.4f}.")


def r(tables: Tables, claim: Claim) -> Judgement:
    found = rows(tables["fdc"], label=claim["of"])
    if not found.varies.iloc[0]:
        return verdicts.whole_space_r(claim["printed"], found.r.iloc[0])
    return _beside_exact(tables, claim["of"], verdicts.repeated(claim["printed"], found.r.to_numpy()))


def band(tables: Tables, claim: Claim) -> Judgement:
    return _beside_exact(
        tables, claim["of"], verdicts.in_band(claim["printed"], _values(tables, claim["of"]))
    )


def about_zero(tables: Tables, claim: Claim) -> Judgement:
    return _beside_exact(tables, claim["of"], verdicts.about_zero(_values(tables, claim["of"])))


def mean_of_ten(tables: Tables, claim: Claim) -> Judgement:
    table = tables["variance"]
    return verdicts.repeated(claim["printed"], table["mean"].to_numpy()).noting(
        f"Exact r is {table.exact.iloc[0]:.6f}."
    )


def variance(tables: Tables, claim: Claim) -> Judgement:
    table = tables["variance"]
    judgement = verdicts.repeated(claim["printed"], table.variance.to_numpy(), is_r=False)
    return judgement.noting(f"The variance of their mean is {table.variance_of_mean.mean():.6f}.")


def copies(tables: Tables, claim: Claim) -> Judgement:
    change = tables["copies"].groupby("problem").exact.agg(np.ptp).max()
    return verdicts.exactly(change < 1e-9, round(change, 9)).noting("Largest change in the enumerated r.")


def falling_to_zero(tables: Tables, claim: Claim) -> Judgement:
    sizes = [abs(_values(tables, label)) for label in claim["of"]]
    fewest = min(map(len, sizes))  # so that every step counts alike
    return verdicts.rising(
        np.repeat(-np.arange(len(sizes)), fewest), np.concatenate([s[:fewest] for s in sizes])
    )


def exact_band(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.in_band(claim["printed"], rows(tables["fdc"], label=claim["of"]).exact.to_numpy()[:1])


def part(tables: Tables, claim: Claim) -> Judgement:
    table, name = claim["of"]
    return verdicts.whole_space_r(claim["printed"], rows(tables[table], part=name).r.iloc[0])


def nearly_perfect(tables: Tables, claim: Claim) -> Judgement:
    halves, sign = tables["opposite_halves"].query("part != 'all'").r, float(claim["printed"])
    ours = halves.max() if sign > 0 else halves.min()
    return verdicts.exactly(ours * sign >= verdicts.NEARLY, ours)


def undefined(tables: Tables, claim: Claim) -> Judgement:
    share = np.isnan(_values(tables, claim["of"])).mean()
    return verdicts.exactly(share == 1, share).noting("Share of samples whose r is undefined.")


def top_points(tables: Tables, claim: Claim) -> Judgement:
    return verdicts.whole_space_r(claim["printed"], tables["top_points"].r.iloc[0])


def cliffs(tables: Tables, claim: Claim) -> Judgement:
    high = tables["cliffs"].shortfall <= HIGH_FITNESS
    note = f"Share of distances with a point within {HIGH_FITNESS:.0%} of the fitness range of the optimum."
    return verdicts.exactly(high.all(), high.mean()).noting(note)


def lower_r(tables: Tables, claim: Claim) -> Judgement:
    lower, higher = (_values(tables, label) for label in claim["of"])
    return verdicts.greater(higher, lower).noting("Difference of the medians.")


def lower_exact_r(tables: Tables, claim: Claim) -> Judgement:
    gaps = [
        np.diff([rows(tables["fdc"], label=label).exact.iloc[0] for label in pair])[0] for pair in claim["of"]
    ]
    return verdicts.exactly(min(gaps) > 0, min(gaps)).noting("Smallest difference in the exact r.")


def many_optima(tables: Tables, claim: Claim) -> Judgement:
    fewest = rows(tables["fdc"], label=claim["of"]).log2_optima.iloc[0]
    return verdicts.exactly(fewest >= float(claim["printed"]), fewest).noting(
        "Base-2 logarithm, least over instances."
    )


def wilcoxon(tables: Tables, claim: Claim) -> Judgement:
    tests = rows(tables["wilcoxon"], road=claim["of"])
    significant = ((tests.p < claim["level"]) & (tests.r1 < tests.r2)).to_numpy()
    return verdicts.outcome(significant == (claim["printed"] == "significant")).noting(
        "Share of repeated tests that agree."
    )


def _rates(tables: Tables, labels: list[str]) -> tuple[int, list[float]]:
    found = [rows(tables["ga"], label=label).iloc[0] for label in labels]
    return found[0].paper_runs, [row.solved / row.runs for row in found]


def successes(tables: Tables, claim: Claim) -> Judgement:
    runs, (rate, *pair) = _rates(tables, [claim["of"], *claim.get("ahead", [])])
    return verdicts.success_count(int(claim["printed"]), runs, rate, not pair or pair[0] > pair[1])


def lead(tables: Tables, claim: Claim) -> Judgement:
    runs, (first, second) = _rates(tables, claim["of"])
    judgement = verdicts.success_difference(
        float(claim["printed"]), runs, first, second, claim.get("signed", True)
    )
    return judgement.noting(f"Percentage points: {first:.1%} against {second:.1%}.")


def picks_coding(tables: Tables, claim: Claim) -> Judgement:
    def r(label: str) -> float:
        return float(np.median(_values(tables, label)))

    def agrees(binary: str, gray: str) -> bool:
        first, second = _rates(tables, [binary, gray])[1]
        return (r(binary) < r(gray)) == (first > second)

    right = sum(agrees(label, f"G{label}") for label in claim["of"]) / len(claim["of"])
    return verdicts.exactly(right == 1, right).noting(
        "Share of those on which the lower r has more successes."
    )


def small_fraction(tables: Tables, claim: Claim) -> Judgement:
    ratios = []
    for label in (prefix + label for label in claim["of"] for prefix in ("", "G")):
        runs, points = (
            rows(tables["ga"], label=label).iloc[0],
            rows(tables["fdc"], label=label).points.iloc[0],
        )
        ratios.append(per_success(runs.evaluations, runs.solved) / points)
    note = f"The GA's evaluations per success ÷ r's; the median of {min(ratios):.2g} to {max(ratios):.2g}."
    return verdicts.exact_ratio(SMALL_FRACTION, float(np.median(ratios))).noting(note)
