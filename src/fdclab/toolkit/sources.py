"""A source as the command and studies take it: a built-in, `file.py:name`, a TSPLIB file or a table."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from .. import Problem
from ..errors import require
from ..problems.catalogue import problem, split_settings
from ..settings import Whole
from . import python, tsplib
from .optima import with_given_optima
from .table_options import TableOptions

FUNCTION = re.compile(r"(?P<file>.+?\.py)(?::(?P<name>[^:]*)(?::(?P<settings>.*))?)?")
TSPLIB = re.compile(r".*\.(a?tsp|hcp|sop|vrp|tour)(\.gz)?", re.IGNORECASE)
LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]\w*$")  # it has a folder or an extension
SIZES = ("bits", "permutation")
FOR_FUNCTIONS = (*SIZES, "vectorized")
FOR_TABLES = tuple(TableOptions.model_fields)


class Source(TableOptions):
    source: str
    """a built-in such as srd:bits=8,target=127, file.py:name, a table or a .tsp file"""
    minimize: bool = False
    """lower fitness is better"""
    optima: list[str] = []
    """an optimum that you vouch for, or a tour file; repeat for more"""
    coding: Literal["binary", "gray"] = "binary"
    """how a genome stores its numbers: binary or gray (binary)"""
    field: Whole | None = Field(default=None, ge=1)
    """bits in each of those numbers (all of them)"""
    bits: Whole | None = None
    """for a function: the length of its bit string"""
    permutation: Whole | None = None
    """for a function: the items in its permutation"""
    vectorized: bool = False
    """for a function: it takes a genotype in each row of a matrix"""

    @property
    def files(self) -> list[Path]:
        """The file that it names, and any tour files. A built-in problem has none."""
        match = FUNCTION.fullmatch(self.source)
        if match:
            return [Path(match["file"])]
        if TSPLIB.fullmatch(self.source):
            tours = [tour for tour in self.optima if not tsplib.CITIES.fullmatch(tour)]
            return [Path(name) for name in (self.source, *tours)]
        return [Path(self.source)] if LIKE_A_PATH.search(self.source) or Path(self.source).is_file() else []

    def read(self) -> Problem:
        """The problem, before any call of a user's function."""
        match = FUNCTION.fullmatch(self.source)
        is_tsplib = TSPLIB.fullmatch(self.source)
        is_table = self.files and not (match or is_tsplib)
        for option in FOR_TABLES:
            require(
                is_table or not getattr(self, option), f"{self.source}: {option} applies only to a table file"
            )
        if is_table or is_tsplib:
            for option in FOR_FUNCTIONS:
                require(not getattr(self, option), f"{self.source}: {option} applies only to a function")

        if match:
            found = self._from_python(match)
        elif is_tsplib:
            found = tsplib.read_tsplib(self.source, self.optima)
        elif is_table:
            from .tables import read_table

            options = {name: getattr(self, name) for name in FOR_TABLES}
            found = read_table(self.source, self.minimize, self.optima, **options)
        else:
            found = self._as_defined(problem(self.source))
        return found.gray_coded(self.field) if self.coding == "gray" else found

    def _as_defined(self, defined: Problem) -> Problem:
        require(defined.minimize or not self.minimize, f"{defined.name} is maximised; leave out --minimize")
        for size in (self.bits, self.permutation):
            require(
                size in (None, defined.loci),
                f"{defined.name} has {defined.loci} loci, not {size}; size it as in onemax:bits=20",
            )
        return with_given_optima(defined, self.optima)

    def _from_python(self, match: re.Match[str]) -> Problem:
        found, folder = python.named(Path(match["file"]), match["name"])
        written = split_settings(match["settings"] or "")
        if isinstance(found, Problem):
            require(not written, f"{self.source}: a Problem takes no parameters")
            found = self._as_defined(replace(found, name=self.source))
        else:
            found = self._from_function(found, written)
        if found.objective.calls is None:
            return found
        fitness = python.in_folder(found.objective.fitness, folder)
        return replace(found, objective=replace(found.objective, fitness=fitness))

    def _from_function(self, function: Any, written: dict[str, str]) -> Problem:
        require(callable(function), f"{self.source} is neither a function nor a Problem")
        inline = self.but(**{key: written.pop(key) for key in SIZES if key in written})
        sizes = {key: getattr(inline, key) for key in SIZES}
        for key, size in sizes.items():
            option = getattr(self, key)
            require(option in (None, size), f"{self.source}: {key} is also given as {option}")
        return Problem.from_function(
            python.with_parameters(function, written, sizes),
            minimize=self.minimize or None,
            optima=self.optima,
            vectorized=self.vectorized,
            name=self.source,
            **sizes,
        )
