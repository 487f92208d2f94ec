"""The built-in problems, by name."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, get_args

from ..core.problem import Problem
from ..errors import InputError, error_context, require, require_choice

# Importing a module adds its problems to BUILT_IN.
from . import (  # noqa: F401
    ackley,
    busy_beaver,
    deceptive,
    dejong,
    nk,
    paths,
    royal_road,
    tanese,
    translated,
)
from .builders import BUILT_IN


def every_built_in() -> dict[str, Callable[..., Problem]]:
    """The function that builds each problem, by name, with the toolkit's problems included."""
    from ..toolkit import problems  # noqa: F401

    return BUILT_IN


def is_built_in(name: str) -> bool:
    """The toolkit's problems are loaded only for a name that is not one of the papers'."""
    return name in BUILT_IN or name in every_built_in()


def as_pairs(settings: Iterable[str]) -> dict[str, str]:
    """['bits=8', 'target=127'] as a dictionary."""
    pairs: dict[str, str] = {}
    for setting in filter(str.strip, settings):
        key, equals, value = map(str.strip, setting.partition("="))
        require(equals, f"expected key=value, not {setting!r}")
        require(key not in pairs, f"{key} is given twice")
        pairs[key] = value
    return pairs


def split_settings(settings: str) -> dict[str, str]:
    """'bits=8,target=127' as a dictionary."""
    return as_pairs(settings.split(","))


def with_setting(spec: str, key: str, value: object) -> str:
    """`spec` with one more key=value."""
    separator = "," if "=" in spec.rpartition(":")[2] else ":"
    return f"{spec}{separator}{key}={value}"


def _convert(parameter: inspect.Parameter, text: str) -> Any:
    """The text as a value of the parameter's type, which is int, float or a Literal."""
    choices = {str(choice): choice for choice in get_args(parameter.annotation)}
    if choices:
        require_choice(parameter.name, text, choices)
        return choices[text]
    try:
        return parameter.annotation(text)
    except ValueError:
        kind = "a whole number" if parameter.annotation is int else "a number"
        raise InputError(f"{parameter.name} must be {kind}, not {text!r}") from None


def parse(spec: str) -> tuple[str, dict[str, Any]]:
    """The name in 'name:key=value,...', and the value of every parameter."""
    name, _, settings = spec.partition(":")
    name = name.strip().lower()
    if not is_built_in(name):
        require_choice("problem", name, sorted(BUILT_IN))
    parameters = inspect.signature(BUILT_IN[name]).parameters
    values = {key: parameter.default for key, parameter in parameters.items()}
    for key, text in split_settings(settings).items():
        require(parameters, f"{name} has no parameters")
        require_choice("parameter", key, parameters)
        values[key] = _convert(parameters[key], text)
    return name, values


def problem(spec: str) -> Problem:
    """Build a built-in problem.

    Parameters
    ----------
    spec : str
        Its name, and any parameters as in "name:key=value,key=value". The shell command `fdclab problems`
        lists them all.

    Returns
    -------
    Problem

    Examples
    --------
    >>> fdclab.problem("srd:bits=8,target=127")
    <Problem srd:bits=8,target=127,coding=binary>
    """
    require(isinstance(spec, str), f"name a problem as text, such as 'srd:bits=8', not {spec!r:.60}")
    with error_context(spec):
        name, values = parse(spec)
        return BUILT_IN[name](**values)


def _with_values(parameter: inspect.Parameter) -> str:
    """Such as 'coding=binary|gray', with the default first."""
    values = dict.fromkeys([parameter.default, *get_args(parameter.annotation)])
    return f"{parameter.name}={'|'.join(map(str, values))}"


def describe(names: Iterable[str] | None = None) -> list[dict[str, str]]:
    """The name, parameters, summary, definition and source of the built-ins among `names`, or of all."""
    rows = []
    for name in sorted(set(filter(is_built_in, names or every_built_in()))):
        build = BUILT_IN[name]
        summary, rest = inspect.cleandoc(build.__doc__ or "").split("\n\n", 1)
        definition, source = " ".join(rest.split()).split(" Source: ")
        rows.append(
            {
                "name": name,
                "parameters": ", ".join(map(_with_values, inspect.signature(build).parameters.values())),
                "summary": summary,
                "definition": definition,
                "source": source,
            }
        )
    return rows
