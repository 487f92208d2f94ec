"""Which columns hold the fitness and the genotype, and asking where the table does not say."""

import fnmatch
import math
import re
from itertools import pairwise
from textwrap import shorten

from ...errors import hint, require
from .columns import Column, Columns

# Not the columns of a file that has no header, nor results such as obj1 and obj2.
NUMBERED = r"(?i)(?!column |obj|fit|score|loss|cost|out|y).*\d.*"
# Matches "name: cell cell ..." if the name suggests no count and the cells look like split-off decimals: some
# are a half or more, and they never end in 0 or are all as long.
DECIMALS = r"""(?xi)
    (?! fitness|score|read|count|total|eval|gen|iter|step|time|weight|size|length|cost|rank|num|n[_:] ) .*:
    (?= .*[ ][5-9] )
    ( ([ ](\d*[1-9]|0))+ | ([ ]\d\d)+ | ([ ]\d{3})+ | ([ ]\d{4})+ | ([ ]\d{5,})+ | ([ ]\d+(%|e[-+]\d+))+ )
"""
NOTATIONS = (
    "A genotype may be one column of sequences, one of substitutions written as in A108D:N144D, "
    "or a column for each locus or variable. For pairs of fitness and distance, use fdclab.correlate"
)


def listed(columns: Columns) -> str:
    return shorten(", ".join(f"{column.name!r}" for column in columns), 500)


def of_kind(columns: Columns, *kinds: str) -> Columns:
    return [column for column in columns if column.kind in kinds]


def called(columns: Columns, pattern: str) -> Columns:
    return [column for column in columns if re.fullmatch(pattern, column.name)]


def named(names: list[str], columns: Columns) -> Columns:
    """By their names, in which case matters only if it must, or by patterns such as param_*.

    A pattern never takes the rows' numbers.
    """
    found = []
    for name in names:
        exact = called(columns, re.escape(name))
        require(len(exact) < 2, f"several columns are called {name!r}; rename all but one")
        alike = exact or called(columns, f"(?!(index|Unnamed: 0)$)(?i:{fnmatch.translate(name)})")
        require(alike, f"unknown column {name!r}; {hint(name, (column.name for column in columns))}")
        found += alike
    return list(dict.fromkeys(found))


def _numbered(columns: Columns) -> Columns:
    """Columns such as pos1 and pos2, if all that have a number are of one family."""
    found = called(of_kind(columns, "constant", "symbols", "levels", "measurement", "id"), NUMBERED)
    return found if len({re.sub(r"\d+", "", column.name) for column in found}) == 1 < len(found) else []


def fitness(columns: Columns, names: list[str], genotype: list[str]) -> Column:
    """The column that is named or is called so, or else the only one that could be."""
    loci = named(genotype, columns) or of_kind(columns, "scan", "genotype", "sequence") or _numbered(columns)
    # There are none if all are numbered alike, as V1 to V6 are by R.
    others = list(set(columns) - set(loci))
    found = (
        named(names, columns)
        or of_kind(columns, "fitness")
        or (of_kind(columns, "scan") and of_kind(columns, "score"))
        or [
            column
            for column in of_kind(others or columns, "measurement", "levels", "score")
            # Two values may be a locus or a flag, so such a column is only ever a measurement's rival.
            if column.distinct > 2 or (loci and of_kind(others, "measurement"))
        ]
    )
    require(
        len(found) == 1,
        f"cannot tell which of {listed(columns)} is the fitness; name it with --fitness COLUMN"
        + ("" if loci else f". Nor is a genotype declared. {NOTATIONS}"),
    )
    return found[0]


def require_unsplit(columns: Columns, fitness: Column, loci: Columns) -> None:
    """Decimal commas in a comma-separated file leave whole numbers, and their decimals in the next column."""
    for whole, part in pairwise(columns):
        may_be_split = fitness.separator == "," and not fitness.decimal and {whole, part}.isdisjoint(loci)
        # If the whole parts hardly vary, the decimals may pass for the fitness, or for a count.
        if may_be_split and (
            whole is fitness or (part is fitness and whole.distinct < 3 and part.kind != "fitness")
        ):
            cells = f"{part.name if whole.distinct > 3 else ''}: {' '.join(part.glance)}"
            whole.refuse(
                whole.mostly(r"-?\d+") and re.fullmatch(DECIMALS, cells),
                f"is followed by digits in {part.name!r}, so a decimal comma may have split it; "
                "save the file with semicolons if so, and otherwise give --decimal .",
            )


def _are_proved(loci: Columns) -> bool:
    """Whether the rows hold every combination once, and no column stands out as a drug would.

    If most columns have the same symbols, all must.
    """
    rows = list(zip(*(column.text for column in loci), strict=True))
    alphabets = [column.glance for column in loci]
    return (
        len(loci) > 1
        and math.prod(column.distinct for column in loci) == len(rows) == len(set(rows))
        and not len(loci) / 2 < max(map(alphabets.count, alphabets)) < len(loci)
    )


def _undeclared(columns: Columns) -> Columns:
    """Numbered columns, the only one that is left, or all that the table proves. Otherwise none."""
    numbered = _numbered(columns)
    left = of_kind(columns, "sequence", "symbols", "levels")
    like_loci = left + (of_kind(numbered, "measurement") and of_kind(columns, "measurement"))
    if numbered and set(like_loci) <= set(numbered):
        return numbered
    left = left or of_kind(columns, "label")
    is_certain = len(left) == 1 if any(column.is_sequence for column in left) else _are_proved(left)
    return left if is_certain else []


def genotype(columns: Columns) -> Columns:
    scans = of_kind(columns, "scan")
    # A protein's changes come before its gene's.
    declared = ([c for c in scans if c.mostly("[^>]*")] or scans) + of_kind(columns, "genotype")
    # Strains labelled S1A and S2A look like a scan, so only its name can put a scan before other loci.
    if called(scans, r"(?i)(?!.*(mut|var|hgvs|sub|change|geno|allele|aa)).*"):
        declared += _undeclared(columns)
    found = declared or _undeclared(columns)
    require(
        found and len(declared) < 2,
        f"cannot tell the genotype among {listed(declared or columns)}; "
        f"name it with --genotype COLUMN, which takes * as a wildcard. {NOTATIONS}",
    )
    return found
