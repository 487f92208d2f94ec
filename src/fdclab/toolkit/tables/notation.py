"""Genotypes as sequences, as a column for each locus or as a scan's substitutions, and their genomes."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy import ndarray

from ...errors import InputError, require
from .columns import AMINO_ACIDS, MISSING, Column, Columns, matches, parsed, written

# A word with a capital, letters with what is no residue, dashes, or a usual name for a summary or a control.
LABEL = r"[A-Z][a-z]{2,}|(?=.*[A-Z]).*[\dJO].*|-+|(?i:avg|max|min|mean|ctrl|ntc|none|null|blnk|blank|wild)"
# Digits, signs or other scripts, nucleotides, amino acids, and letters in one case.
ALPHABETS = [r"\d", r"\W\u0100-\U0010ffff", "ACGTUacgtu", "AC-IK-NP-TV-Y*", "A-Z", "a-z"]
# No letter or number comes twice, but for a return to the start.
TOUR = r"(?!.*(\w).*\1.).{3,}|(?!.*\b(\d+)\b.*\b\2\b.)(\d+\W+){3,}\d+"
WORDS = r"""(?x)
    ([A-Z][a-z]{2}\W?){2,}                         # AlaGly
  | .*(\w\w[\s,;:|/_] | [\s,;:|/_]\w\w).*          # 10 15
  | .*(\d[2-9]-\d | \d-\d[2-9] | \d\w?>\w).*       # 12-7 and c.10A>G
  | ([A-Z]\d\d+[A-Z])+ | -?\d*\.\d*[2-9]\d*        # K10AL11G and 0.25
  | (?=.*[A-Za-z])\D*\d+\D*                        # 10A and s01
"""


@dataclass
class Symbols:
    """A genotype is a symbol or a number for each locus. Its genome omits symbols that never vary."""

    symbols: list[list[str]]  # at each locus, in the order of their codes; none for a numeric variable
    log: Any = ()  # the loci that are measured by their logarithms

    def variables(self, genomes: ndarray) -> list[ndarray]:
        """Numbers at each locus where the table has nothing else, and text at the others."""
        varying = iter(genomes.T)
        found = []
        for symbols in self.symbols:
            codes = np.zeros(len(genomes)) if len(symbols) == 1 else next(varying)
            numbers = pd.to_numeric(symbols, "coerce")
            levels = numbers if np.isfinite(numbers).all() else symbols
            found.append(np.take(levels, codes.astype(int)) if symbols else codes)
        for locus in self.log:
            require(
                found[locus].dtype.kind != "U" and found[locus].min() > 0,
                f"variable {locus + 1} has a value with no logarithm; --log needs positive numbers",
            )
            found[locus] = np.log10(found[locus])
        return found

    def spelt(self, genome: ndarray) -> list[str]:
        return [written(locus.item()) for locus in replace(self, log=()).variables(genome[None])]

    def text(self, genome: ndarray) -> str:
        in_characters = all(set(map(len, symbols)) == {1} for symbols in self.symbols)
        return ("" if in_characters else ",").join(self.spelt(genome))

    def parse(self, genotype: str) -> ndarray:
        count = len(self.symbols)
        in_characters = genotype.count(",") != count - 1 and all(self.symbols)
        spelt = genotype.strip() if in_characters else genotype.split(",")
        require(
            len(spelt) == count, f"genotype {genotype!r} must have {count} values, with commas between them"
        )
        genome = []
        for locus, symbols in enumerate(self.symbols):
            symbol = spelt[locus].strip()
            number = parsed([symbol])[0]
            codes = [
                symbols.index(s)
                for s in (symbol, symbol.upper(), symbol.lower(), f"{number:.15g}")
                if s in symbols
            ]
            require(
                codes if symbols else np.isfinite(number),
                f"genotype {genotype!r}: no row has {symbol!r} at locus {locus + 1}",
            )
            if len(symbols) != 1:
                genome.append(codes[0] if symbols else number)
        return np.array(genome, np.uint8 if all(self.symbols) else float)


def encode(loci: Any, by_case: bool = False, keep_numbers: bool = False) -> tuple[ndarray, Symbols]:
    """From each locus's floats, character codes or text."""
    alphabets = []
    varying = []
    for locus in loci:
        symbols = []
        if not (keep_numbers and locus.dtype == float):
            codes, found = pd.factorize(locus)
            labels = np.array(list(map(chr if locus.dtype.kind == "u" else written, found)))
            _, firsts, ranks = np.unique(labels if by_case else np.strings.upper(labels), True, True)
            symbols = labels[firsts].tolist()
            require(len(symbols) <= 255, f"a locus has {len(symbols):,} symbols; at most 255 are allowed")
            locus = ranks.astype(np.uint8).take(codes)
        alphabets.append(symbols)
        if len(symbols) != 1:
            varying.append(locus)
    require(varying, "the table needs at least two different genotypes with a fitness")
    genomes = np.transpose(varying)
    genomes += 0  # which turns -0.0 into 0.0
    return genomes, Symbols(alphabets)


