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
from numba.core.registry import cpu_target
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


def processor_has(feature: str) -> bool:
    """Of the processor that numba compiles for."""
    return f"+{feature}" in cpu_target.target_context.codegen().magic_tuple()[2].split(",")


def instruction(builder: Any, name: str, *vectors: Any) -> Any:
    """Call one of LLVM's intrinsics on vectors of one type."""
    kind = ir.FunctionType(vectors[0].type, [vectors[0].type] * len(vectors))
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), vectors)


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


def high_product(a: Any, b: Any) -> Any:
    """The upper half of the product in each 32-bit lane, which `a * b` drops."""


def _high_product(builder: Any, a: Any, b: Any) -> Any:
    wide = ir.VectorType(ir.IntType(64), LANES)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.lshr(product, wide(32)), a.type)


for _name in ("add", "sub", "mul", "and_", "or_", "xor"):
    _define(getattr(operator, _name), getattr(ir.IRBuilder, _name))
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.lt, _comparison("<"), types.boolean)
_define(operator.le, _comparison("<="), types.boolean)
_define(operator.eq, _comparison("=="), types.boolean)
_define(high_product, _high_product)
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


def row_pointer(context: Any, builder: Any, array: Any, args: Any) -> Any:
    """The address of a row, where `args` starts with the array and the row's number."""
    assert array.layout == "C"
    if not context.enable_nrt:
        # A part's loops over rows are short. Unrolled, they are slower both to compile and to run.
        builder.function.attributes.add("optsize")
    data = context.make_array(array)(context, builder, args[0]).data
    return builder.gep(
        builder.bitcast(data, context.get_value_type(Vector(array.dtype)).as_pointer()), [args[1]]
    )


@intrinsic
def load(typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(row_pointer(context, builder, array, args), align=1)

    return Vector(array.dtype)(array, types.intp), emit


@intrinsic
def store(typing: Any, array: Any, row: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        stored = _spread(context, builder, args[2], value, array.dtype)
        builder.store(stored, row_pointer(context, builder, array, args), align=1)

    return types.none(array, types.intp, value), emit


@intrinsic
def copy_lane(typing: Any, to: Any, to_lane: Any, source: Any, lane: Any, rows: Any) -> Any:
    """to[:rows, to_lane] = source[:rows, lane], with `rows` rounded up to a multiple of four."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def cell(array: Any, lane: Any, row: Any) -> Any:
            data = context.make_array(to)(context, builder, array).data
            return builder.gep(builder.gep(data, [lane]), [builder.mul(row, row.type(LANES))])

        with cgutils.for_range_slice(builder, cgutils.intp_t(0), args[4], cgutils.intp_t(4)) as (first, _):
            for row in [builder.add(first, first.type(k)) for k in range(4)]:
                builder.store(builder.load(cell(args[2], args[3], row)), cell(args[0], args[1], row))

    return types.none(to, types.intp, to, types.intp, types.intp), emit


def _indexed(stride: int) -> Any:
    @intrinsic
    def read(typing: Any, array: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            data = context.make_array(array)(context, builder, args[0]).data
            width = max(16, index.dtype.bitwidth)
            offsets = _spread(context, builder, args[1], index, types.Integer.from_bitwidth(width, False))
            offsets = builder.mul(offsets, offsets.type([stride] * LANES))
            word = ir.IntType(64)
            packed = builder.bitcast(offsets, ir.VectorType(word, LANES * width // 64))
            found = context.get_value_type(Vector(array.dtype))(None)
            for lane in range(LANES):
                place, shift = divmod(lane * width, 64)
                if not shift:
                    # A word of offsets at a time is faster. The empty asm stops LLVM from undoing that.
                    some = builder.extract_element(packed, _INDEX(place))
                    some = builder.asm(ir.FunctionType(word, [word]), "", "=r,0", [some], False)
                offset = builder.and_(builder.lshr(some, word(shift)), word(2**width - 1))
                value = builder.load(builder.gep(data, [builder.add(offset, word(lane % stride))]))
                found = builder.insert_element(found, value, _INDEX(lane))
            return found

        return Vector(array.dtype)(array, index), emit

    return read


take = _indexed(1)  # take(table, index): table[index[lane]] in each lane
gather = _indexed(LANES)  # gather(array, row): array[row[lane], lane] in each lane, for up to 4096 rows
