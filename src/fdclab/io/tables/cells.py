"""From a CSV, TSV or Excel file to a table of text, with its header found and its row numbers kept."""

import csv
import io
import re
import zipfile
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer
import clevercsv
import pandas as pd
from python_calamine import CalamineError

from fdclab.errors import InputError, require, require_choice

MAX_BYTES = 2**29
TOTALS = {"total", "sum", "mean", "average", "median"}
HEAD = 200  # rows in which to look for the header and the dialect


def _from_text(path: Path) -> tuple[pd.DataFrame, str]:
    decoded = charset_normalizer.from_path(path).best()
    require(decoded is not None, "this is not a text file; save the table as CSV, TSV or xlsx")
    assert decoded
    stream = io.TextIOWrapper(io.BytesIO(decoded.output()), "utf-8")
    del decoded
    head = list(islice(filter(str.strip, stream), HEAD))
    require(head, "the file is empty")
    dialect: Any = clevercsv.Sniffer().sniff("".join(head), delimiters=[",", ";", "\t", "|", " "])
    require(
        dialect and dialect.delimiter,
        "found no columns; separate genotype and fitness by commas, semicolons or tabs",
    )
    layout = {"delimiter": dialect.delimiter, "skipinitialspace": True}
    width = max(map(len, csv.reader(head, **layout)))
    stream.seek(0)
    cells = pd.read_csv(
        stream, names=range(width), dtype=object, na_filter=False, skip_blank_lines=False, **layout
    )
    return cells, dialect.delimiter


def _from_workbook(path: Path, sheet: str | None) -> pd.DataFrame:
    sheets = pd.read_excel(path, sheet_name=None, header=None, dtype=str, na_filter=False, engine="calamine")
    if sheet is None:
        filled = [name for name, cells in sheets.items() if min(cells.shape) > 1]
        require(filled, "the file is empty")
        require(len(filled) == 1, f"several sheets hold a table ({', '.join(filled)}); name one with --sheet")
        sheet = filled[0]
    require_choice("sheet", sheet, sheets)
    return sheets[sheet].astype(object)


def plain(name: str) -> str:
    """A column's name without its case or its unit."""
    return re.sub(r"\s*[(\[].*", "", name).strip().casefold()


def _stripped(column: pd.Series) -> pd.Series:
    if (
        column.iloc[:HEAD].nunique() < HEAD // 4
    ):  # as a category, a locus's column takes an eighth of the memory
        return column.astype("category").map(str.strip)
    return pd.Series([cell.strip() for cell in column.tolist()], column.index, dtype=object)


def is_counter(values: pd.Series) -> bool:
    """Whether a column only numbers the rows."""
    return len(values) > 2 and any(
        values.tolist() == list(map(str, range(start, start + len(values)))) for start in (0, 1)
    )


def _with_header(cells: pd.DataFrame, fitness: str) -> pd.DataFrame:
    """The header is the first row to name the fitness or, failing that, the first as wide as most."""
    head = cells.iloc[:HEAD].astype(object)
    filled = (head != "").sum(axis=1)
    wide = (filled >= max(2, filled.mode().max() - 1)) & (head.iloc[:, 1:] != "").any(axis=1)
    require(wide.any(), "found no row with both a genotype and a fitness")
    naming = wide & head.map(lambda cell: plain(cell) == plain(fitness)).any(axis=1)
    full = (filled + (head.iloc[:, 0] == "") >= filled.mode().max()) & wide
    header = head.loc[(naming if naming.any() else full if full.any() else wide).idxmax()]
    numbers = header.str.fullmatch(r"[-+−]?[\d.,]+([eE][-+]?\d+)?|(?i:nan?)")
    if not naming.any() and (
        numbers.iloc[-1] or header.str.fullmatch(r"[-+−]?\d*[.,]\d+").any() or numbers.all()
    ):
        return cells.loc[header.name :].set_axis([f"column {i + 1}" for i in range(len(header))], axis=1)
    body = cells.loc[header.name :]
    if header.iloc[0] and not header.iloc[-1] and (body.iloc[1:, -1] != "").all() and len(body) > 1:
        # R writes no name for its column of row names. Any other extra cell could be at either end.
        require(
            is_counter(body.iloc[1:HEAD, 0]),
            f"row {body.index[1]} has more cells than the header; name each column and quote decimal commas",
        )
        return body.iloc[1:, 1:].set_axis(header.tolist()[:-1], axis=1)
    like_header = body[body.iloc[:, -1] == header.iloc[-1]].astype(
        object
    )  # files joined end to end repeat it
    return body.drop(like_header.index[(like_header == header).all(axis=1)]).set_axis(header.tolist(), axis=1)


def _without_totals(table: pd.DataFrame) -> pd.DataFrame:
    """Drop closing rows such as Total or Mean, unless the rows above spell genotypes with those letters."""
    while len(table) > 1 and any(
        cell.casefold().rstrip(":") in TOTALS
        and not set(cell) <= set("".join(table.iloc[:-1, column].tail(HEAD)))
        for column, cell in enumerate(table.iloc[-1])
    ):
        table = table.iloc[:-1]
    return table


def read_cells(path: Path, fitness: str, sheet: str | None) -> tuple[pd.DataFrame, str]:
    """The table, indexed by row number in the file, and its delimiter."""
    require(path.is_file(), "no such file")
    require(path.stat().st_size <= MAX_BYTES, f"files of up to {MAX_BYTES >> 20} MB are read")
    require(path.stat().st_size, "the file is empty")
    try:
        cells, delimiter = (
            (_from_workbook(path, sheet), "")
            if path.suffix.lower() in (".xlsx", ".xls", ".ods")
            else _from_text(path)
        )
    except (
        pd.errors.ParserError,
        csv.Error,
        clevercsv.Error,
        CalamineError,
        zipfile.BadZipFile,
        OSError,
    ) as error:
        cause = str(error).strip().removeprefix("Error tokenizing data. C error: ")
        raise InputError(f"cannot be read as a table: {cause}") from None
    cells = pd.DataFrame({name: _stripped(cells.pop(name)) for name in list(cells)})
    filled = cells != ""
    cells = cells.set_axis(range(1, len(cells) + 1)).loc[
        filled.any(axis=1).to_numpy(), filled.any().to_numpy()
    ]
    require(cells.size, "the file is empty")
    table = _without_totals(_with_header(cells, fitness))
    require(len(table), "the file has a header but no rows")
    return table.loc[:, (table != "").any().to_numpy() | (table.columns != "")], delimiter
