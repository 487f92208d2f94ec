"""Sorting each lane by cost, and then by a tag that breaks ties.

A network's step merges two sorted quads of rows, which does more work for each store than a single swap.
An integer cost is a rank, which leaves room for the tag below it in `keys`. A float keeps its tag in `tags`.
"""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .jit import by_type, part
from .lanes import compare, load, row_pointer, store

QUAD = 4


@by_type
def enter(keys: Any, *others: Any) -> Any:
    def apart(keys: Any, tags: Any, row: int, cost: Any, tag: Any, tag_bits: int) -> None:
        store(keys, row, cost)
        store(tags, row, tag)

    if keys.dtype == types.float64:
        return apart
    return lambda keys, tags, row, cost, tag, tag_bits: store(keys, row, cost << tag_bits | tag)


@by_type
def cost_and_tag(keys: Any, *others: Any) -> Any:
    if keys.dtype == types.float64:
        return lambda keys, tags, row, tag_bits: (load(keys, row), load(tags, row))
    return lambda keys, tags, row, tag_bits: (
        load(keys, row) >> tag_bits,
        load(keys, row) & ((1 << tag_bits) - 1),
    )


def _in_registers(swaps: list[tuple[int, int]]) -> Any:
    """An operation that loads some quads, orders each of these pairs of their rows, and stores them."""

    @intrinsic
    def order(typing: Any, keys: Any, tags: Any, quads: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
            apart = keys.dtype == types.float64
            arrays = [(keys, args[0]), (tags, args[1])] if apart else [(keys, args[0])]
            starts = [builder.mul(quad, quad.type(QUAD)) for quad in cgutils.unpack_tuple(builder, args[2])]
            rows = [builder.add(start, start.type(k)) for start in starts for k in range(QUAD)]
            pointers = [[row_pointer(context, builder, *array, row) for array in arrays] for row in rows]
            entries = [[builder.load(pointer, align=1) for pointer in row] for row in pointers]
            for low, high in swaps:
                fields = list(zip(entries[low], entries[high], strict=True))
                swap = compare(">", builder, *fields[0])
                if apart:
                    tie = compare("==", builder, *fields[0])
                    swap = builder.select(tie, compare(">", builder, *fields[1]), swap)
                entries[low] = [builder.select(swap, b, a) for a, b in fields]
                entries[high] = [builder.select(swap, a, b) for a, b in fields]
            for entry, row in zip(entries, pointers, strict=True):
                for value, pointer in zip(entry, row, strict=True):
                    builder.store(value, pointer, align=1)

        return types.none(keys, tags, types.UniTuple(types.intp, len(quads))), emit

    return order


_sort_quad = _in_registers([(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)])
_merge_quads = _in_registers([(0, 4), (1, 5), (2, 6), (3, 7), (2, 4), (3, 5), (1, 2), (3, 4), (5, 6)])


@part
def sort(keys: Any, tags: Any, first: int, stop: int, network: Any) -> None:
    """Sort within the quads from `first` to `stop`, and then merge quads as the network says."""
    for quad in range(first, stop):
        _sort_quad(keys, tags, (quad,))
    for step in range(len(network)):
        _merge_quads(keys, tags, (network[step, 0], network[step, 1]))
