"""The main findings, for the article and the README. Each appears only while the data bear it out."""

from collections.abc import Iterator
from contextlib import suppress

from fdclab.analysis.evidence import MissingError, rows
from fdclab.analysis.verdicts import REPRODUCED
from fdclab.article.results import Results, number


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]])) or "none"


def _replication(results: Results) -> Iterator[str]:
    ledger, claim = results.ledger, results.claim
    values = ledger[
        ledger.id.str.startswith("J")
        & ledger.claim.str.contains(r"\br\b")
        & ledger.printed.str.fullmatch(r"-?[01]\.\d\d?")
    ]
    yield (
        f"Of the {len(values)} values of r that Jones & Forrest print to two places, "
        f"{sum(values.verdict == REPRODUCED)} are reproduced; {sum(values.calibrated)} of them are "
        "calibrated."
    )
    if (
        results.fails("J27.15-binary", "J27.30-binary")
        and (ledger[ledger.id.str.startswith("J27")].verdict == "partly").all()
    ):
        f3 = claim("J27.15-binary")
        yield (
            f"Their GA counts on F3 hold in direction but not in size: {f3.ours:.0f} successes where "
            f"they print {f3.printed}."
        )
    with suppress(MissingError):
        path, hard = results.instance("Long path (40)"), results.instance("Grefenstette hard")
        if min(abs(path.r), abs(hard.r)) > 0.15 > max(abs(path.exact), abs(hard.exact)):
            yield (
                f"Samples can miss the optimum's region. The long path's r of {number(path.r, 2)} is "
                f"{number(path.exact, 1)} over the whole space. On our reconstruction of Grefenstette's "
                f"hard function, {number(hard.r, 2)} is {number(hard.exact, 1)}."
            )
    with suppress(MissingError):
        fixed, tuned = claim("K05.srd"), claim("K10.srd")
        yield (
            f"On Koljonen's SRD, r explains {fixed.ours:.0%} of the variation in cost, and "
            f"{tuned.ours:.0%} once the population is tuned; he prints {float(fixed.printed):.0%} and "
            f"{float(tuned.printed):.0%}. Both rest on calibrated settings."
        )


def _extensions(results: Results) -> Iterator[str]:
    ranks = results.table("extensions/correlations").spearman
    yield (
        "Across problems, the rank correlation of r with GA cost relative to random search is "
        f"{number(ranks.min(), 2)} to {number(ranks.max(), 2)}."
    )
    held = rows(results.table("extensions/measures"), chosen=True, set="held out")
    worse = listed(list(held[held.unexplained > 1].family.unique()))
    yield (
        "A rank-weighted correlation predicts cost better than Pearson's r in "
        f"{sum(held.unexplained < 1)} of {len(held)} held-out cases, and meets the goal set for it in "
        f"{sum(held.unexplained <= held.goal)}. Families on which it is worse: {worse}."
    )


def findings(results: Results) -> str:
    return "\n".join(f"- {finding}" for finding in (*_replication(results), *_extensions(results)))
