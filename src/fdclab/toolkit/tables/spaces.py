"""From a table's rows to a space with one fitness for each genotype, and the distances in that space."""

import math
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd
from numpy import ndarray

from ...errors import require
from ...spaces.base import Space
from ...spaces.strings import Strings
from ..observed import Observed
from .choice import called, listed
from .columns import GLANCE, NUMBER, Columns, matches
from .notation import Symbols, encode, read_scan, read_sequences

CHOICES = "keep one with --where COLUMN=VALUE, or give --average"
NO_CONDITIONS = ("spread", "measurement", "fitness", "score", "replicate")
# Removed from ids before they are compared, so that AMP_17 leaves AMP, and a barcode, hash or well nothing.
SERIAL_PART = r"^\D*$|^[\da-f-]+$|^[A-Za-z]?\d+$|[\W_]*\d+$"
TARGET = r"(?i)prefix|table|(gene|protein|chain|target|uniprot|dms|assay)([ _]?(id|name|symbol))?"


class Variables(Space):
    """A table's distances. Where the user has yet to choose one, `distance` holds the question to ask."""

    DISTANCES = ("hamming", "euclidean", "manhattan", "gower")

    notation: Symbols

    def values(self, genomes: ndarray) -> ndarray:
        return np.array(pd.DataFrame(dict(enumerate(self.notation.variables(genomes)))))

    def _term(self, values: ndarray, goal: Any, rows: ndarray) -> ndarray:
        """What one variable adds to the distance, or to its square if that is Euclid's."""
        if self.distance == "hamming" or values.dtype.kind == "U":
            require(
                self.distance in ("hamming", "gower"),
                f"{self.distance} needs numbers, but the variable that is {str(goal)!r} at the optimum has "
                "words or blanks in it; gower takes categories too",
            )
            return values != goal
        gap = abs(values - goal)
        if self.distance == "gower":
            return gap / (np.ptp(rows) or 1)
        return gap if self.distance == "manhattan" else gap**2

    def _nearest(self, genomes: ndarray, targets: ndarray) -> ndarray:
        require(self.distance in self.DISTANCES, str(self.distance))
        if self.distance == "hamming" and genomes.dtype == np.uint8:
            return super()._nearest(genomes, targets)  # type: ignore[safe-super]
        require(
            genomes.size * len(targets) <= 10**11,
            "rows × variables × tied optima may be up to 10^11",
        )
        points, rows, goals = map(self.notation.variables, (genomes, self._listed, targets))
        sums = (sum(map(self._term, points, goal, rows)) for goal in zip(*goals, strict=True))
        least: Any = reduce(np.minimum, sums)
        if self.distance == "gower":
            return least / len(points)
        return least**0.5 if self.distance == "euclidean" else least


class Complete(Variables, Strings):
    """Every combination of the symbols."""


class Sample(Variables, Observed):
    """Some of the combinations, or rows of numeric variables."""


def _merged(genomes: ndarray, fitness: ndarray, others: Columns) -> tuple[ndarray, ndarray]:
    """Each genome once, with the mean of its values, unless the `others` tell its rows apart."""
    # Numbers are slow to sort, and seldom repeat.
    if (
        genomes.dtype == float
        and pd.util.hash_pandas_object(pd.DataFrame(genomes, copy=False), False).is_unique
    ):
        return genomes, fitness
    order = np.lexsort(genomes.T[::-1])
    loci = genomes.T.take(order, axis=1)
    is_new = np.append(True, np.diff(loci).any(axis=0))
    if is_new.all():
        return loci.T, fitness[order]
    for column in others:
        # A run may be called aerobic.
        if column.kind not in NO_CONDITIONS or column.mostly("[a-z]{4,}|(?i:yes|no)"):
            cells = pd.Series(column.text[order])
            if cells.is_unique:
                cells = cells.str.replace(SERIAL_PART, "", regex=True)
            column.refuse(
                ((cells != cells.shift()).to_numpy() & ~is_new)[order.argsort()],
                f"is on a repeat of a genotype. Its rows differ in {column}, so they may be different "
                f"conditions; {CHOICES}. If it is a locus, add it to --genotype",
            )
    # Sorted, so that the order of the rows does not show in a mean.
    means = pd.Series(fitness[order], is_new.cumsum()).sort_values().groupby(level=0).mean()
    return loci.T[is_new], means.to_numpy()


def _coverage(rows: ndarray) -> float:
    """The share of all combinations of each locus's values, or 0 once that is known to be negligible."""
    for seen in (rows[:GLANCE], rows):  # a sample is often enough to know that
        combinations = math.prod(map(len, map(pd.unique, seen.T)))
        if combinations > 10 * len(rows):
            return 0
    return len(rows) / combinations


def _doubt(loci: Columns) -> str:
    """Why these columns get no Hamming distance unasked, if they do not."""
    for column in loci:
        if not np.isfinite(column.numbers).all():
            usual = next(filter(column.mostly, [NUMBER, "."]), r"(?!(N/?A|NaN|nan|<NA>)$).+")
            for row in np.flatnonzero(~matches(usual, column.text)):
                return f"{column.quoted(row)} is missing or unlike its column, so correct or delete the row"
        elif column.distinct > 2:
            return f"column {column.name!r} holds numbers, which a Hamming distance treats as letters"
    return ""


def space_of(
    name: str, loci: Columns, log: Columns, fitness: ndarray, others: Columns
) -> tuple[Space, ndarray]:
    """The space of the distinct genotypes, and the mean fitness of each."""
    first = loci[0]
    is_alone = len(loci) == 1
    doubt = ""
    # Case is a matter of typing, unless it is all that varies, as with alleles a and A.
    by_case = all(len(set(map(str.upper, column.glance))) < 2 for column in loci)
    # Digits are a string, and no number, if they are declared so or have leading zeros.
    is_text = first.kind in ("genotype", "sequence") or first.mostly(r"0\d+", 0) or not first.mostly(NUMBER)
    if is_alone and first.kind == "scan":
        for column in called(others, TARGET):
            require(
                column.distinct in (1, len(fitness)),
                f"{column} names more than one protein; {CHOICES}",
            )
        genomes, notation = read_scan(first)
    elif is_alone and is_text:
        genomes, notation = read_sequences(first, by_case)
    else:
        doubt = _doubt(loci)
        first.refuse(  # only if `_doubt` speaks of a missing cell, as the search is slow
            "missing" in doubt and pd.isna([column.cells for column in loci]).all(axis=0),
            "starts a row that has a fitness but no genotype; fill it in or delete the row",
        )
        genomes, notation = encode(
            [c.numbers if np.isfinite(c.numbers).all() else c.text for c in loci], by_case, bool(doubt)
        )
    notation.log = list(map(loci.index, log))

    genomes, means = _merged(genomes, fitness, others)
    distance = "hamming"
    if doubt:
        distance = (
            f"{name}: {doubt}. To read {listed(loci)} as they stand, choose a --distance "
            "from hamming, euclidean, manhattan and gower"
        )
    # The rows of a single variable are a sample of it, although no combination is missing.
    coverage = 0 if doubt and is_alone else _coverage(genomes)
    if coverage == 1 and genomes.dtype == np.uint8:
        return Complete(tuple((genomes[-1] + 1).tolist()), notation=notation, distance=distance), means
    return Sample(genomes, coverage, notation=notation, distance=distance), means
