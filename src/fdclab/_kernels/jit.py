"""The decorators that compile kernels, with a disk cache that cannot go stale.

Python calls a `kernel`, or an `in_place` kernel, which allocates nothing. Only compiled code calls the rest:

- a `part` is compiled once, and shared by its callers;
- an `inline` part is small or is called very often, and LLVM copies it into each caller;
- a `pasted` part is large and has one caller, in which numba compiles it;
- a `by_type` part has different code for different types of argument.
"""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from llvmlite import ir
from numba.core import cgutils
from numba.core.caching import FunctionCache, NullCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys
from numba.extending import intrinsic, overload
from platformdirs import user_cache_path

from ..errors import InputError

# Numba notices an edit to a kernel's own file, but not to the files that it calls into.
_sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("**/_kernels/*.py")))
CACHE = (
    Path(numba.config.CACHE_DIR or user_cache_path("fdclab")) / blake2b(_sources, digest_size=8).hexdigest()
)
LOCK_SECONDS = 60  # to wait for another process that is compiling the same kernel

# A part allocates nothing, so it can do without reference counts and Python wrappers.
PART = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
part: Callable[[Callable[..., Any]], Any] = numba.njit(**PART)
inline: Callable[[Callable[..., Any]], Any] = numba.njit(forceinline=True, **PART)
pasted: Callable[[Callable[..., Any]], Any] = numba.njit(inline="always", **PART)


def by_type(choose: Callable[..., Any]) -> Any:
    """An inlined part that depends on its arguments' types. `choose` takes those, and returns a function."""
    overload(choose, jit_options=PART | {"forceinline": True}, strict=False)(choose)
    return choose


class _Cache(FunctionCache):
    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba's own first imports all that it needs to compile, which takes longer than most commands.
        rtsys.initialize(context)
        return self._load_overload(signature, context)

    def save_overload(self, *arguments: Any) -> None:
        with suppress(OSError):  # a full disk costs only the cache
            super().save_overload(*arguments)


def _disk_cache(function: Callable[..., Any]) -> Any:
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(CACHE)
    try:
        cache = _Cache(function)
    except RuntimeError as error:
        raise OSError("numba can write to no folder") from error
    finally:
        numba.config.CACHE_DIR = users_folder
    # Numba's own fallbacks, such as the folder beside the source, lack our hash.
    if not Path(cache.cache_path).is_relative_to(CACHE):
        raise OSError(f"cannot write to {CACHE}")
    return cache


def _refuse(*arguments: Any) -> None:
    raise InputError("NUMBA_DISABLE_JIT is set, but this work needs compiled code; unset it")


def kernel(function: Callable[..., Any], allocates: bool = True) -> Any:
    """Compile a function that Python calls, without the GIL. Keep the code on disk if that can be written."""
    if numba.config.DISABLE_JIT:
        return _refuse
    compiled = numba.njit(function, nogil=True, _nrt=allocates, error_model="numpy", no_cfunc_wrapper=True)
    compile_or_load = compiled.compile

    def through_cache(signature: Any) -> Any:
        # Under the file's lock, processes share one compilation, and cannot garble the cache's index.
        with global_compiler_lock:
            collecting = gc.isenabled()
            gc.disable()  # collecting garbage would take a sixth of the compiler's time
            try:
                compiled._cache = _disk_cache(function)
                with FileLock(Path(compiled._cache.cache_path) / f"{function.__name__}.lock", LOCK_SECONDS):
                    return compile_or_load(signature)
            except OSError:
                compiled._cache = NullCache()
                return compile_or_load(signature)
            finally:
                if collecting:
                    gc.enable()

    compiled.compile = through_cache
    return compiled


# A kernel that allocates nothing is spared reference counts, which are atomic and so slow.
in_place: Callable[[Callable[..., Any]], Any] = partial(kernel, allocates=False)


@intrinsic
def check_signals(typing: Any) -> Any:
    """Take the GIL to let Python handle a pending Ctrl-C, and leave the kernel if that raises."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        python = context.get_python_api(builder)
        check = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(ir.IntType(32), []), "PyErr_CheckSignals"
        )
        gil = python.gil_ensure()
        raised = cgutils.is_not_null(builder, builder.call(check, []))
        python.gil_release(gil)
        with cgutils.if_unlikely(builder, raised):
            context.call_conv.return_exc(builder)

    return numba.types.none(), emit