def read_sequences(column: Column, by_case: bool) -> tuple[ndarray, Symbols]:
    column.refuse(
        len(set(map(frozenset, column.glance))) == 1 and column.mostly(TOUR),
        "is a tour or an ordering; give your own distances to fdclab.correlate",
    )
    column.refuse(
        column.mostly(WORDS) and matches(WORDS, column.text),
        "is neither a sequence, with a character for each locus, nor substitutions written as in A10G:K12R; "
        "rewrite it so, or give its parts a column each",
    )
    lengths = np.fromiter(map(len, column.text), int)
    length = np.bincount(lengths).argmax() or 1
    column.refuse(
        lengths != length,
        f"does not have {length} symbols, as most genotypes do; correct it, or keep leading zeros as text",
    )
    require(
        by_case
        or len(set(map(str.upper, column.glance))) == len(column.glance)
        or not column.mostly(r"(?=.*[a-z]).+[A-Z].*", 0),  # cases are mixed, beyond a first capital
        "cannot tell whether letter case tells symbols apart, as only some loci vary by it; use one case",
    )
    text = "".join(column.text)
    # An alphabet shows up a control if three sequences in four keep to it, but for gaps.
    alphabet = next((letters for letters in ALPHABETS if column.mostly(f"[{letters}-]+", 0.74)), r"\s\S")
    if not re.fullmatch(f"[{alphabet}]*+", text):
        half_foreign = f"(?i:[{alphabet}-]*[^{alphabet}-]){{{max(2, length // 2)}}}.*"
        column.refuse(
            matches(f"(?![{alphabet}]*$)({LABEL}|{half_foreign})", column.text),
            "does not look like the other genotypes; delete the row if it is a control or a summary",
        )
    codes = np.frombuffer(text.encode(), np.uint8) if text.isascii() else np.array([text]).view(np.uint32)
    return encode(codes.reshape(-1, length).T.copy(), by_case)


# In a mutational scan, a genotype is a list of substitutions from a wild type.

LETTERS = dict(zip(AMINO_ACIDS.split("|"), "ACDEFGHIKLMNPQRSTVWYUOX**", strict=True))
RESIDUE = f"{AMINO_ACIDS}|[A-Z*?]"  # ? is a wild type's letter that the row does not give
PREFIX = r"^([^:]++(?=:[pcngr]\.)|[^\W\d]++(?=:\w)):"  # the target, as in NP_0001.1:p.Ala2Gly
# The commonest notation, as in A10G:K12R, is ruled out first, because that is quick.
INDEL = r"""(?xi: (?!([A-Z]\d+[A-Z]:?)+$)
    .*(\d(del|ins|dup|inv|[a-z*]{0,3}(fs|ext)|[-?](?!\w)) | \b(del|ins)[a-z]?\d | \bp\.\(?[0?]).*
)"""


def _as_substitutions(delins: re.Match[str]) -> str:
    """HGVS writes substitutions at adjacent positions as a deletion and an insertion of the same length."""
    first, start, last, end, inserted = delins.groups()
    residues = dict(enumerate(re.findall(r"\*|..." if first[1:] else ".", inserted), int(start)))
    if max(residues, default=0) != int(end or start):
        return delins[0]
    wild = {max(residues): last, int(start): first}
    return " ".join(f"{wild.get(at) or '?'}{at}{new}" for at, new in residues.items())


