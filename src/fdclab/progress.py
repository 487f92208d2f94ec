"""Progress bars for long work."""

import os
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Show a bar after a second: on a terminal, or now and then in a workflow job's log."""
    if "FDCLAB_JOB" in os.environ:
        return tqdm(items, label, total, delay=1, mininterval=2, position=0)
    return tqdm(items, label, total, delay=1, disable=None, leave=False)
