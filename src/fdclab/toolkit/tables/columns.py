"""A column: its text, its numbers, and what its name and its cells say that it is."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd
from numpy import ndarray

from ... import InputError

GLANCE = 300  # rows that show what a column holds
PLENTY = 8  # different cells, below which words that many rows share, such as SGD and RMS, are categories
BETWEEN_CELLS = "\1"  # the separator of a workbook, once that is text
NUMBER = r"[-+−]?[.,]?\d([\d.,]|[\s'’]\d{3})*([eE][-+−]?\d+)?\s?%?"
FRACTION = r"-?\d*[.,]\d\d+(e.*)?"
ZERO = r"[-+−]?[.,]?0[.,0]*([eE][-+−]?\d+)?\s?%?"
MISSING = r"(?i:|n/?a|nan|null|none|<na>|#(n/?[abdv]|[\w/¡¿]+[!?]))"  # errors in any language
SERIAL = r"([\W_]?(id|no\.?|num|number|name|\#|\d+))?"

# What a name declares, in any case. A `seed number` may be a count of seeds, so it declares nothing.
NAMES = rf"""(?xi)
    (?P<fitness>   fitness (\s*[(\[] (a\.?[ ]?u\.?|%|mean|od\d*|rel\w*\.?|norm\w*\.?|log\w*|[nµμm]m
                                     |\w+/([hds]|min|day|m?l)|\w+\^?[-⁻][1¹]) [)\]])? )  # with a unit
  | (?P<score>     (dms_|\w+\.)? score )
  | (?P<genotype>  (sequences?|seq|genotypes?|genome|bitstring) (\s*[(\[].*)? )
  | (?P<spread>    (?!.*(medi(um|a(?!n))|condition))  # SD is also a growth medium
                   (.*[\W_])? (sd|se|sem|std|stdev|stderr|ci|score_bin) ([\W_].*)? )
  | (?P<replicate> ((bio|tech)\w*\W?)? (rep|replica|replicate|repeat|repetition|trial|run|seed(?!.?n))
                   {SERIAL} )
  | (?P<label>     ((.*[\W_])?id|index|unnamed:.0|name|label|accession|barcode|well|batch|plate|day
                    |sample|line) {SERIAL} )
  | (?P<remark>    notes?|comments?|remarks?|date|table|prefix|condition|drug|antibiotic|medium|media
                   |treatment|carbon.*|env|environment|host|sex )
"""
SEQUENCE = r"[01]{2,}|[012]{4,}|[-+]{2,}|[AC-IK-NP-TVWY*]{2,}|(?i:[acgtu-]{2,})"
AMINO_ACIDS = (
    "ALA|CYS|ASP|GLU|PHE|GLY|HIS|ILE|LYS|LEU|MET|ASN|PRO|GLN|ARG|SER|THR|VAL|TRP|TYR|SEC|PYL|XAA|TER|STOP"
)
MUTATIONS = (
    rf"(?i)(.*[\W_])?(({AMINO_ACIDS}|[A-Z*])\d+({AMINO_ACIDS}|[A-Z*=]|del|fs)|\d+[ACGTU]>[ACGTU]|p\..+)\W*"
)


def declared_by(name: str) -> str | None:
    match = re.fullmatch(NAMES, name)
    return match and match.lastgroup


def written(cell: Any) -> str:
    """As text, whatever type a spreadsheet or pandas gave it."""
    text = str(cell).strip()
    return text.removesuffix(".0").removesuffix("nan") if isinstance(cell, float) else text


def matches(pattern: str, cells: Any) -> ndarray:
    return np.fromiter(map(re.compile(pattern).fullmatch, cells), bool)


def parsed(cells: Any, decimal: str = ".") -> ndarray:
    """NaN where a cell is no number under this decimal mark."""
    thousands = ".,".strip(decimal)
    grouping = rf"[\s'’{thousands}](?<=\d.)(?<!\b0.)(?<![\d{decimal}]\d{{3}}.)(?=\d{{3}}(?!\d))|\s(?=%)"
    text = re.sub(grouping, "", normalize("NFKC", "\0".join(cells)))
    text = text.translate(str.maketrans(f"{decimal}{thousands}−", ".?-")).replace("%", "e-2")
    return pd.to_numeric(text.split("\0"), "coerce").astype(float)


@dataclass(eq=False)
class Column:
    name: str
    cells: ndarray  # text, or numbers where pandas has read them
    rows: Any  # the numbers by which the user knows them
    decimal: str | None = None
    separator: str = ""  # none in a DataFrame

    def __str__(self) -> str:
        return f"{self.name!r} ({str(sorted(self.glance)[:10])[1:-1]})"

    def where(self, marks: ndarray) -> "Column":
        return self if marks.all() else replace(self, cells=self.cells[marks], rows=self.rows[marks])

    @cached_property
    def text(self) -> ndarray:
        return np.fromiter(map(written, self.cells), object)

    @cached_property
    def numbers(self) -> ndarray:
        """NaN where a cell is none."""
        if self.cells.dtype != object:
            return np.asarray(self.cells, float)
        # 1.234 may be over a thousand, except where commas part the cells or the cells came as numbers.
        has_commas = self.separator == ";" or "," in "".join(self.text)
        marks = ".," if has_commas or self.separator.strip(f",{BETWEEN_CELLS}") else "."
        readings = [parsed(self.text, mark) for mark in self.decimal or marks]
        # The reading with most numbers comes first, or else the one with fractions.
        readings.sort(key=lambda found: (np.isnan(found).sum(), np.nansum(abs(found))))
        values = readings[0]
        rival = readings[-1]
        # If every value has the mark, the readings differ only in scale. A fitness's scale leaves r as it
        # is. A variable's does not, so ask if the file may have decimal commas.
        matters = values[values == rival].any() or (has_commas and self.kind != "fitness")
        self.refuse(
            matters and all(np.isnan(rival) == np.isnan(values)) and abs(rival) > abs(values),
            "could have a decimal or a thousands mark; give --decimal",
        )
        return values

    @cached_property
    def glance(self) -> set[str]:
        """The different cells of some evenly spaced rows, but for missing ones."""
        sample = set(map(written, self.cells[:: len(self.cells) // GLANCE + 1]))
        return {cell for cell in sample if not re.fullmatch(MISSING, cell)}

    @cached_property
    def distinct(self) -> int:
        return len(pd.unique(self.cells))

    def mostly(self, pattern: str, share: float = 0.5) -> bool:
        return matches(pattern, self.glance).sum() > share * len(self.glance)

    @property
    def is_sequence(self) -> bool:
        """Plainly bits, digits up to 2, signs, nucleotides or amino acids, whatever its name."""
        return len(self.glance) >= min(PLENTY, len(self.cells) / 2) and self.mostly(SEQUENCE)

    @cached_property
    def kind(self) -> str:
        """What its name declares, or else what the cells are."""
        declared = declared_by(self.name)
        if declared != "label" and self.mostly(MUTATIONS):
            return "scan"
        # Fractions under a name such as run1 or treatment are no labels.
        if declared in ("fitness", "score", "spread") or (declared and not self.mostly(FRACTION)):
            return declared
        if len(self.glance) < 2 and self.distinct < 2:
            return "constant"
        if self.is_sequence:
            return "sequence"
        if not self.mostly(rf"(?!0\d+$){NUMBER}( .+)?"):  # a number with a unit could be the fitness too
            return "id" if self.distinct == len(self.cells) else "symbols"
        if 2 * len(self.glance) <= min(len(self.cells), GLANCE / 2):
            return "levels"
        # Numbers that count the rows are ids.
        return "id" if all(np.diff(parsed(map(written, self.cells[:GLANCE]))) == 1) else "measurement"

    def quoted(self, row: Any) -> str:
        return f"row {self.rows[row]}: {self.name} {written(self.cells[row])[:40]!r}"

    def refuse(self, bad: Any, complaint: str) -> None:
        """Name the first of the rows that are marked bad, if there is one."""
        if np.any(bad):
            raise InputError(f"{self.quoted(np.argmax(bad))} {complaint}")


Columns = list[Column]


def fitness_values(column: Column) -> ndarray:
    """NaN in the rows that have none. A cell that a float cannot stand for is refused."""
    values = column.numbers
    doubtful = column.where(~np.isfinite(values) | (values == 0))
    doubtful.refuse(
        ~matches(f"{MISSING}|{ZERO}", doubtful.text),
        "is no number, or is too large or too small for a float; correct it or leave it blank",
    )
    large = column.where(abs(values) >= 2**53)
    large.refuse(
        large.distinct > len(set(large.numbers)),
        "is past 2^53, where floats cannot tell some of this column's values apart; subtract a constant",
    )
    return values
