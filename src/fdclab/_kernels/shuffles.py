"""Look-ups of 64 bytes at a time, by AVX-512's byte shuffle: several times faster than a read for each lane.

Arrays are bytes, indexed [row, lane] and padded to whole pages. A register holds four rows, and one shuffle
reads from one page.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from fdclab._kernels.jit import inline
from fdclab._kernels.lanes import LANES, instruction, row_pointer

FEATURE = "avx512vbmi"
PAGE_ROWS = 8
MAX_ROWS = 256
_REGISTER = ir.VectorType(ir.IntType(8), 4 * LANES)


def _shuffle(by_lane: bool) -> Any:
    @intrinsic
    def read(typing: Any, to: Any, indices: Any, row: Any, source: Any, source_rows: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
            def four_rows(array: Any, row: Any, skip: int = 0) -> Any:
                first = builder.bitcast(
                    row_pointer(context, builder, to, (array, row)), _REGISTER.as_pointer()
                )
                return builder.gep(first, [cgutils.intp_t(skip)])

            index = place = builder.load(four_rows(args[1], args[2]), align=1)
            if by_lane:
                place = builder.add(builder.mul(index, _REGISTER(LANES)), _REGISTER([*range(LANES)] * 4))
            page = cgutils.alloca_once_value(builder, builder.lshr(index, _REGISTER(3 if by_lane else 7)))
            found = cgutils.alloca_once_value(builder, _REGISTER(0))
            start, step = cgutils.intp_t(0), cgutils.intp_t(PAGE_ROWS)
            with cgutils.for_range_slice(builder, start, args[4], step) as (at, _):
                low, high = (builder.load(four_rows(args[3], at, half), align=1) for half in range(2))
                some = instruction(builder, "llvm.x86.avx512.vpermi2var.qi.512", low, place, high)
                here = builder.icmp_unsigned("==", builder.load(page), _REGISTER(0))
                builder.store(builder.select(here, some, builder.load(found)), found)
                builder.store(builder.sub(builder.load(page), _REGISTER(1)), page)
            builder.store(builder.load(found), four_rows(args[0], args[2]), align=1)

        return types.none(to, to, types.intp, to, types.intp), emit

    return read


_take_four, _gather_four = _shuffle(by_lane=False), _shuffle(by_lane=True)


@inline
def take_rows(to: Any, table: Any, indices: Any, first: int, stop: int) -> None:
    """to[row, lane] = table.flat[indices[row, lane]], for a table of 16 rows."""
    for row in range(first, stop, 4):
        _take_four(to, indices, row, table, 16)


def gather_rows(to: Any, pool: Any, size: int, indices: Any, count: int) -> None:
    """to[row, lane] = pool[indices[row, lane], lane], for `count` rows of indices below `size`."""
    for row in range(0, count, 4):
        _gather_four(to, indices, row, pool, size)
