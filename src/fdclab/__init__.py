"""Fitness distance correlation, and the genetic algorithms of two papers about it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fdclab.errors import InputError as InputError
    from fdclab.ga.elite import EliteGA as EliteGA
    from fdclab.ga.generational import GenerationalGA as GenerationalGA
    from fdclab.ga.meta import MetaGA as MetaGA
    from fdclab.landscape.correlation import fdc as fdc
    from fdclab.problems.base import Problem as Problem
    from fdclab.problems.catalogue import problem as problem
    from fdclab.sources.table import read_table as read_table

# Imported on first use, so that a command pays for numba or pandas only if it needs them.
_HOMES = {
    "EliteGA": "ga.elite",
    "GenerationalGA": "ga.generational",
    "InputError": "errors",
    "MetaGA": "ga.meta",
    "Problem": "problems.base",
    "fdc": "landscape.correlation",
    "problem": "problems.catalogue",
    "read_table": "sources.table",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fdclab' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"fdclab.{_HOMES[name]}"), name)
    return globals()[name]
