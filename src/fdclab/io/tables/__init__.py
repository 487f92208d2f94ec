"""Reading a table of genotypes and fitnesses."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from fdclab.errors import InputError, require, require_choice
from fdclab.io.tables.cells import read_cells
from fdclab.io.tables.columns import choose
from fdclab.io.tables.genotypes import encode, encode_one
from fdclab.io.tables.numbers import fitness_values
from fdclab.landscape.measured import Measured
from fdclab.problems.base import require_unbeaten
from fdclab.spaces.genomes import hamming


def _read(
    path: Path, genotype: Sequence[str], fitness: str | None, decimal: str | None, sheet: str | None
) -> Measured:
    table, delimiter = read_cells(path, fitness or "fitness", sheet)
    loci, fitness = choose(table, genotype, fitness)
    require(fitness not in loci, f"column {fitness!r} cannot be both genotype and fitness")
    if delimiter == "," and table.columns[-2:].tolist() == [fitness, ""]:
        row = (table.iloc[:, -1] != "").idxmax()
        raise InputError(
            f"row {row} has more cells than the header; if that is a decimal comma, quote the number"
        )
    values = fitness_values(table[fitness].astype(object), delimiter, decimal)
    genomes, symbols = encode(table.loc[values.index, loci])

    as_bytes = np.ascontiguousarray(genomes).view(f"V{genomes.shape[1]}").ravel()
    _, first, which, counts = np.unique(as_bytes, return_index=True, return_inverse=True, return_counts=True)
    means = np.bincount(which, values.to_numpy()) / counts
    require(len(means) > 1, "the table needs at least two different genotypes with a fitness")
    require(
        np.ptp(means),
        f"every genotype has the fitness {means[0]:g}, so r is undefined; check column {fitness!r}",
    )
    span = loci[0] if len(loci) == 1 else f"{len(loci)} columns, {loci[0]} to {loci[-1]}"
    return Measured(
        str(path),
        np.asfortranarray(genomes[first]),
        symbols,
        means,
        left_out=len(table) - len(values),
        repeated=len(values) - len(means),
        columns=f"genotype from {span}; fitness from {fitness}",
    )


def read_table(
    path: str | Path,
    minimize: bool = False,
    optima: Sequence[str] = (),
    genotype: str | Sequence[str] = (),
    fitness: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Measured:
    """Read a CSV, TSV or Excel file.

    Rows without a fitness are left out, and a repeated genotype gets the mean of its values. `genotype` and
    `fitness` name columns, which is needed only where they are ambiguous.
    """
    try:
        require(isinstance(path, str | Path), "give the path of a file")
        require_choice("decimal mark", decimal or ".", ".,")
        table = _read(
            Path(path), [genotype] if isinstance(genotype, str) else genotype, fitness, decimal, sheet
        )
        given = (
            np.unique(np.array([encode_one(g, table.symbols) for g in optima], np.uint8), axis=0)
            if optima
            else None
        )
    except InputError as error:
        raise InputError(
            f"{path if isinstance(path, str | Path) else type(path).__name__}: {error}"
        ) from None
    for optimum in () if given is None else given:
        for value in table.fitness[hamming(table.genomes, optimum) == 0]:
            require_unbeaten(table.name, value, table.fitness, minimize)
    return replace(table, minimize=minimize, optima=given)
