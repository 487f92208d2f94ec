"""A results folder, as the article and the docs read it."""

import json
import math
import re
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from fdclab.analysis.evidence import rows
from fdclab.analysis.verdicts import NOT_REPRODUCED, NOT_TESTED, PARTLY, REPRODUCED
from fdclab.errors import require
from fdclab.landscape.correlation import exact_r
from fdclab.problems.catalogue import problem
from fdclab.workflow import PROJECT
from fdclab.workflow.files import read

VERDICTS = [REPRODUCED, PARTLY, NOT_REPRODUCED]
PAPERS = {"J": "Jones & Forrest", "K": "Koljonen"}


def number(value: float, digits: int = 3) -> str:
    """To `digits` significant figures, or whole if it is longer, with a true minus sign and no exponent."""
    if math.isnan(value):
        return ""
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value and math.isfinite(value) else 0
    return f"{value:.{0 if value == round(value, 0) else min(places, 6)}f}".replace("-", "−")


def markdown_table(table: pd.DataFrame) -> str:
    def cell(value: object) -> str:
        text = number(value) if isinstance(value, float) else "" if value is None else str(value)
        return re.sub(r"([\\|*<>\[\]`])", r"\\\1", text)

    rule = ["--:" if pd.api.types.is_numeric_dtype(kind) else "---" for kind in table.dtypes]
    lines = [map(cell, table.columns), rule, *(map(cell, row) for row in table.itertuples(index=False))]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


class Results:
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        require(
            (self.folder / "settings.json").is_file(), f"{folder} has no results yet; run the workflow first"
        )
        self.settings = json.loads((self.folder / "settings.json").read_bytes())
        self.captions = read(str(PROJECT / "paper/captions.yaml"))
        self.table = cache(lambda name: read(str(self.folder / f"{name}.csv")))
        self.ledger = self.table("claims")

    def claim(self, name: str) -> Any:
        """A row of the ledger. One that this config could not test counts as missing."""
        return rows(self.ledger[self.ledger.verdict != NOT_TESTED], id=name).iloc[0]

    def fails(self, *names: str) -> bool:
        """Whether every one of these claims was tested and is short of reproduced."""
        return bool(self.ledger.set_index("id").verdict[list(names)].isin([PARTLY, NOT_REPRODUCED]).all())

    def holds(self, *names: str) -> bool:
        return bool((self.ledger.set_index("id").verdict[list(names)] == REPRODUCED).all())

    def instance(self, label: str) -> Any:
        """A row of Jones & Forrest's Figure 1."""
        return rows(self.table("jones/figure1"), label=label).iloc[0]

    @staticmethod
    def exact_r(spec: str) -> float:
        return exact_r(problem(spec))

    def tally(self) -> pd.DataFrame:
        kind = self.ledger.calibrated.map({False: "independent", True: "calibrated"})
        counts = pd.crosstab(
            [self.ledger.id.str[0].map(PAPERS).rename("paper"), kind.rename("claims")], self.ledger.verdict
        )
        columns = VERDICTS + [NOT_TESTED] * (NOT_TESTED in counts)
        return counts.reindex(columns=columns, fill_value=0).sort_index(ascending=[True, False]).reset_index()

    def shown_ledger(self) -> pd.DataFrame:
        table = self.ledger
        interval = (table.low.map(number) + " to " + table.high.map(number)).where(
            table.high - table.low > 1e-9, ""
        )
        return table.assign(
            printed=table.printed.str.replace("-", "−"),
            range=interval,
            verdict=table.verdict + table.calibrated.map({False: "", True: " (calibrated)"}),
            note=table.note.fillna("").str.removeprefix(self.settings["label"]).str.strip(),
        )[["id", "claim", "printed", "ours", "range", "verdict", "note"]]
