"""Reads from arrays of bytes by the processor's byte shuffle, which does two rows of them at once.

A shuffle picks from a page: one row of 16 bytes. It is written here as single reads, a pattern that LLVM
turns into AVX2's `vpshufb` or NEON's `tbl`. Arrays are indexed [row, lane], and padded to whole tiles of 32
rows. Of each 32 entries to pick from, one page holds the even and the next the odd, as `_transpose_tile`
leaves them.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from .jit import by_type, inline, part
from .lanes import INDEX, LANES, gather, repeated, row_pointer, shuffle, store

TILE = 2 * LANES
BYTE_VALUES = 2**8
FEW_ROWS = 12  # so few are read lane by lane in less time than transposing takes
_TWO_ROWS = ir.VectorType(ir.IntType(8), TILE)


def paged(table: np.ndarray) -> np.ndarray:
    """A table of up to 256 bytes, as the pages that `look_up_two_rows` reads."""
    return np.resize(table.astype(np.uint8), BYTE_VALUES).reshape(-1, LANES, 2).swapaxes(1, 2).ravel()


def _two_rows(context: Any, builder: Any, kind: Any, args: Any) -> list[Any]:
    """The addresses to write and to read, where `args` are the two arrays and a row."""
    rows = (row_pointer(context, builder, kind, array, args[2]) for array in args[:2])
    return [builder.bitcast(row, _TWO_ROWS.as_pointer()) for row in rows]


@intrinsic
def _transpose_tile(typing: Any, to: Any, source: Any, first: Any) -> Any:
    """Row 2 * lane of the result is that lane's even rows, and the next its odd rows. Twice is no change."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        written, read = _two_rows(context, builder, to, args)
        steps = [INDEX(step) for step in range(LANES)]
        vectors = [builder.load(builder.gep(read, [step]), align=1) for step in steps]
        half = LANES // 2
        # Four rounds of interleaving, each of the first eight vectors with the last eight, byte by byte.
        low = np.add.outer([*range(half), *range(LANES, LANES + half)], [0, TILE]).ravel()
        for _ in range(half.bit_length()):
            vectors = [
                shuffle(builder, vectors[k], vectors[k + half], low + upper)
                for k in range(half)
                for upper in (0, half)
            ]
        for step, vector in zip(steps, vectors, strict=True):
            builder.store(vector, builder.gep(written, [step]), align=1)

    return types.none(to, to, types.intp), emit


def _reader(*page_bits: int) -> Any:
    """These bits of an index choose a page, and bits 1 to 4 the place in it."""

    @intrinsic
    def read(typing: Any, to: Any, indices: Any, row: Any, pages: Any, first_page: Any, least: Any) -> Any:
        """Fill two rows of `to` from the pages, wherever the index is at least `least`."""

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
            written, read = _two_rows(context, builder, to, args)
            index = builder.load(read, align=1)
            places = builder.and_(builder.lshr(index, _TWO_ROWS(1)), _TWO_ROWS(LANES - 1))
            first = row_pointer(context, builder, pages, *args[3:5])

            def pick(number: int, depth: int) -> Any:
                """From a group of 2^depth pages."""
                if depth:
                    options = [pick(2 * number + bit, depth - 1) for bit in (1, 0)]
                    chooser = builder.and_(index, _TWO_ROWS(1 << page_bits[depth - 1]))
                    return builder.select(builder.icmp_unsigned("!=", chooser, _TWO_ROWS(0)), *options)
                page = builder.load(builder.gep(first, [INDEX(number)]), align=1)
                found = _TWO_ROWS(None)
                for k in map(INDEX, range(TILE)):
                    byte = builder.extract_element(page, builder.extract_element(places, k))
                    found = builder.insert_element(found, byte, k)
                return found

            wanted = builder.icmp_unsigned(">=", index, repeated(builder, args[5], TILE))
            found = builder.select(wanted, pick(0, len(page_bits)), builder.load(written, align=1))
            builder.store(found, written, align=1)

        return types.none(to, indices, types.intp, pages, types.intp, types.uint8), emit

    return read


look_up_two_rows = _reader(0, 5, 6, 7)
_read_from_tile = _reader(0)


@part
def _transpose(to: Any, source: Any, rows: int) -> None:
    for first in range(0, rows, TILE):
        _transpose_tile(to, source, first)


@inline
def _lane_by_lane(to: Any, pool: Any, size: int, indices: Any, count: int, live: int, pages: Any) -> None:
    for row in range(count):
        store(to, row, gather(pool, indices, row))


def _shuffled(to: Any, pool: Any, size: int, indices: Any, count: int, live: int, pages: Any) -> None:
    if count <= FEW_ROWS:
        return _lane_by_lane(to, pool, size, indices, count, live, pages)
    # Each lane reads from a pool of its own, which transposing lays out as pages.
    _transpose(pages, pool, size)
    _transpose(indices, indices, count)
    for row in range(0, count, TILE):
        for first in range(0, size, TILE):
            for lane in range(min(live, LANES)):
                _read_from_tile(to, indices, row + 2 * lane, pages, first + 2 * lane, first)
    _transpose(to, to, count)


@by_type
def gather_rows(to: Any, *others: Any) -> Any:
    """to[row, lane] = pool[indices[row, lane], lane] in the live lanes.

    It takes the arguments of the two functions above, and may overwrite `indices` and `pages`.
    """
    return _shuffled if to.dtype == types.uint8 else _lane_by_lane.py_func
