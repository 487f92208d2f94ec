"""Text files and workbooks: finding the header and rows among titles and totals, so that no cell shifts."""

import csv
import io
import re
import warnings
from functools import lru_cache
from itertools import compress
from pathlib import Path
from statistics import mode
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd
from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

from ...errors import InputError, require
from ..unpacking import MAX_BYTES, unpacked
from .columns import BETWEEN_CELLS, MISSING, NUMBER, Column, Columns, declared_by, matches, written

HEAD = r"(?s)(?:.*?(?:\b\d+\b|\Z)[^\r\n]*){1,200}"  # of the first megabyte, to its 200th line with a number
END_ROWS = 9  # at the top and at the foot, in which to look for totals
TOTAL = r"(?!MEAN$)(?i:(grand )?totals?|sum|mean|average|median):?"  # MEAN is a peptide
# A column's name has a letter, and is neither a unit, such as (mM) or 1/h, nor what a cell of data may be.
NAME = rf"(?![(\[]|\S*/\S*$|({NUMBER}|{MISSING}|-?(?i:inf|infinity)|[ACGTU]{{4,}})$).*[^\W\d].*"
# Numbers that can be neither strings of digits nor have a thousands mark, and so are safe for pandas to read.
PLAIN = r"-?(0\.\d+|\d+\.(\d\d?|\d{4,}))([eE].*)?"
PLAIN_BETWEEN_COMMAS = r"-?\d+\..*|-\d+|\d{1,3}|(?=\d{4,15}$)\d*[5-9]\d*"
INSTANCE = r"(?m)^p +(w?cnf|edges?|col) +\d|\A\s*\d+\s*\n *\d+ +\d+ +\d[\s\d]+\Z"
Row = list[str]


def _text(data: bytes) -> bytes:
    """As UTF-8."""
    # Valid UTF-8 is never put to the vote, in which a short file of symbols can lose to a code page.
    if b"\0" not in data and (data.isascii() or data.decode(errors="ignore").encode() == data):
        return data
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_16", "utf_16_le", "cp1252"]).best()
    require(text and "\0" not in str(text), "cannot be read as text; save it as UTF-8 CSV or as xlsx")
    return str(text).encode()


def _sheet(data: bytes, sheet: str | None, decimal: str) -> bytes:
    """As text."""
    book = load_workbook(io.BytesIO(data))
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    found = [
        s for s in map(book.get_sheet_by_name, [sheet] if sheet else shown) if min(s.width, s.height) > 1
    ]
    require(
        len(found) == 1,
        f"{len(found)} of the sheets {', '.join(shown)} hold a table; choose one with --sheet",
    )
    cells = pd.DataFrame(found[0].to_python(skip_empty_area=False))
    cells = cells.map(lambda cell: written(cell).replace(".", decimal) if isinstance(cell, float) else cell)
    return cells.to_csv(sep=BETWEEN_CELLS, header=False, index=False).encode()


def _head(lines: str, separator: str) -> list[Row]:
    csv.field_size_limit(MAX_BYTES)  # a wrong separator makes a row one cell
    rows = csv.reader(io.StringIO(lines, None), delimiter=separator, skipinitialspace=True)
    return [list(map(str.strip, row)) for row in rows]


@lru_cache
def _shape(cell: str) -> str:
    """0 for a number, and otherwise how the cell begins, such as Aa for a word with a capital."""
    return "0" if re.fullmatch(NUMBER, cell) else re.sub("[a-z]", "a", re.sub(r"[A-Z\d]", "A", cell[:2]))


def _filled(row: Any) -> Row:
    return list(filter(None, row))


def _is_data(row: Any) -> bool:
    return len(_filled(row)) > 1 and "0" in map(_shape, row)


def _separator(lines: str) -> str:
    """Of those that set a number apart in many rows, the one that is least likely to be part of a cell."""
    # Commas among digits may be decimal.
    marks = f"{BETWEEN_CELLS}\t;|, " if re.search(r"\D,|,\D", lines) else f"{BETWEEN_CELLS}\t;| ,"
    counts = np.array([sum(map(_is_data, _head(lines, mark))) for mark in marks])
    return marks[(2 * counts >= counts.max()).argmax()]


def _find_header(head: list[Row], names: Row) -> tuple[int, Row]:
    """The number of rows down to the header, which is 0 if there is none, and a typical row of data."""
    declared = [
        sum(cell in names or declared_by(cell) in ("fitness", "score", "genotype") for cell in set(row))
        for row in head
    ]
    shapes = [tuple(map(_shape, row)) for row in head]
    # However long a preamble is, the data are below the row that has most known names.
    floor = np.argmax([0, *declared])
    below = list(filter(_is_data, shapes[floor:]))
    require(
        below,
        "found no rows with a genotype and a number; check that the file is not empty, that commas, "
        "semicolons or tabs separate its cells, and that any formulas have been calculated",
    )
    usual = mode(reversed(below))
    first = shapes.index(usual, floor)

    # The header is the last row above with most names. One of them is known, or stands over a number.
    top = ",".join(head[0])
    start = len(re.findall("^,0(,1|$)", top))  # 1 under the names that pandas writes by default, or else 0
    best = 2
    for at, row in enumerate(head[:first]):
        named = _filled(compress(usual, matches(NAME, row)))
        score = declared[at] + len(named)
        if score >= best and (declared[at] or "0" in named):
            start = at + 1
            best = score
    require(
        shapes[:start].count(usual) < 2,
        f"another table stands above the header in row {start}; give each a file",
    )
    require(
        start or not re.match("0,1,2(,3|$)|,?1,2,3,4", top),
        "row 1 could be a header or a genotype; add a header that names the fitness",
    )
    return start, head[first]


