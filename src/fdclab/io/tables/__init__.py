"""Reading a table of genotypes and fitnesses."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fdclab.core.problem import Problem
from fdclab.errors import about, require, require_choice
from fdclab.io.tables import names
from fdclab.io.tables.cells import Table
from fdclab.io.tables.columns import choose_fitness, choose_genotype, read, sample_of
from fdclab.io.tables.formats import from_file, from_frame
from fdclab.io.tables.kinds import Profile
from fdclab.io.tables.loci import Symbols
from fdclab.io.tables.numbers import fitness_values
from fdclab.io.tables.repeats import merged
from fdclab.spaces.genomes import Genomes

if TYPE_CHECKING:
    from pandas import DataFrame


def _profiles(table: Table, places: Sequence[int]) -> list[Profile]:
    sample = sample_of(table)
    return [Profile(table, sample, place) for place in places]


class Rows(NamedTuple):
    genomes: Genomes
    notation: Symbols
    fitness: np.ndarray
    genotype_from: str
    fitness_from: str
    blank: int
    indels: int


def _rows(table: Table, genotype: list[str], fitness: str | None, decimal: str | None) -> Rows:
    loci = names.places(genotype, table.names)
    require(len(set(loci)) == len(loci), "--genotype names a column twice")
    others = sorted(set(range(len(table.names))) - set(loci))
    [place] = (
        names.places([fitness], table.names) if fitness else [choose_fitness(_profiles(table, others)).place]
    )
    label = table.label(place)
    require(place in others, f"column {label!r} cannot be both genotype and fitness")
    others.remove(place)

    values = fitness_values(table.column(place, "fitness"), table.delimiter, decimal)
    blank = np.flatnonzero(np.isnan(values))
    require(len(blank) < len(table), f"no row has a value in column {label!r}; check --fitness")
    table, values = table.without(blank), np.delete(values, blank)
    if loci:
        genomes, notation, kept = read(table, reading := _profiles(table, loci))
    else:
        reading, genomes, notation, kept = choose_genotype(table, _profiles(table, others))
    span = str(reading[0]) if len(reading) == 1 else f"{len(reading)} columns, {reading[0]} to {reading[-1]}"
    return Rows(genomes, notation, values[kept], span, label, len(blank), len(table) - len(genomes))


def _problem(name: str, rows: Rows, minimize: bool) -> Problem:
    genomes, means = merged(rows.genomes, rows.fitness)
    require(len(genomes) > 1, "the table needs at least two different genotypes with a fitness")
    require(
        means.min() < means.max(),
        f"every genotype has the fitness {means[0]:g}; check column {rows.fitness_from!r}, and that any "
        "formulas in it have been calculated",
    )
    repeated = len(rows.genomes) - len(genomes)
    counted = {
        "Rows left out for having no fitness": rows.blank,
        "Rows left out as insertions, deletions or frame shifts": rows.indels,
        "Rows that repeat a genotype, whose values are averaged": repeated,
    }
    notes = [f"{what}: {count:,}." for what, count in counted.items() if count]
    return replace(
        Problem.from_rows(name, genomes, rows.notation.alphabet, rows.notation, means, minimize),
        notes=(f"Read genotype from {rows.genotype_from}; fitness from {rows.fitness_from}.", *notes),
        counts={"left_out": rows.blank + rows.indels, "repeated": repeated},
    )


def read_table(
    path: "str | PathLike[str] | DataFrame",
    minimize: bool = False,
    optima: Sequence[str] = (),
    genotype: str | Sequence[str] = (),
    fitness: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Problem:
    """Read a CSV, TSV or Excel file, or a DataFrame.

    Rows without a fitness are left out, and a repeated genotype gets the mean of its values. `genotype` and
    `fitness` name columns, which is needed only where they are in doubt.
    """
    is_file = isinstance(path, str | PathLike)
    name = str(path) if is_file else type(path).__name__
    # A DataFrame's columns may be named by numbers.
    loci = [str(column) for column in ([genotype] if isinstance(genotype, str | int) else genotype)]
    fitness = None if fitness is None else str(fitness)
    with about(name):
        require(minimize in (True, False), f"minimize must be True or False, not {minimize!r}")
        require_choice("decimal mark", decimal or ".", ".,")
        table = from_file(Path(path), fitness, decimal, sheet) if is_file else from_frame(path, decimal)
        rows = _rows(table, loci, fitness, decimal)
        del table  # a large file need not stay in memory while its rows are sorted
        problem = _problem(name, rows, minimize)
    return problem.given(optima) if len(optima) else problem
