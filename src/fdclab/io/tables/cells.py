"""A table as one string of UTF-8 and the places at which its cells end.

A Python object for every cell would cost more than all the other work, so cells become text only on demand.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from fdclab.errors import InputError

WIDEST = 2**16  # bytes of a cell that `Column.padded` can hold
BLOCK = 2**18  # bytes searched at once
SPACE = b' \t"'  # what may surround a cell's content


def _among(characters: bytes) -> np.ndarray:
    """For every byte, whether it is one of these."""
    return np.isin(np.arange(256), list(characters))


IS_SPACE = _among(SPACE)


@dataclass(frozen=True)
class Column:
    role: str  # what an error calls a cell
    data: bytes
    starts: np.ndarray
    lengths: np.ndarray
    lines: np.ndarray  # of the file

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: Any) -> Self:
        return replace(self, starts=self.starts[rows], lengths=self.lengths[rows], lines=self.lines[rows])

    def __iter__(self) -> Iterator[str]:
        for start, length in zip(self.starts.tolist(), self.lengths.tolist(), strict=True):
            yield self.data[start : start + length].decode()

    def text(self, row: Any) -> str:
        return next(iter(self[[row]]))

    def padded(self, most: int = WIDEST) -> np.ndarray:
        """The cells as an array of bytes, cut off at `most`."""
        width = max(1, min(int(self.lengths.max(initial=0)), most, WIDEST))
        last = len(self.data) - width
        cells = np.ndarray(last + 1, f"S{width}", self.data, strides=1)[self.starts.clip(max=last)]
        for row in np.flatnonzero(self.starts > last):
            cells[row] = self.data[self.starts[row] :]
        return cells if (self.lengths == width).all() else np.strings.slice(cells, self.lengths)

    def error(self, row: Any, complaint: str) -> InputError:
        return InputError(f"row {self.lines[row]}: {self.role} {self.text(row)[:40]!r} {complaint}")

    def refuse(self, bad: Any, complaint: str) -> None:
        """Name the first of the rows that are marked bad, if there is one."""
        if np.any(bad):
            raise self.error(np.argmax(bad), complaint)

    def stripped(self) -> Self:
        data, starts, lengths = np.frombuffer(self.data, np.uint8), self.starts.copy(), self.lengths.copy()
        rows = np.flatnonzero(
            IS_SPACE.take(data.take(starts)) | IS_SPACE.take(data.take(starts + lengths - 1))
        )
        while len(rows := rows[lengths[rows] > 0]):
            left = IS_SPACE[data[starts[rows]]]
            either = left | IS_SPACE[data[starts[rows] + lengths[rows] - 1]]
            starts[rows] += left
            lengths[rows] -= either
            rows = rows[either]
        return replace(self, starts=starts, lengths=lengths)


@dataclass(frozen=True)
class Table:
    data: bytes
    delimiter: str
    ends: np.ndarray  # of every cell, after a -1
    firsts: np.ndarray  # each row's first cell
    widths: np.ndarray  # each row's number of cells
    lines: np.ndarray
    names: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.firsts)

    def __getitem__(self, rows: Any) -> Self:
        return replace(self, firsts=self.firsts[rows], widths=self.widths[rows], lines=self.lines[rows])

    def label(self, place: int) -> str:
        return self.names[place] or f"column {place + 1}"

    def _span(self, first: np.ndarray, last: np.ndarray, role: str = "") -> Column:
        ends = self.ends.take(last)
        starts = np.minimum(self.ends.take(first) + 1, ends)
        return Column(role, self.data, starts, ends - starts, self.lines)

    def column(self, place: int, role: str = "genotype") -> Column:
        """Blank in the rows that are too short to reach it."""
        first, last = (self.firsts + np.minimum(self.widths, cell) for cell in (place, place + 1))
        return self._span(first, last, role).stripped()

    def whole_rows(self) -> Column:
        return self._span(self.firsts, self.firsts + self.widths)

    def row(self, row: int) -> list[str]:
        cells = self.firsts[row] + np.arange(self.widths[row])
        return [cell.strip(' \t"').replace('""', '"') for cell in self._span(cells, cells + 1)]

    def without_blank_rows(self) -> Self:
        blanks, rows = SPACE + self.delimiter.encode() + b"\n", self.whole_rows()
        suspects = np.flatnonzero(_among(blanks).take(np.frombuffer(self.data, np.uint8).take(rows.starts)))
        return self.without(suspects[[not row.strip(blanks.decode()) for row in rows[suspects]]])

    def without(self, rows: np.ndarray) -> Self:
        return self[np.delete(np.arange(len(self)), rows)] if len(rows) else self


def _quoted(data: bytes, delimiter: str) -> np.ndarray:
    """Where each quoted cell starts and ends. As in any CSV reader, a quote elsewhere is only a character."""
    mark = re.escape(delimiter.encode())
    cell = re.compile(rb'"(?:(?<![^%b\n]")|(?<=%b "))(?:[^"]++|"")*+"' % (mark, mark))
    cells = cell.finditer(data) if b'"' in data else ()
    return np.fromiter((place for match in cells for place in match.span()), np.int32)


def split(text: bytes, delimiter: str) -> Table:
    data = text if text.endswith(b"\n") else text + b"\n"
    array, quoted = np.frombuffer(data, np.uint8), _quoted(data, delimiter)
    found, breaks = [np.array([-1], np.int32)], []
    for start in range(0, len(data), BLOCK):
        block = array[start : start + BLOCK]
        marks = np.flatnonzero((block == ord(delimiter)) | (block == ord("\n"))).astype(np.int32) + start
        outside = np.searchsorted(quoted, marks, "right") & 1 == 0
        found.append(marks[outside])
        breaks.append(outside[array.take(marks) == ord("\n")])
    ends = np.concatenate(found)
    rows = np.flatnonzero(array.take(ends) == ord("\n")).astype(np.int32)  # the -1 finds the last newline
    lines = np.flatnonzero(np.concatenate([[True], *breaks])).astype(np.int32) + 1
    return Table(data, delimiter, ends, rows[:-1], np.diff(rows), lines[:-1])
