"""From a CSV, TSV or Excel file to a table of text, with its header found and its row numbers kept."""

import csv
import io
import re
import zipfile
from pathlib import Path

import charset_normalizer
import clevercsv
import pandas as pd
from python_calamine import CalamineError

from fdclab.errors import InputError, require, require_choice

MAX_BYTES = 2**29
HEAD = 200  # rows in which to look for the header and the dialect


def _from_text(path: Path) -> tuple[pd.DataFrame, str]:
    decoded = charset_normalizer.from_path(path).best()
    require(decoded is not None, "this is not a text file; save the table as CSV, TSV or xlsx")
    stream = io.StringIO(str(decoded), newline=None)
    head = [line for _, line in zip(range(HEAD), filter(str.strip, stream), strict=False)]
    require(head, "the file is empty")
    dialect = clevercsv.Sniffer().sniff("".join(head), delimiters=[",", ";", "\t", "|", " "])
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
    return pd.Series([cell.strip() for cell in column.tolist()], column.index, dtype=object)


def _with_header(cells: pd.DataFrame, fitness: str) -> pd.DataFrame:
    """The header is the first row to name the fitness or, failing that, the first as wide as most."""
    head = cells.iloc[:HEAD]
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
    return body[(body != header).any(axis=1)].set_axis(header.tolist(), axis=1)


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
    except (pd.errors.ParserError, csv.Error, CalamineError, zipfile.BadZipFile, OSError) as error:
        raise InputError(
            f"cannot be read as a table: {str(error).strip().removeprefix('Error tokenizing data. C error: ')}"
        ) from None
    for column in cells:
        cells[column] = _stripped(cells[column])
    filled = cells != ""
    cells = cells.set_axis(range(1, len(cells) + 1)).loc[
        filled.any(axis=1).to_numpy(), filled.any().to_numpy()
    ]
    require(cells.size, "the file is empty")
    table = _with_header(cells, fitness)
    require(len(table), "the file has a header but no rows")
    return table.loc[:, (table != "").any().to_numpy() | (table.columns != "")], delimiter
