"""A vector of one value for each of `LANES` runs, as a numba type.

Kernels use vectors as if they were numbers, and so advance sixteen runs with each instruction. LLVM maps
them onto whatever the processor has, with the same result. Arrays that hold vectors are indexed
[row, lane]. Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from .jit import inline

LANES = 16
WORD_BITS = 32  # of a genome, in each lane
CACHE_LINE = 64  # bytes
INDEX = ir.IntType(32)


class Vector(types.Type):
    def __init__(self, dtype: types.Type) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(manager[vector.dtype].get_value_type(), LANES))


def shuffle(builder: Any, a: Any, b: Any, order: Any) -> Any:
    """The elements of two vectors, laid end to end, in that order."""
    return builder.shuffle_vector(a, b, ir.VectorType(INDEX, len(order))([*map(int, order)]))


def _repeated(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, LANES)(None), value, INDEX(0))
    return shuffle(builder, first, first, [0] * LANES)


def _spread(context: Any, builder: Any, value: Any, kind: types.Type, dtype: types.Type) -> Any:
    """A number or vector as a vector of `dtype`."""
    if not isinstance(kind, Vector):
        return _repeated(builder, context.cast(builder, value, kind, dtype))
    if kind.dtype == dtype:
        return value
    target = context.get_value_type(Vector(dtype))
    return (builder.trunc if value.type.element.width > target.element.width else builder.zext)(value, target)


def _define(function: Any, emit: Callable[..., Any], result: types.Type | None = None) -> None:
    """Define `function(vector, other)`. The other operand takes the vector's type."""

    @type_callable(function)
    def _typer(context: Any) -> Any:
        return lambda a, b: Vector(result or a.dtype) if isinstance(a, Vector) else None

    @lower_builtin(function, Vector, types.Any)
    def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        other = _spread(context, builder, args[1], signature.args[1], signature.args[0].dtype)
        return emit(builder, args[0], other)


def compare(symbol: str, builder: Any, a: Any, b: Any) -> Any:
    integer = isinstance(a.type.element, ir.IntType)
    return (builder.icmp_unsigned if integer else builder.fcmp_ordered)(symbol, a, b)


def lesser(a: Any, b: Any) -> Any:
    """The smaller value in each lane."""


def high_product(a: Any, b: Any) -> Any:
    """The upper half of the product in each 16-bit lane, which `a * b` drops."""


def _high_product(builder: Any, a: Any, b: Any) -> Any:
    kind = ir.FunctionType(a.type, [a.type, a.type, INDEX])
    fixed_point = cgutils.get_or_insert_function(builder.module, kind, f"llvm.umul.fix.v{LANES}i16")
    return builder.call(fixed_point, [a, b, INDEX(16)])


for _name in ("add", "sub", "mul", "and_", "or_", "xor"):
    _define(getattr(operator, _name), getattr(ir.IRBuilder, _name))
_define(operator.floordiv, ir.IRBuilder.udiv)
_define(operator.mod, ir.IRBuilder.urem)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.lt, partial(compare, "<"), types.boolean)
_define(operator.le, partial(compare, "<="), types.boolean)
_define(operator.eq, partial(compare, "=="), types.boolean)
_define(high_product, _high_product)
_define(lesser, lambda builder, a, b: builder.select(compare("<", builder, a, b), a, b))


@intrinsic
def vector(typing: Any, value: Any, dtype: Any) -> Any:
    """A number in every lane, or an integer vector at another width."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(context, builder, args[0], value, dtype.dtype)

    return Vector(dtype.dtype)(value, dtype), emit


@intrinsic
def halves(typing: Any, words: Any) -> Any:
    """The low and the high 16 bits of each 32-bit lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        both = builder.bitcast(args[0], ir.VectorType(ir.IntType(16), 2 * LANES))
        parts = [shuffle(builder, both, both, range(half, 2 * LANES, 2)) for half in (0, 1)]
        return cgutils.pack_array(builder, parts)

    return types.UniTuple(Vector(types.uint16), 2)(words), emit


