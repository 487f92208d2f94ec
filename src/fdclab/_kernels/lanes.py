"""A vector of one value for each of `LANES` runs, as a numba type.

Kernels use vectors as if they were numbers, and so advance sixteen runs with each instruction. LLVM maps
them onto whatever the processor has, with the same result. Arrays that hold vectors are indexed
[row, lane]. Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 16
_INDEX = ir.IntType(32)


class Vector(types.Type):
    def __init__(self, dtype: types.Type) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(manager[vector.dtype].get_value_type(), LANES))


def _spread(context: Any, builder: Any, value: Any, kind: types.Type, dtype: types.Type) -> Any:
    """A number or vector as a vector of `dtype`."""
    target = context.get_value_type(Vector(dtype))
    if not isinstance(kind, Vector):
        first = builder.insert_element(target(None), context.cast(builder, value, kind, dtype), _INDEX(0))
        return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))
    if kind.dtype == dtype:
        return value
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


def _comparison(symbol: str) -> Callable[..., Any]:
    def emit(builder: Any, a: Any, b: Any) -> Any:
        integer = isinstance(a.type.element, ir.IntType)
        return (builder.icmp_unsigned if integer else builder.fcmp_ordered)(symbol, a, b)

    return emit


def lesser(a: Any, b: Any) -> Any:
    """The smaller value in each lane."""


def greater(a: Any, b: Any) -> Any:
    """The larger value in each lane."""


for _name in ("add", "sub", "mul", "and_", "or_", "xor"):
    _define(getattr(operator, _name), getattr(ir.IRBuilder, _name))
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.lt, _comparison("<"), types.boolean)
_define(operator.le, _comparison("<="), types.boolean)
_define(operator.eq, _comparison("=="), types.boolean)
_define(lesser, lambda builder, a, b: builder.select(_comparison("<")(builder, a, b), a, b))
_define(greater, lambda builder, a, b: builder.select(_comparison("<")(builder, a, b), b, a))


@intrinsic
def vector(typing: Any, value: Any, dtype: Any) -> Any:
    """A number in every lane, or an integer vector at another width."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(context, builder, args[0], value, dtype.dtype)

    return Vector(dtype.dtype)(value, dtype), emit


@intrinsic
def where(typing: Any, mask: Any, yes: Any, no: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(args[0], _spread(context, builder, args[1], yes, no.dtype), args[2])

    return no(mask, yes, no), emit


@intrinsic
def any_of_first(typing: Any, mask: Any, count: Any) -> Any:
    """Whether the mask holds in any of the first `count` lanes."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        limit = _spread(context, builder, args[1], types.intp, types.uint32)
        counted = builder.and_(args[0], builder.icmp_unsigned("<", limit.type(list(range(LANES))), limit))
        return cgutils.is_not_null(builder, builder.bitcast(counted, ir.IntType(LANES)))

    return types.boolean(mask, types.intp), emit


def _row(context: Any, builder: Any, array: Any, args: Any) -> Any:
    assert array.layout == "C"
    data = context.make_array(array)(context, builder, args[0]).data
    return builder.gep(
        builder.bitcast(data, context.get_value_type(Vector(array.dtype)).as_pointer()), [args[1]]
    )


@intrinsic
def load(typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row(context, builder, array, args), align=1)

    return Vector(array.dtype)(array, types.intp), emit


@intrinsic
def store(typing: Any, array: Any, row: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        stored = _spread(context, builder, args[2], value, array.dtype)
        builder.store(stored, _row(context, builder, array, args), align=1)

    return types.none(array, types.intp, value), emit


def _indexed(stride: int) -> Any:
    @intrinsic
    def read(typing: Any, array: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            data = context.make_array(array)(context, builder, args[0]).data
            offsets = _spread(context, builder, args[1], index, types.uint32)
            offsets = builder.mul(offsets, offsets.type([stride] * LANES))
            word = ir.IntType(64)
            packed = builder.bitcast(offsets, ir.VectorType(word, LANES // 2))
            found = context.get_value_type(Vector(array.dtype))(None)
            for lane in range(LANES):
                place, shift = divmod(lane * 32, 64)
                if not shift:
                    # Two offsets at a time is faster. The empty asm stops LLVM from undoing that.
                    two = builder.extract_element(packed, _INDEX(place))
                    two = builder.asm(ir.FunctionType(word, [word]), "", "=r,0", [two], False)
                offset = builder.and_(builder.lshr(two, word(shift)), word(2**32 - 1))
                value = builder.load(builder.gep(data, [builder.add(offset, word(lane % stride))]))
                found = builder.insert_element(found, value, _INDEX(lane))
            return found

        return Vector(array.dtype)(array, index), emit

    return read


take = _indexed(1)  # take(table, index): table[index[lane]] in each lane
gather = _indexed(LANES)  # gather(array, row): array[row[lane], lane] in each lane
