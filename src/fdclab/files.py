"""Writing a file so that it is either whole or as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# Without a date or a random salt, the same figure is the same bytes.
UNDATED: dict[str, Any] = {"png": None, "pdf": {"CreationDate": None}, "svg": {"Date": None}}


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """A temporary file that takes the place of `path` only once it is whole."""
    partial = Path(path).with_name(f".{Path(path).name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save_figure(figure: Any, path: str | Path) -> None:
    from matplotlib import rc_context

    kind = Path(path).suffix[1:].lower()
    with replacing(path) as partial, rc_context({"svg.hashsalt": "fdclab"}):
        figure.savefig(partial, format=kind, metadata=UNDATED[kind])
