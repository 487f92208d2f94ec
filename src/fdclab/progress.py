"""Long work: showing its progress, and sharing it among threads."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from tqdm import tqdm

from .errors import require_integer

T = TypeVar("T")
U = TypeVar("U")

MAX_THREADS = 1024  # more is surely a mistake

# A bar appears after a second, and only on a terminal.
BAR: dict[str, Any] = {"delay": 1, "disable": None, "leave": False}


def progress(items: Iterable[T] | None, label: str, total: int | None = None) -> Any:
    """The items, with a bar as they are taken. With no items, a bar to `update` by hand."""
    return tqdm(items, label, total, **BAR)


def thread_count(threads: int | None) -> int:
    """By default OMP_NUM_THREADS, which Snakemake sets for each job, and otherwise every core."""
    if threads is None:
        allowed = os.environ.get("OMP_NUM_THREADS", "")
        if allowed.isdecimal():
            return max(1, int(allowed))
        return os.cpu_count() or 1
    require_integer("threads", threads, 1, MAX_THREADS)
    return threads


def in_threads(work: Callable[[T], U], items: Sequence[T], threads: int, label: str) -> list[U]:
    """`work` on each item, in their order. After an error or Ctrl-C, items not yet begun are dropped."""
    if len(items) == 1:
        return [work(items[0])]
    if threads == 1:
        return list(map(work, progress(items, label)))
    pool = ThreadPoolExecutor(threads)
    try:
        return list(progress(pool.map(work, items), label, len(items)))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
