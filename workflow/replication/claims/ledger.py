"""The ledger: every claim with its verdict."""

import math
from collections import UserDict

import pandas as pd

from replication.claims import conclusions, jones_checks, koljonen_checks
from replication.claims.evidence import Claim, MissingError
from replication.claims.verdicts import NOT_TESTED, Judgement

COLUMNS = ["id", "claim", "printed", "ours", "low", "high", "verdict", "calibrated", "weak", "note"]
CHECKS = vars(jones_checks) | vars(koljonen_checks) | vars(conclusions)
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
    return Judgement(NOT_TESTED, note="Our value is undefined.") if math.isnan(judgement.ours) else judgement


class Judge:
    """Judges every claim once, and again only when its evidence is replaced."""

    def __init__(self, claims: dict[str, Claim], tables: dict[str, pd.DataFrame]) -> None:
        self.claims, self.tables = claims, tables
        self.consulted = {name: Consulted(tables) for name in claims}
        self.usual = {name: judge(claim, self.consulted[name]) for name, claim in claims.items()}

    def reading(self, *tables: str) -> list[str]:
        """The claims that rest on any of these tables."""
        return [name for name in self.claims if self.consulted[name].read & set(tables)]

    def under(self, changed: dict[str, pd.DataFrame]) -> pd.DataFrame:
        tables = Consulted(self.tables | changed)
        judgements = self.usual | {name: judge(self.claims[name], tables) for name in self.reading(*changed)}
        return pd.DataFrame(judgements.values(), pd.Index(judgements, name="id"))


def ledger(claims: dict[str, Claim], label: str = "", **tables: pd.DataFrame) -> pd.DataFrame:
    """`label` marks every row of a run that is not the papers' own."""
    table, written = Judge(claims, tables).under({}).reset_index(), claims.values()
    notes = zip(table.note, written, strict=True)
    return table.assign(
        claim=[f"{claim['claim']} ({claim['where']})" for claim in written],
        printed=[claim.get("printed", "") for claim in written],
        calibrated=["calibrated" in claim for claim in written],
        weak=[
            "weak" in claim or (claim["check"] == "r" and width > WIDE)
            for claim, width in zip(written, table.high - table.low, strict=True)
        ],
        note=[
            " ".join(filter(None, [label, note, claim.get("calibrated"), claim.get("weak")]))
            for note, claim in notes
        ],
    )[COLUMNS]
