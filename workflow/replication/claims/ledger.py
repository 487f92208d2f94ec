"""The ledger: every claim with its verdict."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from replication.claims import jones_checks, koljonen_checks
from replication.claims.evidence import Claim, MissingError, Tables
from replication.fits import meta_summary
from replication.claims.verdicts import NOT_TESTED, Judgement

COLUMNS = ["id", "claim", "printed", "ours", "low", "high", "verdict", "calibrated", "note"]


def judge(name: str, claim: Claim, tables: Tables) -> Judgement:
    check = getattr(jones_checks if name.startswith("J") else koljonen_checks, claim["check"])
    try:
        return check(tables, claim)
    except MissingError as error:
        return Judgement(NOT_TESTED, note=str(error))


def _entries(claims: dict[str, Claim], tables: Tables, label: str) -> Iterator[dict[str, Any]]:
    for name, claim in claims.items():
        judgement = judge(name, claim, tables)
        yield judgement._asdict() | {
            "id": name,
            "claim": f"{claim['claim']} ({claim['where']})",
            "printed": claim.get("printed", ""),
            "calibrated": "calibrated" in claim,
            "note": " ".join(filter(None, [label, judgement.note, claim.get("calibrated")])),
        }


def ledger(claims: dict[str, Claim], last: int, label: str = "", **tables: pd.DataFrame) -> pd.DataFrame:
    """`label` marks every row of a run that is not the papers' own."""
    return pd.DataFrame(_entries(claims, tables | {"tuned": meta_summary(tables["meta"], last)}, label))[
        COLUMNS
    ]
