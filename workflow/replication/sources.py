"""Doing the same work on each of a list of problems, which may be built in or a user's own."""

from collections.abc import Callable
from typing import Any, TypeVar

import fdclab
from fdclab import Problem
from fdclab.progress import progress

T = TypeVar("T")
# The columns that name a problem in a table. They also name its random streams.
Labels = dict[str, Any]
# A member of one of Koljonen's families, or the fields of a study's `Source`.
Written = str | dict[str, Any]


def _open(written: Written) -> Problem:
    if isinstance(written, str) and ".py:" not in written:
        return fdclab.problem(written)
    from fdclab.toolkit.sources import Source

    if isinstance(written, str):
        return Source(source=written).read().settled
    return Source(**written).read()  # with no call of a function yet, as a study's `effort` counts them all


def each(members: list[tuple[Labels, Written]], work: Callable[[Labels, Problem], T]) -> list[T]:
    """Only one problem is in memory at a time."""
    return [work(labels, _open(written)) for labels, written in progress(members, "problems")]
