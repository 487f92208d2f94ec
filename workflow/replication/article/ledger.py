"""The verdicts, as the article and the manual show them."""

import math

from replication.article.results import Facts, Results, as_rows, number
from replication.claims.evidence import rows
from replication.claims.verdicts import NOT_REPRODUCED, PARTLY, REPRODUCED
import numpy as np
import pandas as pd

VERDICTS = [REPRODUCED, PARTLY, NOT_REPRODUCED]
# In order of precedence, so that each claim is counted once.
GROUPS = {
    "cited": "Others' results that they cite",
    "our control": "Our own controls",
    "late addition": "The papers' claims that we added late",
    "weak": "The papers' claims: weak",
    "calibrated": "The papers' claims: calibrated",
    "plain": "The papers' claims: all others",
}
MOVED = ["reading", "id", "ours", "text", "verdict"]
SHOWN = ["id", "item", "subject", "claim", "printed", "found", "unit", "verdict", "marks", "note"]


def _marked(results: Results) -> pd.DataFrame:
    """`marks` are all that set a claim apart, and `group` is the first of them."""
    claims = results.table("claims")
    flags = [claims.counted.where(claims.counted != "paper", "")]
    flags += [np.where(claims[flag], flag, "") for flag in ("weak", "calibrated")]
    marks = [list(filter(None, row)) for row in zip(*flags, strict=True)]
    return claims.assign(marks=list(map(", ".join, marks)), group=[[*row, "plain"][0] for row in marks])


def ledger(results: Results) -> list[Facts]:
    table = _marked(results)[SHOWN].fillna("").astype(str)
    table["note"] = table.note.str.removeprefix(results.settings["label"]).str.strip()
    return table.replace(r"(?<![\w.])-(?=\d)", "−", regex=True).to_dict("records")


def tally(results: Results) -> Facts:
    claims = _marked(results)
    verdicts = list(dict.fromkeys([*VERDICTS, *claims.verdict]))
    counts = pd.crosstab(claims.group, claims.verdict).reindex(
        [*GROUPS][::-1], columns=verdicts, fill_value=0
    )
    by_item = {
        item: ", ".join(f"{sum(part == verdict)} {verdict}" for verdict in verdicts if verdict in set(part))
        for item, part in claims.groupby("item").verdict
    }
    conclusions = claims[(claims["item"] == "conclusions") & (claims.counted != "our control")]
    reproduced = conclusions.verdict == REPRODUCED
    return {
        "title": {(True, True): "Re", (True, False): "~Re"}.get((reproduced.any(), reproduced.all()), "¬Re"),
        "claims": len(claims),
        "plain": counts.loc["plain"].to_dict() | {"all": int(counts.loc["plain"].sum())},
        "table": as_rows(counts.rename(GROUPS).rename_axis("kind of claim").reset_index()),
        "by_item": by_item,
    }


def printed_r(results: Results) -> Facts:
    claims = rows(results.table("claims").dropna(subset="ours"), unit="r")
    gaps = abs(claims.ours - pd.to_numeric(claims.printed, errors="coerce")).dropna()
    return {
        "count": len(gaps),
        "calibrated": int(claims.calibrated[gaps.index].sum()),
        "largest_gap": number(math.ceil(100 * max(gaps, default=0)) / 100),
        "close": bool(gaps.max() < 0.1),
    }


def sensitivity(results: Results) -> Facts:
    shifts = results.table("sensitivity/verdicts")
    return {
        "readings": len(results.settings["sensitivity"]["readings"]),
        "moved": shifts.dropna(subset="ours").assign(text=shifts.ours.map(number))[MOVED].to_dict("records"),
        "flipped": shifts[shifts.flips.astype(bool)].id.nunique(),
    }
