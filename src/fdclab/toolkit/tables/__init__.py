"""Reading a table of genotypes and fitnesses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from ... import Problem
from ...errors import error_context, require, require_choice
from ..optima import with_given_optima
from . import choice, notation
from .columns import Column, Columns, fitness_values, parsed, written
from .files import read_columns
from .spaces import space_of

FORMULAS = "check --fitness, and that any formulas have been calculated"
IN_SCANS = {"scan": ", or for missing changes, insertions, deletions or frame shifts"}


def _names(names: Any) -> list[str]:
    """None, one or several. A DataFrame's columns may be named by numbers."""
    return [] if names is None else list(map(str, np.ravel(names)))


def _frame_columns(frame: Any, decimal: str | None) -> Columns:
    """Its index comes first, unless it only numbers the rows. Rows are numbered as for `iloc`."""
    only_numbers = frame.index.name is None and frame.index.dtype.kind == "i"
    frame = frame.reset_index(drop=only_numbers, allow_duplicates=True)
    return [
        Column(
            str(name),
            np.asarray(cells if cells.dtype.kind in "iuf" else cells.astype(object).map(written)),
            frame.index,
            decimal,
        )
        for name, cells in frame.items()
    ]


def read_table(
    path: str | PathLike | pd.DataFrame,
    minimize: bool = False,
    optima: Sequence[Any] = (),
    genotype: str | Sequence[str] = (),
    fitness: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    where: dict[str, Any] | None = None,
    average: bool = False,
    log: str | Sequence[str] = (),
) -> Problem:
    """Read a table that has a row for each measured genotype, or for each sampled point.

    Rows without a fitness are left out, and replicates are averaged. Where a table could be read in more
    than one way, an `InputError` says what has to be declared.

    Parameters
    ----------
    path : path or pandas.DataFrame
        A text file with any usual separator, a workbook or a DataFrame.
    minimize : bool
        Whether lower fitness is better.
    optima : list of genotypes
        Optima that you vouch for, such as `["ACGT"]` or `[[0.5, 2]]`. They need not be rows, but each
        symbol must occur at its locus.
    genotype : str or list of str
        The column of sequences or substitutions, or a column for each locus or variable. A name may be a
        pattern, such as `"param_*"`.
    fitness : str, optional
        The fitness column.
    decimal : {".", ","}, optional
        The decimal mark, where it is in doubt.
    sheet : str, optional
        The sheet of a workbook that has several.
    where : dict of column to value, optional
        Read only the rows that have all these values.
    average : bool
        Whether to average a genotype's rows even if they may be different conditions.
    log : str or list of str
        Variables, or patterns of them, whose distances are between their logarithms to base 10.

    Returns
    -------
    Problem
        Its `notes` say which columns were read, and its `counts` how many rows were left out or repeated.
        With numeric variables, `fdc` and `plot` need a `distance`.

    Examples
    --------
    >>> import pandas as pd
    >>> scan = pd.DataFrame({"mutant": ["WT", "K3R", "G10A", "K3R:G10A"], "score": [1.0, 1.4, 0.7, 2.1]})
    >>> fdclab.fdc(fdclab.read_table(scan)).genotypes
    ['K3R:G10A']
    >>> search = pd.DataFrame({"C": [0.1, 1, 10, 100], "loss": [3, 2, 1, 2]})
    >>> problem = fdclab.read_table(search, minimize=True, genotype="C", fitness="loss", log="C")
    >>> round(fdclab.fdc(problem, distance="euclidean").r, 6)
    -1.0
    """
    is_file = isinstance(path, str | PathLike)
    require(is_file or getattr(path, "size", 0), "give a file's path, or a DataFrame that is not empty")
    name = str(path) if is_file else "DataFrame"
    genotype = _names(genotype)
    with error_context(name):
        require_choice("decimal mark", decimal or ".", ".,")
        if is_file:
            columns = read_columns(name, genotype + _names(fitness), decimal, sheet)
        else:
            columns = _frame_columns(pd.DataFrame(path), decimal)
        columns += notation.prefixes(choice.of_kind(columns, "scan"))
        for key, value in (where or {}).items():
            condition = choice.named(_names(key), columns)[0]
            # A number may be written in any way. A string of digits, which a float would change, may not.
            number = parsed([re.sub(r"^(0\d+|\d{16,})$", "", str(value))])
            kept = (condition.text == written(value)) | (condition.numbers == number)
            require(kept.any(), f"no row has {value!r} in column {condition}")
            columns = [column.where(kept) for column in columns]

        measured = choice.fitness(columns, _names(fitness), genotype)
        values = fitness_values(measured)
        rest = columns.copy()
        rest.remove(measured)
        loci = choice.named(genotype, rest) or choice.genotype(rest)
        choice.require_unsplit(columns, measured, loci)

        kept = ~(np.isnan(values) | notation.unusable(loci[0]))
        require(kept.any(), f"no row has both a genotype and a value in column {measured.name!r}; {FORMULAS}")
        conditions = [column.where(kept) for column in rest if column not in loci and not average]
        loci = [column.where(kept) for column in loci]
        logs = choice.named(_names(log), loci)
        space, means = space_of(name, loci, logs, values[kept], conditions)
        require(np.ptp(means), f"every genotype has the fitness {means[0]:g}; {FORMULAS}")

    left_out = int((~kept).sum())
    repeated = int(kept.sum()) - space.size
    notes = {
        f"Read genotype from {choice.listed(loci)}; fitness from {measured.name!r}.": True,
        f"Distance is between the logarithms of {choice.listed(logs)}.": logs,
        f"Rows left out for having no fitness{IN_SCANS.get(loci[0].kind, '')}: {left_out:,}.": left_out,
        f"Rows that repeat a genotype, whose values are averaged: {repeated:,}.": repeated,
    }
    problem = replace(
        Problem.from_values(name, space, means, minimize),
        notes=tuple(filter(notes.get, notes)),
        counts={"left_out": left_out, "repeated": repeated},
    )
    return with_given_optima(problem, optima)
