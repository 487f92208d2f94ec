"""Mutational scans, in which a genotype is a list of substitutions from a wild type."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fdclab.errors import require
from fdclab.io.tables.cells import Column
from fdclab.io.tables.genotypes import require_present
from fdclab.io.tables.loci import Locus, Symbols, assemble, require_few
from fdclab.spaces.genomes import Genomes

NAMES = "ALA CYS ASP GLU PHE GLY HIS ILE LYS LEU MET ASN PRO GLN ARG SER THR VAL TRP TYR SEC PYL XAA TER STOP"
LETTERS = dict(zip(NAMES.split(), "ACDEFGHIKLMNPQRSTVWYUOX**", strict=True))
RESIDUE = "|".join([*LETTERS, "[A-Z*]"])
SUBSTITUTION = re.compile(rf"({RESIDUE})(\d+)({RESIDUE}|=)")
UNCHANGED = {"WT", "WILD", "TYPE", "WILDTYPE", "SY", "=", ""}
INDEL = re.compile(r"\d(DEL|INS|DUP|[A-Z*]{0,3}(FS|EXT)|[-?](?!\w))|^(DEL|INS)[A-Z]?\d|^P\.\(?[0?]")
WORD = re.compile(r"(?:[\w.]+:(?=P\.))?(?:P\.)?([A-Z0-9*=>.]+|(?=[(\[]))")  # after any HGVS prefix


class Substitution(NamedTuple):
    position: int
    wild: str
    new: str


@lru_cache(2**16)
def _substitution(word: str) -> Substitution | None:
    if not (match := SUBSTITUTION.fullmatch(word)):
        return None
    wild, position, new = (LETTERS.get(part, part) for part in match.groups())
    return Substitution(int(position), wild, wild if new == "=" else new)


def substitutions(genotype: str) -> list[Substitution] | None:
    """None if it is not a list of them. The wild type's is empty."""
    words, found = WORD.findall(genotype.upper()), []
    for word in words:
        if change := _substitution(word):
            found.append(change)
        elif word not in UNCHANGED:
            return None
    return found if words or not genotype else None


def is_indel(genotype: str) -> bool:
    """Or any other change that has no Hamming distance."""
    return bool(INDEL.search(genotype.upper()))


def is_scan(cells: list[str]) -> bool:
    lists = [substitutions(cell) for cell in set(cells) if not is_indel(cell)]
    return sum(map(bool, lists)) > lists.count(None)


@dataclass(frozen=True)
class Mutations(Symbols):
    wild: dict[int, str]  # by position, in order

    def text(self, genome: np.ndarray) -> str:
        pairs = zip(self.wild.items(), self.spelt(genome), strict=True)
        return ":".join(f"{wild}{position}{new}" for (position, wild), new in pairs if new != wild) or "WT"

    def parse(self, genotype: str) -> np.ndarray:
        require(not is_indel(genotype), f"genotype {genotype!r} has no Hamming distance; give substitutions")
        if (changes := substitutions(genotype)) is None:
            require(
                not re.search(r"\d", genotype), f"genotype {genotype!r} must be written as in A108D:N144D"
            )
            return super().parse(genotype)
        spelt: dict[int, str] = {}
        for position, wild, new in changes:
            if position in self.wild or new != wild:
                about = f"genotype {genotype!r}: position {position}"
                require(position in self.wild, f"{about} is mutated in no row")
                require(wild == self.wild[position], f"{about} is {self.wild[position]} in the wild type")
                require(spelt.setdefault(position, new) == new, f"{about} is changed twice")
        return self.genome(genotype, self.wild | spelt)


def _rows_with_each(cells: Column) -> tuple[dict[Substitution, list[int]], list[int]]:
    """Of each substitution, in order of first appearance, and of the insertions and deletions."""
    rows, indels, has_wild_type = defaultdict(list), [], False
    for row, cell in enumerate(cells):
        if changes := substitutions(cell):
            for change in changes:
                rows[change].append(row)
        elif changes is not None:
            has_wild_type |= bool(cell)
        elif is_indel(cell):
            indels.append(row)
        else:
            raise cells.error(row, "is not a list of substitutions such as A108D:N144D; correct or delete it")
    if has_wild_type:  # otherwise an empty list is how this table writes it
        require_present(cells, cells.lengths == 0)
    return rows, indels


def _locus(cells: Column, changes: dict[Substitution, list[int]], kept: np.ndarray) -> Locus:
    """From the substitutions at one position, and the rows that have each."""
    (position, wild, _), first = next(iter(changes.items()))
    codes, symbols = np.zeros(len(cells), np.uint8), {0: wild}
    for change, rows in changes.items():
        if change.wild != wild:
            other = f"row {cells.lines[first[0]]} has {wild}; correct one of them"
            raise cells.error(
                rows[0], f"has {change.wild} as the wild type at position {position}, but {other}"
            )
        if (taken := codes[rows]).any():
            raise cells.error(
                rows[np.argmax(taken > 0)], f"changes position {position} twice; keep one change"
            )
        codes[rows], symbols[ord(change.new)] = ord(change.new), change.new
    if len(changes) == 1 and codes[kept].all():  # a change that every row has is no locus
        del symbols[0]
    return Locus(codes[kept].tobytes(), symbols)


def read_scan(cells: Column) -> tuple[Genomes, Mutations, np.ndarray]:
    """The genomes of the rows that have one, their notation, and marks on those rows."""
    rows, indels = _rows_with_each(cells)
    require(rows, "no row with a fitness has only substitutions, and other changes have no Hamming distance")
    kept = np.ones(len(cells), bool)
    kept[indels] = False
    by_position: dict[int, dict[Substitution, list[int]]] = defaultdict(dict)
    for change in rows:
        by_position[change.position][change] = rows[change]
    require_few(len(by_position))
    wild = {position: next(iter(by_position[position])).wild for position in sorted(by_position)}
    loci = [_locus(cells, by_position[position], kept) for position in wild]
    genomes, symbols = assemble(loci, len(cells) - len(indels))
    return genomes, Mutations(symbols, wild), kept
