"""What the article says of the two papers, beyond the ledger. A truth value is the check of a statement."""

from replication.article.results import Facts, Results, as_rows, each, number, percent, span, whole
from replication.claims.evidence import first_row, rows
import numpy as np
import pandas as pd

from fdclab.landscape.difficulty import BOUNDARY
from fdclab.landscape.scores import spearman

ABOUT = 1.05  # costs within this ratio count as the same


def by_family(table: pd.DataFrame, **wanted: object) -> pd.DataFrame:
    return pd.concat(rows(table, family=family, **wanted) for family in ("SRD", "MR")).set_index("family")


def problems(results: Results) -> Facts:
    table = results.table("jones/table1")
    table = table.assign(definition=table.summary + " " + table.definition)
    return {"table": as_rows(table[["abbreviation", "definition", "source"]])}


def variance(results: Results) -> Facts:
    of_mean = results.table("jones/variance").variance_of_mean.mean()
    printed = float(first_row(results.table("claims"), id="J01.variance").printed)
    return {"of_mean": number(of_mean, 6), "matches": abs(of_mean / printed - 1) < 0.25}


def samples(results: Results) -> Facts:
    table = results.table("jones/figure1")
    path = first_row(table, label="Long path (40)")
    hard = first_row(table, label="Grefenstette hard")
    return {
        "path": each(path[["r", "exact"]]),
        "hard": each(hard[["r", "exact"]]),
        "mislead": min(abs(path.r), abs(hard.r)) > BOUNDARY > max(abs(path.exact), abs(hard.exact)),
    }


def tanese(results: Results) -> Facts:
    runs = rows(results.table("extensions/prediction"), set="all", label="T(128,32,8)").set_index("ga")
    return {
        "r": number(runs.r.iloc[0]),
        "solved": each(runs.success, percent),
        "depends_on_ga": runs.success["elite"] > 0.5 > runs.success["generational"],
    }


def tournament(results: Results) -> Facts:
    fitted = rows(results.table("extensions/tournament"), fitted=True)
    others = [
        first_row(fitted, id=f"J27.{name}", anchor=False) for name in ("15-gray", "30-binary", "30-gray")
    ]
    return {
        "chance": number(fitted.win_probability.iloc[0]),
        "predicted": ", ".join(f"{whole(row.ours)} (printed {whole(row.printed)})" for row in others),
        "explains": all(row.verdict != "not reproduced" for row in others),
    }


def classes(results: Results) -> Facts:
    counts = rows(results.table("extensions/classes"), set="all").set_index(["difficulty", "ga"])
    shares = (counts.better / counts.loc[:, "better":"never solved"].sum(axis=1)).unstack()
    shares = shares.reindex(["straightforward", "difficult", "misleading"])
    return {
        "ordered": (shares.diff().iloc[1:] < 0).all(axis=None),
        **{name: each(row, percent) for name, row in shares.iterrows()},
    }


def ridge(results: Results) -> Facts:
    row = results.table("extensions/ridge").iloc[0]
    return {
        "bits": whole(row.bits),
        "r": number(row.r),
        "cost": whole(row.mean_evaluations),
        "easy": row.r > BOUNDARY and 10 * row.mean_evaluations < 2**row.bits,
    }


def targets(results: Results) -> Facts:
    costs = rows(results.table("koljonen/figure2"), family="SRD").set_index("target")["median"]
    hardest = rows(results.table("koljonen/runs"), family="SRD", target=costs.idxmax())
    listing = (len(costs) + 1) / 2
    return {
        "costs": span(costs, whole),
        "failed": percent(1 - hardest.solved.sum() / hardest.runs.sum()),
        "listing": number(listing, 1),
        "worse_than_listing": costs.median() > listing,
    }


def control(results: Results) -> Facts:
    fits = results.table("extensions/control")
    ga = results.settings["koljonen"]["ga"]
    fixed = by_family(fits, sizes="fixed")
    usual = by_family(fits, sizes="fixed", elite=ga["elite"], offspring=ga["offspring"])
    reported = by_family(fits, sizes="tuned, as reported")
    fresh = by_family(fits, sizes="tuned, afresh")
    fastest = by_family(fits, fastest=True)
    best = fixed.sort_values("r2").groupby("family").last().loc[usual.index]
    named = {
        "fixed, as in the paper": usual,
        "tuned, scored as in the paper": reported,
        "tuned, run again": fresh,
        "fixed, the fastest": fastest,
        "fixed, the best fit": best,
    }
    table = pd.DataFrame({"population sizes": list(named)})
    for family in usual.index:
        cells = pd.DataFrame([part.loc[family] for part in named.values()]).reset_index()
        sizes = "(" + cells.elite.map(whole) + ", " + cells.offspring.map(whole) + ")"
        table[f"{family}: sizes"] = sizes.where(cells.elite.notna(), "vary")
        table[f"{family}: R²"] = cells.r2.map(number)
        table[f"{family}: cost"] = cells.cost.map(whole)
    matching = (fixed.r2 >= reported.r2[fixed.index].to_numpy()).groupby("family").sum()
    with_failures = pd.Series(
        {family: spearman(part.failed, part.unexplained) for family, part in fixed.groupby("family")}
    )
    return {
        "table": as_rows(table),
        "cells": len(fixed) // 2,
        "matching": each(matching, whole),
        "many_match": (matching > 1).all(),
        "per_success": each(usual.r2_ert),
        "lower_per_success": (usual.r2_ert < usual.r2).all(),
        "flattered": (fresh.cost > ABOUT * reported.cost).all(),
        "no_faster": (ABOUT * fresh.cost > fastest.cost).all(),
        "best_is_slow": (best.cost > ABOUT * fastest.cost).all() and (best.elite > ga["elite"]).all(),
        "with_failures": each(with_failures),
        "failures_explain": np.min(with_failures) > 0.8,
    }
