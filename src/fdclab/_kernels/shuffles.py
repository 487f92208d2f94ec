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
from numba.core import cgutils
from numba.extending import intrinsic

from .jit import by_type, inline, part
from .lanes import INDEX, LANES, gather, row_pointer, shuffle, store

TILE = 2 * LANES
BYTE_VALUES = 2**8
FEW_ROWS = 12  # so few are read lane by lane in less time than transposing takes
_TWO_ROWS = ir.VectorType(ir.IntType(8), TILE)


def paged(table: np.ndarray) -> np.ndarray:
    """A table of up to 256 bytes, as the pages of a pool that is the same in every lane."""
    tiles = np.resize(table[:BYTE_VALUES].astype(np.uint8), BYTE_VALUES).reshape(-1, 1, LANES, 2)
    return tiles.swapaxes(2, 3).repeat(LANES, axis=1).ravel()


@intrinsic
def _transpose_tile(typing: Any, to: Any, source: Any, first: Any) -> Any:
    """Row 2 * lane of the result is that lane's even rows, and the next its odd rows. Twice is no change."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        written, read = (row_pointer(context, builder, to, array, args[2], TILE) for array in args[:2])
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


def _pick(builder: Any, index: Any, first_page: Any, page_bits: tuple[int, ...]) -> Any:
    """The `page_bits` of an index choose among the pages, and bits 1 to 4 the place in one."""
    if page_bits:
        bit = page_bits[-1]
        later_page = builder.gep(first_page, [INDEX(1 << bit)])
        options = [_pick(builder, index, page, page_bits[:-1]) for page in (later_page, first_page)]
        chooser = builder.and_(index, _TWO_ROWS(1 << bit))
        return builder.select(builder.icmp_unsigned("!=", chooser, _TWO_ROWS(0)), *options)
    page = builder.load(first_page, align=1)
    places = builder.and_(builder.lshr(index, _TWO_ROWS(1)), _TWO_ROWS(LANES - 1))
    found = _TWO_ROWS(None)
    for k in map(INDEX, range(TILE)):
        byte = builder.extract_element(page, builder.extract_element(places, k))
        found = builder.insert_element(found, byte, k)
    return found


def _reader(*page_bits: int) -> Any:
    @intrinsic
    def read(typing: Any, to: Any, indices: Any, pages: Any, first: Any, stop: Any) -> Any:
        """Fill rows `first` to `stop`. Each two read the pages that have their own place in a tile."""

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
            with cgutils.for_range_slice(builder, *args[3:], cgutils.intp_t(2)) as (row, _):
                wide = builder.load(row_pointer(context, builder, indices, args[1], row, TILE), align=1)
                index = builder.trunc(wide, _TWO_ROWS)
                place = builder.and_(row, row.type(TILE - 2))
                found = _pick(builder, index, row_pointer(context, builder, pages, args[2], place), page_bits)
                written = row_pointer(context, builder, to, args[0], row, TILE)
                builder.store(builder.zext(found, written.type.pointee), written, align=1)

        return types.none(to, indices, pages, types.intp, types.intp), emit

    return read


_read_32 = _reader(0)
_read_64 = _reader(0, 5)
_read_128 = _reader(0, 5, 6)
_read_256 = _reader(0, 5, 6, 7)


@inline
def read_pages(to: Any, indices: Any, pages: Any, size: int, first: int, stop: int) -> None:
    """Every index is below `size`. Fewer pages take fewer shuffles."""
    if size <= 32:
        _read_32(to, indices, pages, first, stop)
    elif size <= 64:
        _read_64(to, indices, pages, first, stop)
    elif size <= 128:
        _read_128(to, indices, pages, first, stop)
    else:
        _read_256(to, indices, pages, first, stop)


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
        read_pages(to, indices, pages, size, row, row + 2 * min(live, LANES))
    _transpose(to, to, count)


@by_type
def gather_rows(to: Any, *others: Any) -> Any:
    """to[row, lane] = pool[indices[row, lane], lane] in the live lanes.

    It takes the arguments of the two functions above, and may overwrite `indices` and `pages`.
    """
    return _shuffled if to.dtype == types.uint8 else _lane_by_lane.py_func