@cache
def _substitution(word: str) -> tuple[int, str, str] | None:
    """The position, the wild type's letter and the new one."""
    match = re.fullmatch(rf"({RESIDUE})(\d+)({RESIDUE}|=)", re.sub(r"^(\d+)([ACGTU])>", r"\2\1", word))
    if not match:
        return None
    wild, position, new = (LETTERS.get(part, part) for part in match.groups())
    return int(position), wild, new.replace("=", wild)


def substitutions(genotype: str) -> Any:
    """A tuple of them, which is empty for the wild type, or None if it is no list of them."""
    text = re.sub(PREFIX, "", genotype).upper()
    if "DELINS" in text:
        text = re.sub(rf"({RESIDUE}|)(\d+)(?:_({RESIDUE}|)(\d+))?DELINS([A-Z*]+)", _as_substitutions, text)
    words = re.findall(
        r"(?:\b[PCNGR]\.[(\[]*)?(?:(?:WT|WILD|TYPE|SY|=)+(?![A-Z\d])|(-?[A-Z\d*=>?.]+))(?:-(?=[A-Z]))?", text
    )
    changes = tuple(map(_substitution, filter(None, words)))
    return None if None in changes or (genotype and not words) else changes


def prefixes(scans: Columns) -> Columns:
    """A column of the targets, if the rows name any. A row that names none gets that of the row above."""
    return [
        Column(
            "prefix", pd.Series(scan.text).str.extract(PREFIX)[0].ffill().bfill().to_numpy(object), scan.rows
        )
        for scan in scans
        if scan.mostly(f"{PREFIX}.*", 0)
    ][:1]


def unusable(column: Column) -> Any:
    """Marks a scan's rows that have no Hamming distance.

    In HGVS a blank or None says nothing. Elsewhere they may be the wild type, and so are not left out.
    """
    if column.kind != "scan":
        return False
    marks = matches(f"{INDEL}|{MISSING}", column.text)
    is_hgvs = column.mostly(r"(.*:)?[pcngr]\..*")
    marks[marks] = [
        is_hgvs if cell.lower() in ("", "none") else substitutions(cell) is None
        for cell in column.text[marks]
    ]
    return marks


@dataclass(kw_only=True)
class Mutations(Symbols):
    wild: dict[int, str]  # by position, in order

    def text(self, genome: ndarray) -> str:
        pairs = zip(self.wild.items(), self.spelt(genome), strict=True)
        return ":".join(f"{wild}{position}{new}" for (position, wild), new in pairs if new != wild) or "WT"

    def parse(self, genotype: str) -> ndarray:
        changes = substitutions(genotype)
        require(changes is not None, f"genotype {genotype!r} must be written as in A108D:N144D")
        spelt = dict(self.wild)
        for position, wild, new in changes:
            if new != wild:
                require(
                    spelt.get(position) == wild,
                    f"genotype {genotype!r}: the table has no {wild} to change at position {position}",
                )
                spelt[position] = new
        return super().parse(",".join(spelt.values()))


def read_scan(scan: Column) -> tuple[ndarray, Symbols]:
    found = list(map(substitutions, scan.text))
    scan.refuse(
        [changes is None for changes in found],
        "is not a list of substitutions such as A108D:N144D, or WT for the wild type; correct it",
    )
    blank = scan.text == ""
    # A blank is the wild type, unless another row is.
    scan.refuse(found.count(()) > blank.sum() and blank, "is missing; fill it in or delete the row")
    positions = sorted({position for changes in found for position, *_ in changes})
    # A short list of mutations becomes a byte for every locus.
    require(len(positions) * len(found) <= 10**9, "rows × loci may be up to 10^9")
    loci = {position: bytearray(len(found)) for position in positions}  # 0 for no change
    wild = dict.fromkeys(positions, "?")
    for row, changes in enumerate(found):
        for position, old, new in changes:
            if loci[position][row]:
                raise InputError(f"{scan.quoted(row)} changes position {position} twice; keep one change")
            loci[position][row] = ord(new)
            if wild[position] == "?":
                wild[position] = old
            if old not in ("?", wild[position]):
                raise InputError(
                    f"{scan.quoted(row)} has {old} as the wild type at position {position}, "
                    f"but row {scan.rows[np.flatnonzero(loci[position])][0]} has {wild[position]}"
                )
    genomes, notation = encode(np.where(loci[at], loci[at], ord(wild[at])) for at in positions)
    return genomes, Mutations(notation.symbols, wild=wild)
