"""Opening a source: a built-in problem, `file.py:name`, or a table file."""

import ast
import inspect
import runpy
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from fdclab.errors import FunctionError, InputError, require, require_choice
from fdclab.landscape.measured import Measured
from fdclab.problems.base import Problem, require_bit_strings
from fdclab.problems.catalogue import problem, split_settings
from fdclab.problems.functions import parse_bit_strings
from fdclab.sources.spec import FUNCTION, file_of


@cache
def _execute(path: Path, content: bytes) -> dict[str, Any]:
    """Once for each content, so that a family of problems shares one module."""
    folder, before = path.resolve().parent, set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        return runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        raise FunctionError(f"{path} raised {type(error).__name__}: {error}") from error
    finally:
        # Forget the modules beside it: a source in another folder may have its own of the same names.
        for name in sys.modules.keys() - before:
            top, file = name.partition(".")[0], Path(getattr(sys.modules[name], "__file__", None) or "")
            if file == folder / f"{top}.py" or file.is_relative_to(folder / top):
                del sys.modules[name]


def _value(text: str) -> Any:
    try:
        return ast.literal_eval(text.capitalize() if text.lower() in ("true", "false", "none") else text)
    except (ValueError, SyntaxError):
        return text


def _from_python(
    source: str, minimize: bool, optima: Sequence[str], bits: int | None, vectorized: bool
) -> Problem:
    match = FUNCTION.fullmatch(source)
    assert match
    path = Path(match["file"])
    require(path.is_file(), f"{path}: no such file")
    require(match["name"], f"{path}: name the function too, as in {path}:fitness")
    names = _execute(path, path.read_bytes())
    require_choice(f"name in {path}", match["name"], [name for name in names if not name.startswith("__")])
    found = names[match["name"]]
    settings = {key: _value(text) for key, text in split_settings(match["settings"] or "").items()}
    if isinstance(found, Problem):
        require(not settings, f"{source}: a Problem takes no parameters")
        return _as_defined(replace(found, name=source), minimize, optima, bits)
    require(callable(found), f"{source} is neither a function nor a Problem")
    require(bits in (None, settings.get("bits", bits)), f"{source}: bits is also given as {bits}")
    bits = settings.pop("bits", bits)
    require(
        bits is not None or hasattr(found, "meta_data"),
        f"{source}: give the length of its bit string, as in {source}:bits=20",
    )
    if inspect.isfunction(found) and "bits" in list(inspect.signature(found).parameters)[1:]:
        settings["bits"] = bits
    function = partial(found, **settings) if settings else found
    return Problem.from_function(function, bits, minimize or None, optima, vectorized, source).tabulated()


def _as_defined(defined: Problem, minimize: bool, optima: Sequence[str], bits: int | None) -> Problem:
    require(defined.minimize or not minimize, f"{defined.name} is defined as maximised; leave out --minimize")
    require(
        bits in (None, defined.bits),
        f"{defined.name} has {defined.bits} bits, not {bits}; set them as in onemax:bits=20",
    )
    require(defined.binary or not optima, f"{defined.name}: an optimum can be given only for a bit string")
    return defined.with_optima(parse_bit_strings(optima, defined.bits)) if optima else defined


def load(
    source: str,
    minimize: bool = False,
    optima: Sequence[str] = (),
    bits: int | None = None,
    vectorized: bool = False,
    **table: Any,
) -> Problem | Measured:
    """`table` holds the options of `read_table`."""
    is_function = FUNCTION.fullmatch(source)
    if file_of(source) and not is_function:
        from fdclab.sources.table import read_table

        require(bits is None and not vectorized, f"{source}: bits and vectorized apply only to a function")

        return read_table(source, minimize, optima, **table)
    if unused := [option for option, value in table.items() if value]:
        raise InputError(f"{source}: {unused[0]} applies only to a table file")
    if is_function:
        return _from_python(source, minimize, optima, bits, vectorized)
    return _as_defined(problem(source), minimize, optima, bits)


def for_ga(source: Problem | Measured) -> Problem:
    found = source.as_problem() if isinstance(source, Measured) else source
    require_bit_strings(found)
    return found