@inline
def blocks_for(runs: int) -> int:
    return (runs + LANES - 1) // LANES


@intrinsic
def where(typing: Any, mask: Any, yes: Any, no: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(args[0], _spread(context, builder, args[1], yes, no.dtype), args[2])

    return no(mask, yes, no), emit


@intrinsic
def any_of_first(typing: Any, mask: Any, count: Any) -> Any:
    """Whether the mask holds in any of the first `count` lanes."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.zext(builder.bitcast(args[0], ir.IntType(LANES)), cgutils.intp_t)
        first = builder.cttz(bits, cgutils.false_bit)
        return builder.and_(cgutils.is_not_null(builder, bits), builder.icmp_signed("<", first, args[1]))

    return types.boolean(mask, types.intp), emit


def row_pointer(context: Any, builder: Any, kind: Any, array: Any, row: Any, width: int = LANES) -> Any:
    """The address of `width` values from the start of a row, in an array whose numba type is `kind`."""
    assert kind.layout == "C"
    data = context.make_array(kind)(context, builder, array).data
    start = builder.gep(data, [builder.mul(row, row.type(LANES))])
    return builder.bitcast(start, ir.VectorType(context.get_value_type(kind.dtype), width).as_pointer())


@intrinsic
def load(typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(row_pointer(context, builder, array, *args[:2]), align=1)

    return Vector(array.dtype)(array, types.intp), emit


@intrinsic
def store(typing: Any, array: Any, row: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        stored = _spread(context, builder, args[2], value, array.dtype)
        builder.store(stored, row_pointer(context, builder, array, *args[:2]), align=1)

    return types.none(array, types.intp, value), emit


@intrinsic
def store_two(typing: Any, array: Any, row: Any, first: Any, second: Any) -> Any:
    """Two neighbouring rows. Narrowing them together takes half the instructions."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        both = shuffle(builder, args[2], args[3], range(2 * LANES))
        pointer = row_pointer(context, builder, array, args[0], args[1], 2 * LANES)
        builder.store(builder.trunc(both, pointer.type.pointee), pointer, align=1)

    return types.none(array, types.intp, first, second), emit


@inline
def copy_lane(blocks: Any, slot: int, to: int, rows: int) -> None:
    """Copy one slot's first rows to another's, in a [block, ..., lane] array. It may copy three rows more."""
    source = slot // LANES * blocks[0].size + slot % LANES
    target = to // LANES * blocks[0].size + to % LANES
    for start in range(0, rows * LANES, 4 * LANES):  # four at a time, since the loop costs as much as a copy
        for step in range(0, 4 * LANES, LANES):
            blocks.flat[target + start + step] = blocks.flat[source + start + step]


def _reader(stride: int) -> Any:
    @intrinsic
    def read(typing: Any, array: Any, indices: Any, row: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            data = context.make_array(array)(context, builder, args[0]).data
            # Loads limit the speed, so each one fetches several indices.
            word = cgutils.intp_t
            width = indices.dtype.bitwidth
            listed = builder.bitcast(row_pointer(context, builder, indices, *args[1:]), word.as_pointer())
            found = context.get_value_type(Vector(array.dtype))(None)
            for lane in range(LANES):
                place, shift = divmod(lane * width, word.width)
                several = builder.load(builder.gep(listed, [INDEX(place)]))
                index = builder.and_(builder.lshr(several, word(shift)), word(2**width - 1))
                offset = builder.add(builder.mul(index, word(stride)), word(lane % stride))
                found = builder.insert_element(found, builder.load(builder.gep(data, [offset])), INDEX(lane))
            return found

        return Vector(array.dtype)(array, indices, types.intp), emit

    return read


take = _reader(1)  # take(table, indices, row) is table[indices[row, lane]] in each lane
gather = _reader(LANES)  # gather(array, indices, row) is array[indices[row, lane], lane] in each lane
