"""Sorting each lane by cost, then age.

A network's step merges two sorted quads of rows, which does more work for each store than a single swap.
Entries live in two arrays, `keys` and `ages`. A rank leaves room for the age below it, and so needs only one.
"""

from typing import Any

import numpy as np
from numba import types

from fdclab._kernels.jit import by_type, inline, part
from fdclab._kernels.lanes import greater, lesser, load, store, where

QUAD = 4


def quads(rows: int) -> int:
    return (rows + QUAD - 1) // QUAD


def _is_float(array_or_vector: Any) -> bool:
    return isinstance(array_or_vector.dtype, types.Float)


@by_type
def enter(keys: Any, ages: Any, row: Any, cost: Any, age: Any, age_bits: Any) -> Any:
    def apart(keys: Any, ages: Any, row: int, cost: Any, age: int, age_bits: int) -> None:
        store(keys, row, cost)
        store(ages, row, age)

    def packed(keys: Any, ages: Any, row: int, cost: Any, age: int, age_bits: int) -> None:
        store(keys, row, cost << age_bits | age)

    return apart if _is_float(keys) else packed


@by_type
def cost_and_age(keys: Any, ages: Any, row: Any, age_bits: Any) -> Any:
    def apart(keys: Any, ages: Any, row: int, age_bits: int) -> Any:
        return load(keys, row), load(ages, row)

    def packed(keys: Any, ages: Any, row: int, age_bits: int) -> Any:
        return load(keys, row) >> age_bits, load(keys, row) & (1 << age_bits) - 1

    return apart if _is_float(keys) else packed


@by_type
def _read(keys: Any, ages: Any, row: Any) -> Any:
    if _is_float(keys):
        return lambda keys, ages, row: (load(keys, row), load(ages, row))
    return lambda keys, ages, row: load(keys, row)


@by_type
def _write(keys: Any, ages: Any, row: Any, entry: Any) -> Any:
    if _is_float(keys):
        return lambda keys, ages, row, entry: enter(keys, ages, row, entry[0], entry[1], 0)
    return lambda keys, ages, row, entry: store(keys, row, entry)


@by_type
def _ordered(a: Any, b: Any) -> Any:
    def apart(a: Any, b: Any) -> Any:
        swap = (b[0] < a[0]) | (b[0] == a[0]) & (b[1] < a[1])
        low = where(swap, b[0], a[0]), where(swap, b[1], a[1])
        return low, (where(swap, a[0], b[0]), where(swap, a[1], b[1]))

    return apart if isinstance(a, types.BaseTuple) else lambda a, b: (lesser(a, b), greater(a, b))


@inline
def _read_quad(keys: Any, ages: Any, quad: int) -> Any:
    row = QUAD * quad
    a, b = _read(keys, ages, row), _read(keys, ages, row + 1)
    return a, b, _read(keys, ages, row + 2), _read(keys, ages, row + 3)


@inline
def _write_quad(keys: Any, ages: Any, quad: int, entries: Any) -> None:
    for k in range(QUAD):
        _write(keys, ages, QUAD * quad + k, entries[k])


@part
def sort(keys: Any, ages: Any, first: int, stop: int, network: Any) -> None:
    """Sort within the quads from `first` to `stop`, and then merge quads as the network says."""
    for quad in range(first, stop):
        a, b, c, d = _read_quad(keys, ages, quad)
        a, b = _ordered(a, b)
        c, d = _ordered(c, d)
        a, c = _ordered(a, c)
        b, d = _ordered(b, d)
        b, c = _ordered(b, c)
        _write_quad(keys, ages, quad, (a, b, c, d))
    for step in range(len(network)):
        low, high = np.int64(network[step, 0]), np.int64(network[step, 1])
        a, b, c, d = _read_quad(keys, ages, low)
        e, f, g, h = _read_quad(keys, ages, high)
        a, e = _ordered(a, e)
        b, f = _ordered(b, f)
        c, g = _ordered(c, g)
        d, h = _ordered(d, h)
        c, e = _ordered(c, e)
        d, f = _ordered(d, f)
        b, c = _ordered(b, c)
        d, e = _ordered(d, e)
        f, g = _ordered(f, g)
        _write_quad(keys, ages, low, (a, b, c, d))
        _write_quad(keys, ages, high, (e, f, g, h))
