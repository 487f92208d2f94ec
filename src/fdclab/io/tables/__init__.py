"""Reading a table of genotypes and fitnesses."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fdclab.core.problem import Problem
from fdclab.errors import about, require, require_choice
from fdclab.io.tables import names
from fdclab.io.tables.cells import Table
from fdclab.io.tables.columns import choose_fitness, choose_genotype, read, sample_of
from fdclab.io.tables.formats import from_file, from_frame
from fdclab.io.tables.kinds import Profile
from fdclab.io.tables.numbers import fitness_values
from fdclab.io.tables.repeats import merged

if TYPE_CHECKING:
    from pandas import DataFrame


def _profiles(table: Table, places: Sequence[int]) -> list[Profile]:
    sample = sample_of(table)
    return [Profile(table, sample, place) for place in places]


def _problem(
    name: str, table: Table, minimize: bool, genotype: list[str], fitness: str | None, decimal: str | None
) -> Problem:
    loci = names.places(genotype, table.names)
    require(len(set(loci)) == len(loci), "--genotype names a column twice")
    others = sorted(set(range(len(table.names))) - set(loci))
    place = (
        names.places([fitness], table.names)[0] if fitness else choose_fitness(_profiles(table, others)).place
    )
    label = table.label(place)
    require(place in others, f"column {label!r} cannot be both genotype and fitness")
    others.remove(place)

    values = fitness_values(table.column(place, "fitness"), table.delimiter, decimal)
    require(not np.isnan(values).all(), f"no row has a value in column {label!r}; check --fitness")
    blank = np.flatnonzero(np.isnan(values))
    table, values = table.without(blank), np.delete(values, blank)
    if loci:
        genomes, notation, indels = read(table, reading := _profiles(table, loci))
    else:
        reading, genomes, notation, indels = choose_genotype(table, _profiles(table, others))
    rows, means = merged(genomes, values[~indels])
    require(len(rows) > 1, "the table needs at least two different genotypes with a fitness")
    require(means.min() < means.max(), f"every genotype has the fitness {means[0]:g}; check column {label!r}")

    span = str(reading[0]) if len(reading) == 1 else f"{len(reading)} columns, {reading[0]} to {reading[-1]}"
    repeated = len(genomes) - len(rows)
    counted = {
        "Rows left out for having no fitness": len(blank),
        "Rows left out as insertions, deletions or frame shifts": int(indels.sum()),
        "Rows that repeat a genotype, whose values are averaged": repeated,
    }
    notes = [f"{what}: {count:,}." for what, count in counted.items() if count]
    return replace(
        Problem.from_rows(name, rows, notation.alphabet, notation, means, minimize),
        notes=(f"Read genotype from {span}; fitness from {label}.", *notes),
        counts={"left_out": len(blank) + int(indels.sum()), "repeated": repeated},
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
        problem = _problem(name, table, minimize, loci, fitness, decimal)
    return problem.given(optima) if len(optima) else problem
