"""Text files, workbooks and DataFrames, all brought to one form."""

import csv
import gzip
import io
import re
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np

from fdclab.errors import InputError, require, require_choice
from fdclab.io.tables.cells import Table, split
from fdclab.io.tables.layout import HEAD, require_width, with_header
from fdclab.io.tables.numbers import NUMBER

MAX_BYTES = 2**29
TOO_LARGE = f"tables of up to {MAX_BYTES >> 20} MB are read, once unpacked; leave out some rows or columns"
DELIMITERS = "\t;|, "  # those that are least likely to be part of a cell come first
UNCALCULATED = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]*><f[^>]*>([^<]*)(?:</f>)?(?:<v ?/>|<v></v>)?</c>')


def _unpacked(path: Path) -> bytes:
    with path.open("rb") as file:
        stream: Any = gzip.GzipFile(fileobj=file) if file.peek().startswith(b"\x1f\x8b") else file
        stream.seek(MAX_BYTES)  # which holds nothing in memory
        require(not stream.read(1), TOO_LARGE)
        stream.seek(0)
        return stream.read()


def _decoded(data: bytes) -> str:
    require(data, "the file is empty")
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    require(text and "\0" not in str(text), "cannot be read as text; save it as UTF-8 CSV or as xlsx")
    return str(text)


def _split(text: bytes, delimiter: str) -> Table:
    if delimiter == " ":  # columns that are lined up, perhaps under a header that is a comment
        text = re.sub(rb"(?m)^[ \t]*(# +)?|[ \t]+$|(?<= ) +", b"", text)
    return split(text, delimiter).without_blank_rows()


def _delimiter(text: bytes) -> str:
    """The one that sets a number apart in most rows, and also splits the row above the first of those."""
    head = b"\n".join(text[: 2**20].lstrip().split(b"\n")[:HEAD]).decode(errors="ignore").encode()
    require(head, "the file is empty")
    numbers, fits = {}, {}
    for delimiter in DELIMITERS:
        table = _split(head, delimiter)
        rows = [r for r in np.flatnonzero(table.widths > 1) if any(map(NUMBER.fullmatch, table.row(r)))]
        if table.widths.max(initial=0) > 1:
            numbers[delimiter] = len(rows)
            fits[delimiter] = not rows or table.widths[max(0, rows[0] - 1)] > 1
    require(numbers, "found no columns; separate genotype and fitness by commas, semicolons or tabs")
    return max(numbers, key=lambda mark: (2 * numbers[mark] >= max(numbers.values()), fits[mark]))


def _from_text(path: Path) -> Table:
    text = _decoded(_unpacked(path)).replace("\xa0", " ").replace("\ufeff", "").encode()
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return _split(text, _delimiter(text))


def _uncalculated(path: Path, sheet: int) -> dict[tuple[int, int], str]:
    """Formulas that a program wrote with no result, which would otherwise pass for blank cells."""
    with zipfile.ZipFile(path) as archive:
        require(sum(member.file_size for member in archive.infolist()) <= 4 * MAX_BYTES, TOO_LARGE)
        name = f"xl/worksheets/sheet{sheet + 1}.xml"
        xml = archive.read(name) if name in archive.namelist() else b""
    formulas = {}
    for letters, row, formula in UNCALCULATED.findall(xml):
        column = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(letters[::-1]))
        formulas[int(row) - 1, column - 1] = f"={formula.decode()}"
    return formulas


def _sheet(path: Path, sheet: str | None) -> list[list[Any]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            if sheet is None:
                shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
                filled = [s.name for s in map(book.get_sheet_by_name, shown) if min(s.height, s.width) > 1]
                require(filled, "no visible sheet holds a table")
                require(len(filled) == 1, f"several sheets hold a table ({', '.join(filled)}); give --sheet")
                sheet = filled[0]
            require_choice("sheet", sheet, book.sheet_names)
            formulas = _uncalculated(path, book.sheet_names.index(sheet)) if zipfile.is_zipfile(path) else {}
            rows = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    except CalamineError as error:
        raise InputError(f"cannot be read as a workbook: {error}") from None
    for (row, column), formula in formulas.items():
        rows += [[] for _ in range(len(rows), row + 1)]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = formula
    return rows


def _from_workbook(path: Path, sheet: str | None, decimal: str) -> Table:
    def written(cell: Any) -> str:
        if isinstance(cell, float):
            return repr(cell).removesuffix(".0").replace(".", decimal)
        return " ".join(str(cell).split())  # on one line, so that lines are numbered as rows are

    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(written, row) for row in _sheet(path, sheet))
    return _split(text.getvalue().encode(), "\t")


def from_file(path: Path, fitness: str | None, decimal: str | None, sheet: str | None) -> Table:
    require(path.is_file(), "no such file")
    require(path.stat().st_size <= MAX_BYTES, TOO_LARGE)
    try:
        if path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods"):
            return with_header(_from_workbook(path, sheet, decimal or "."), fitness)
        return with_header(_from_text(path), fitness)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile) as error:
        raise InputError(f"cannot be read: {error}") from None


def from_frame(frame: Any, decimal: str | None) -> Table:
    """As if it had been saved, with its index as the first columns. Rows are numbered as for `iloc`."""
    require(
        hasattr(frame, "to_csv") and hasattr(frame, "columns"), "give a file's path or a pandas DataFrame"
    )
    require(frame.size, "it is empty")
    require_width(frame.shape[1])
    levels = ["" if name is None else str(name) for name in frame.index.names]
    text = frame.to_csv(sep="\t", header=False, lineterminator="\n", decimal=decimal or ".")
    table = split(text.encode(), "\t")[: len(frame)]
    return replace(table, names=(*levels, *map(str, frame.columns)), lines=np.arange(len(frame)))