def _is_title(cells: Row, typical: Row, body: Any) -> bool:
    """A title has no cell like the data's. Units, footnotes and totals count too."""
    filled = _filled(cells)
    alike = list(map(str.__eq__, map(_shape, filled), map(_shape, compress(typical, cells))))
    if re.fullmatch(TOTAL, filled[0]) and np.count_nonzero(body == filled[0]) == 1:
        # It may yet be a category, as mean is beside max, if it looks like one and its row has no gaps.
        return not alike[0] or len(filled) < len(_filled(typical))
    return not any(alike)


def _table_of_row(body: Any, header: Row, typical: Row) -> Any:
    """For each row of data, a number that rises with each title above it."""
    keys = body[np.flatnonzero(matches(NUMBER, typical))[-1]]  # the last column of numbers
    odd = ~matches(NUMBER, map(written, keys)) if keys.dtype.kind == "O" else keys.isna()
    is_skipped, is_title = np.zeros((2, len(body)), bool)
    # A title has no number there. A total has, and is near either end.
    for row, raw in body[odd | ((body.index + END_ROWS) % len(body) < 2 * END_ROWS)].iterrows():
        cells = list(map(written, raw))
        is_skipped[row] = _filled(cells) in (header, [])
        if not is_skipped[row]:
            # Some other header stays as a row of data, to be refused.
            is_title[row] = set(cells).isdisjoint(header) and _is_title(cells, typical, body)
        elif any(cells):  # what stands above a header is a title, even if it looks like a genotype
            is_title[row - 1] |= odd[row - 1] and not is_skipped[row - 1]
    return pd.Series(is_title).cumsum()[~(is_skipped | is_title)]


def _columns(text: bytes, source: Any, names: Row, decimal: str | None) -> Columns:
    lines = re.findall(HEAD, text[: 2**20].decode("utf-8-sig", "ignore"))[0]
    lines = re.sub("(?m)^# *", "", lines)  # a header may be a comment
    require(
        not re.search(INSTANCE, lines),
        "this is a DIMACS or QAPLIB instance, not a table; evaluate it in a function, as file.py:name",
    )
    separator = _separator(lines)
    head = _head(lines, separator)
    places = range(max(map(len, [[], *head])))
    require(
        len(places) <= 10_100 and not re.search(r"\b\w{10001}", lines),
        "a file may have up to 10,100 columns, and sequences of up to 10,000 loci",
    )
    start, typical = _find_header(head, names)
    header = head[start - 1] if start else []

    # Making text of a million rows of numbers is slow. But pandas would read 007 as 7, and 1e-400 as 0.
    plain = PLAIN_BETWEEN_COMMAS if separator == "," and not re.search(r"[,\r\n]0\d", lines) else PLAIN
    as_text = decimal == "," or re.search(rb"e-[3-9]\d\d", text.replace(b"E", b"e"))
    textual = places if as_text else compress(places, ~matches(plain, typical))
    with warnings.catch_warnings(action="ignore"):  # that a column has both numbers and text
        body = pd.read_csv(
            source,
            compression=None,
            sep=separator,
            skiprows=start,
            names=places,
            dtype=dict.fromkeys(textual, object),
            keep_default_na=False,
            na_values=[""],
            skipinitialspace=True,
            skip_blank_lines=False,
        )
    table_of_row = _table_of_row(body, _filled(header), typical)
    rows = table_of_row.index + start + 1
    columns = [
        Column(f"column {at + 1}", cells.to_numpy(), rows, decimal, separator)
        for at, cells in body.take(table_of_row.index).items()
    ]
    tables = [Column("table", table_of_row.factorize()[0] + 1, rows)] if table_of_row.nunique() > 1 else []
    return _named(columns, header, typical) + tables


def _named(columns: Columns, header: Row, typical: Row) -> Columns:
    """Once it is certain that each name stands over its own cells."""
    first = columns[0]
    # R writes no name above its row names. A decimal comma, or a last column with no name, looks the same.
    is_short = (
        header and any(typical[len(header) :]) and not (first.separator == "," and typical[-1].isdigit())
    )
    are_names = is_short and first.distinct == len(first.cells) and first.mostly(r"[^.,]+")
    if are_names and not (header[1:] and first.is_sequence):
        header = ["index", *header]
    first.refuse(
        first.separator == " " and columns[len(_filled(header or typical)) - 1].text == "",
        "starts a row with fewer cells than the header has, and spaces do not show which is missing; "
        "write NA for a missing value, and no spaces within a name",
    )
    width = len(header or columns)
    for column in columns[width:]:
        column.refuse(
            column.text != "",
            "makes more cells than the header has; name each column, row names too, and quote any "
            "separator or decimal comma",
        )
    for column, name in zip(columns, header, strict=False):
        column.name = name or ("index" if column is first else column.name)
    return columns[:width]


def read_columns(name: str, names: Row, decimal: str | None, sheet: str | None) -> Columns:
    """`names` are columns that the user expects, and help to find the header."""
    path = Path(name)
    data = unpacked(path)
    try:
        text = _sheet(data, sheet, decimal or ".") if re.match("(?i).xls|.ods", path.suffix) else _text(data)
        # Pandas uses every core on a file that it opens itself.
        is_as_saved = text is data and len(data) == path.stat().st_size
        return _columns(text, path if is_as_saved else io.BytesIO(text), names, decimal)
    except (CalamineError, pd.errors.ParserError) as error:
        raise InputError(f"cannot be read: {str(error).strip()}") from None
