"""The one kind of error that is the user's to fix."""

from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Integral, Real


class InputError(ValueError):
    """Bad input. The message is one line that names the cause."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise InputError(message)


def require_integer(name: str, value: object, low: int, high: int) -> None:
    # `type(value) is int` spares the meta-GA's million calls the slow abstract check.
    whole = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    if not (whole and low <= value <= high):  # type: ignore[operator]
        raise InputError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}")


def require_probability(name: str, value: object) -> None:
    if not (isinstance(value, float | Real) and 0 <= float(value) <= 1):
        raise InputError(f"{name} must be a probability from 0 to 1, not {value!r}")


def require_choice(name: str, value: object, choices: Iterable[object]) -> None:
    choices = list(choices)
    if value not in choices:
        near = get_close_matches(str(value), [str(choice) for choice in choices], n=1)
        hint = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(map(str, choices))}"
        raise InputError(f"unknown {name} {value!r}; {hint}")
