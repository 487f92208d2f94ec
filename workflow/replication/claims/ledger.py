"""The ledger: every claim with its verdict."""

import math
from collections import UserDict

from replication.claims import conclusions, jones_checks, koljonen_checks
from replication.claims.evidence import Claim, MissingError
from replication.claims.verdicts import NOT_TESTED, Judgement
import pandas as pd

CHECKS = {
    check.__name__: check for check in jones_checks.CHECKS + koljonen_checks.CHECKS + conclusions.CHECKS
}
WIDE = 0.3  # a range for r that is wider than this could hardly miss


class Consulted(UserDict[str, pd.DataFrame]):
    """Tables that remember which of them a check has read."""

    read: frozenset[str] = frozenset()

    def __getitem__(self, name: str) -> pd.DataFrame:
        self.read |= {name}
        return super().__getitem__(name)


def judge(claim: Claim, tables: Consulted) -> Judgement:
    try:
        judgement = CHECKS[claim["check"]](tables, claim)
    except MissingError as error:
        return Judgement(NOT_TESTED, note=str(error))
    if math.isnan(judgement.ours):
        return Judgement(NOT_TESTED, note="Our value is undefined.")
    return judgement._replace(found=judgement.found or claim.get("found", "{:.3f}").format(judgement.ours))


def ledger(claims: dict[str, Claim], label: str = "", **tables: pd.DataFrame) -> pd.DataFrame:
    """`label` marks every row of a run that is not the papers' own."""
    entries = []
    for name, claim in claims.items():
        verdict, ours, low, high, note, found = judge(claim, Consulted(tables))
        entries.append(
            {
                "id": name,
                "claim": f"{claim['claim']} ({claim['where']})",
                "printed": claim["printed"],
                "ours": ours,
                "low": low,
                "high": high,
                "verdict": verdict,
                "calibrated": "calibrated" in claim,
                "weak": "weak" in claim or (claim["check"] == "r" and high - low > WIDE),
                "note": " ".join(filter(None, [label, note, claim.get("calibrated"), claim.get("weak")])),
                "found": found,
                "counted": claim.get("counted", "paper"),
            }
            | {key: claim[key] for key in ("unit", "item", "subject")}
        )
    return pd.DataFrame(entries)
