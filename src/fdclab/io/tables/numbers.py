"""Reading a column of fitness values, whichever decimal mark it has."""

import numpy as np
import pandas as pd

from fdclab.errors import InputError, require

MISSING = {"", "na", "n/a", "nan", "null", "none", "#n/a", "<na>"}


def _read(text: pd.Series, decimal: str) -> pd.Series:
    """NaN where a cell is no number with that decimal mark, and the other mark between thousands."""
    thousands = "." if decimal == "," else ","
    marked = text[text.str.contains(thousands, regex=False)]
    grouped = marked[marked.str.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(\{thousands}\d{{3}})+(\{decimal}\d*)?")]
    text = text.mask(text.index.isin(marked.index), "")
    text[grouped.index] = grouped.str.replace(thousands, "")
    return pd.to_numeric(text.str.replace(",", ".") if decimal == "," else text, errors="coerce").astype(
        float
    )


def fitness_values(cells: pd.Series, delimiter: str, decimal: str | None) -> pd.Series:
    """The rows that have a fitness, as numbers."""
    cells = cells[[cell.casefold() not in MISSING for cell in cells.tolist()]]
    require(len(cells), f"no row has a value in column {cells.name!r}")
    values = pd.to_numeric(cells, errors="coerce").astype(float)
    if values.isna().any() or delimiter == ";" or decimal == ",":
        text = (
            cells.str.normalize("NFKC")
            .str.replace("−", "-")
            .str.replace(r"(?<=\d)[\s'’](?=\d{3})", "", regex=True)
        )
        values, *other = sorted((_read(text, mark) for mark in decimal or ".,"), key=lambda v: v.isna().sum())
        if other and other[0].notna().all() and (differ := values != other[0]).any():
            # If every value has the mark, the readings differ only in scale, which changes nothing.
            row = differ.idxmax()
            require(
                differ[values != 0].all(),
                f"row {row}: {cells[row]!r} could have a decimal or a thousands mark; give --decimal",
            )
            values = min(values, other[0], key=lambda v: v.abs().sum())
    if not np.isfinite(values).all():
        row = (~np.isfinite(values)).idxmax()
        raise InputError(
            f"row {row}: fitness {cells[row][:40]!r} is not a finite number like the others; "
            "correct it or leave it blank"
        )
    return values
