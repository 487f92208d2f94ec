"""Errors that are the user's to fix, and the checks that raise them."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from numbers import Integral, Real


class InputError(ValueError):
    """Bad input. The message is one line that names the cause."""


class FunctionError(InputError):
    """A user's code raised. Its own exception is the cause."""


@contextmanager
def reported() -> Iterator[None]:
    """End the program on bad input with one line, after the user's own traceback if their code raised."""
    try:
        yield
    except (InputError, OSError) as error:
        if isinstance(error, FunctionError) and (cause := error.__cause__):
            report = traceback.TracebackException.from_exception(cause)
            report.stack[:] = [frame for frame in report.stack[1:] if "runpy" not in frame.filename]
            print(*report.format(), sep="", end="", file=sys.stderr)
        sys.exit(f"error: {error}")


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
