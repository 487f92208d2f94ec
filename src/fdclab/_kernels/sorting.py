"""Sorting each lane by cost, and then by a tag that breaks ties.

A network's step merges two sorted octets of rows, which does more work for each store than a single swap.
An integer cost is a rank, which leaves room for the tag below it in `keys`. A float keeps its tag in `tags`.
"""

from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .jit import by_type, part
from .lanes import LANES, compare, load, row_pointer, store
from .networks import batcher

OCTET = 8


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


def _order_rows(builder: Any, pointers: list[list[Any]], swaps: np.ndarray) -> None:
    """Each row has a pointer to its key, and perhaps one to its tag."""
    entries = [[builder.load(pointer, align=1) for pointer in row] for row in pointers]
    for low, high in swaps:
        fields = list(zip(entries[low], entries[high], strict=True))
        swap = compare(">", builder, *fields[0])
        if fields[1:]:
            tie = compare("==", builder, *fields[0])
            swap = builder.select(tie, compare(">", builder, *fields[1]), swap)
        entries[low] = [builder.select(swap, b, a) for a, b in fields]
        entries[high] = [builder.select(swap, a, b) for a, b in fields]
    for entry, row in zip(entries, pointers, strict=True):
        for value, pointer in zip(entry, row, strict=True):
            builder.store(value, pointer, align=1)


def _in_registers(swaps: np.ndarray) -> Any:
    """An operation that loads some octets, orders each of these pairs of their rows, and stores them."""

    @intrinsic
    def order(typing: Any, keys: Any, tags: Any, octets: Any) -> Any:
        # Two octets of 16-bit keys fill the registers of AVX2 or NEON, so 32-bit keys go in two pieces.
        pieces = 2 if keys.dtype == types.uint32 else 1

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
            arrays = [(keys, args[0]), (tags, args[1])] if keys.dtype == types.float64 else [(keys, args[0])]
            starts = [builder.mul(one, one.type(OCTET)) for one in cgutils.unpack_tuple(builder, args[2])]
            rows = [builder.add(start, start.type(k)) for start in starts for k in range(OCTET)]
            with cgutils.for_range(builder, cgutils.intp_t(pieces)) as piece:

                def address(row: Any, kind: Any, array: Any) -> Any:
                    first = row_pointer(context, builder, kind, array, row, LANES // pieces)
                    return builder.gep(first, [piece.index])

                _order_rows(builder, [[address(row, *array) for array in arrays] for row in rows], swaps)

        return types.none(keys, tags, types.UniTuple(types.intp, len(octets))), emit

    return order


_sort_octet = _in_registers(batcher(3))
# The network for two octets first sorts each of them.
_merge_octets = _in_registers(batcher(4)[2 * len(batcher(3)) :])


@part
def sort(keys: Any, tags: Any, first: int, stop: int, network: Any) -> None:
    """Sort within the octets from `first` to `stop`, and then merge octets as the network says."""
    for octet in range(first, stop):
        _sort_octet(keys, tags, (octet,))
    for step in range(len(network)):
        _merge_octets(keys, tags, (network[step, 0], network[step, 1]))
