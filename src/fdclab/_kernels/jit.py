"""The decorators that compile kernels, with a disk cache that cannot go stale."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from platformdirs import user_cache_path

# Numba notices an edit to a kernel's own file, but not to the files that it calls into.
_sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
CACHE = (
    Path(numba.config.CACHE_DIR or user_cache_path("fdclab")) / blake2b(_sources, digest_size=8).hexdigest()
)

# A part allocates nothing, so it can do without reference counts and Python wrappers.
PART = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
part: Callable[[Callable[..., Any]], Any] = numba.njit(**PART)
inline: Callable[[Callable[..., Any]], Any] = numba.njit(forceinline=True, **PART)


def kernel(function: Callable[..., Any]) -> Any:
    """Compile a function that Python calls, and keep the machine code between processes."""
    others, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE)
    try:
        compiled = numba.njit(function, cache=True, error_model="numpy", no_cfunc_wrapper=True)
    finally:
        numba.config.CACHE_DIR = others
    # Two processes that add to one cache index at once can file their code under each other's signature.
    cache = compiled._cache
    locked = FileLock(Path(cache.cache_path) / f"{function.__name__}.lock")
    cache.load_overload, cache.save_overload = locked(cache.load_overload), locked(cache.save_overload)
    return compiled


@intrinsic
def check_signals(typing: Any) -> Any:
    """Let Python handle a pending Ctrl-C, and leave the kernel if that raises."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        check = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(ir.IntType(32), []), "PyErr_CheckSignals"
        )
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, builder.call(check, []))):
            context.call_conv.return_exc(builder)

    return numba.types.none(), emit
