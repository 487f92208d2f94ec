"""Which columns hold the fitness and the genotype.

A reading is taken unasked only if no other is plausible, or all give the same distances.
"""

import math
import shlex
from collections import Counter
from collections.abc import Sequence

import numpy as np

from fdclab.errors import InputError, require
from fdclab.io.tables import names
from fdclab.io.tables.cells import Table
from fdclab.io.tables.genotypes import read_genotypes
from fdclab.io.tables.kinds import Profile
from fdclab.io.tables.loci import Symbols
from fdclab.io.tables.repeats import count_distinct, keys
from fdclab.io.tables.scans import is_indel, read_scan
from fdclab.spaces.genomes import Genomes, hamming

Reading = list[Profile]  # the columns that make up a genotype
SHOWN = 12
PAIRS = "for pairs of fitness and distance, use fdclab.correlate"


def sample_of(table: Table) -> Table:
    """Random rows, as evenly spaced ones could all share a symbol."""
    count = min(1000, 500_000 // len(table.names))
    return table if len(table) <= count else table[np.random.default_rng(0).choice(len(table), count, False)]


def _listed(columns: Sequence[Profile]) -> str:
    return ", ".join(repr(str(column)) for column in columns[:SHOWN]) + ", ..." * (len(columns) > SHOWN)


def _in_doubt(columns: Sequence[Profile], readings: Sequence[Reading], why: str = "") -> InputError:
    options = [
        " ".join(f"--genotype {shlex.quote(str(column))}" for column in reading[:SHOWN])
        + " and so on" * (len(reading) > SHOWN)
        for reading in readings[:SHOWN]
    ]
    return InputError(
        f"cannot tell which of {_listed(columns)} hold the genotype{why}; "
        f"name them with --genotype, as in {' or '.join(options)}"
    )


def _could_be_fitness(numbers: list[Profile]) -> list[Profile]:
    """Not zeros and ones, nor columns of a few whole numbers that resemble each other, as loci do."""
    families = {c: c.stem or frozenset(c.symbols) for c in numbers if c.is_locus}
    sizes = Counter(families.values())
    free = [c for c in numbers if not (c.is_binary or (c in families and sizes[families[c]] > 1))]
    return [c for c in free if not c.numbers_rows] or free or numbers


def choose_fitness(columns: list[Profile]) -> Profile:
    found = [c for c in columns if c.named(names.FITNESS)]
    if not found and any(c.is_scan for c in columns if c.named(names.MUTATIONS)):
        found = [c for c in columns if c.named(names.SCORE)]
    found = found or _could_be_fitness([c for c in columns if c.name and c.is_number and c.varies])
    require(found, f"none of the columns {_listed(columns)} holds numbers that vary; give --fitness")
    if len(found) > 1:
        options = " or ".join(f"--fitness {shlex.quote(str(column))}" for column in found[:SHOWN])
        pairs = f"; {PAIRS}" * any(c.named(names.DISTANCE) for c in found)
        raise InputError(f"fitness could be any of {_listed(found)}; give {options}{pairs}")
    return found[0]


def read(table: Table, reading: Reading) -> tuple[Genomes, Symbols, np.ndarray]:
    """The genomes of the rows that have one, their notation, and marks on those rows."""
    if len(reading) == 1 and reading[0].is_scan:
        return read_scan(table.column(reading[0].place))
    return *read_genotypes(table, [column.place for column in reading]), np.ones(len(table), bool)


def _agree(table: Table, readings: list[Reading]) -> bool:
    """Whether they give the same distances within a sample of the rows."""
    sample = sample_of(table)
    for scan in (reading[0] for reading in readings if reading[0].is_scan):
        sample = sample[np.array([not is_indel(cell) for cell in sample.column(scan.place)])]
    try:
        found = [read(sample, reading)[0] for reading in readings]
    except InputError:
        return False
    distances = [[hamming(genomes, other) for other in genomes[:32]] for genomes in found]
    return all(np.array_equal(distances[0], other) for other in distances[1:])


def _as_loci(columns: list[Profile]) -> Reading:
    """The columns that could be a locus each. Numbered ones set the kind of symbol for the rest."""
    columns = [c for c in columns if c.symbols and not (c.named(names.BOOKKEEPING) or c.has_fractions)]
    stems = Counter(c.stem for c in columns if c.stem and c.is_locus)
    numbered = {c.place for c in columns if c.stem and stems[c.stem] > 1}
    kinds = {c.kind for c in columns if c.place in numbered}
    varying = [c for c in columns if c.is_locus and c.varies and c.kind in (kinds or {c.kind})]
    # One that never varies changes no distance, but belongs in the written genotype if it is like the others.
    symbols, loci = set().union(*(c.symbols for c in varying)), numbered | {c.place for c in varying}
    return [c for c in columns if c.place in loci or (c.symbols <= symbols and not c.varies)]


def _are_all_loci(loci: Reading, unused: list[Profile], genomes: Genomes, notation: Symbols) -> bool:
    """Whether nothing suggests that one of them is, say, a batch, or that a locus was missed."""
    stems = Counter(c.stem for c in loci if c.stem)
    if len(loci) in stems.values():
        return True
    if len({frozenset(c.symbols) if c.kind == "numbers" else c.kind for c in loci if c.varies}) > 1:
        return False
    if any(c.is_locus and (c.symbols == loci[0].symbols or not c.named(names.BOOKKEEPING)) for c in unused):
        return False
    # A column is suspect if the rows differ without it, among numbered columns or in a nearly full table.
    loci = [c for c, symbols in zip(loci, notation.symbols, strict=True) if len(symbols) > 1]
    distinct, size = count_distinct(genomes), math.prod(notation.alphabet)
    suspects = [[at] for at, symbols in enumerate(notation.alphabet) if size <= 2 * distinct * symbols]
    suspects.append(
        [at for at, c in enumerate(loci) if not c.stem or stems[c.stem] < max(2, *stems.values())]
    )
    return distinct < 8 or all(
        count_distinct(np.delete(genomes, s, axis=1)) < distinct for s in suspects if s
    )


def _telling_apart(table: Table, columns: list[Profile], genomes: Genomes) -> list[Profile]:
    """The columns that differ between rows of one genome."""
    _, first, which = np.unique(keys(genomes), return_index=True, return_inverse=True)
    repeats = np.flatnonzero(first[which] != np.arange(len(genomes)))
    these, those = table[repeats], table[first[which[repeats]]]
    return [
        c
        for c in columns
        if (c.has_few_values or not c.has_fractions)
        and list(these.column(c.place)) != list(those.column(c.place))
    ]


def _plausible(columns: list[Profile]) -> list[Reading]:
    varying = [c for c in columns if c.varies]
    require(varying, "the table needs at least two different genotypes with a fitness")
    loci = _as_loci(columns)
    whole = [c for c in varying if (c.is_sequence or c.is_scan) and not c.named(names.DISTANCE)]
    if sum(c.varies for c in loci) > 1:
        whole = [c for c in whole if not (c.named(names.BOOKKEEPING) or c in loci)]
        return [[c] for c in whole] + [loci]
    if whole or (len(varying) == 1 and not varying[0].is_number):
        return [[c] for c in whole or varying]
    raise _in_doubt(varying, [varying], f" ({PAIRS})" * any(c.is_number for c in varying))


def choose_genotype(table: Table, columns: list[Profile]) -> tuple[Reading, Genomes, Symbols, np.ndarray]:
    """The one reading of these columns, and what `read` gives for it."""
    columns = [c for c in columns if not c.numbers_rows]
    require(columns, f"no column is left to hold the genotype; {PAIRS}")
    scans = [c for c in columns if c.named(names.MUTATIONS) and c.is_scan]
    sequences = [c for c in columns if c.named(names.SEQUENCE) and c not in scans]
    named = [[c] for c in scans + sequences if c.varies]
    readings = named or _plausible(columns)
    if len(readings) > 1 and not _agree(table, readings):
        raise _in_doubt([c for reading in readings for c in reading], readings)
    reading = readings[0]
    genomes, notation, kept = read(table, reading)
    if not named:
        used = {c.place for reading in readings for c in reading}
        unused = [c for c in columns if c.place not in used and c.varies]
        if telling := _telling_apart(table[kept], unused, genomes):
            why = f", as rows that are otherwise repeats differ in {_listed(telling)}"
            raise _in_doubt(reading + telling, [reading], why)
        if len(reading) > 1 and not _are_all_loci(reading, unused, genomes, notation):
            raise _in_doubt(reading + unused, [reading])
    return reading, genomes, notation, kept
