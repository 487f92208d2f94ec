"""Reading and writing a job's files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

# A spreadsheet would run such a cell as a formula. An apostrophe keeps it text, and is dropped on reading.
FORMULA = r"^(?='*[=+\-@\t\r])(?![-+]?[\d.]+$)"
TEXT_COLUMNS = dict.fromkeys(["label", "reading", "family"], str)


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """A temporary file that takes the place of `path` only once it is whole."""
    partial = Path(path).with_name(f".{Path(path).name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _edit_text(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    text = table.select_dtypes(["str", "object"]).columns
    return table.replace(dict.fromkeys(text, pattern), replacement, regex=True) if len(text) else table


def read(path: str | list[str]) -> Any:
    """By its suffix. Several tables are read as one, and an image stays a path."""
    if isinstance(path, list):
        return pd.concat(map(read, path), ignore_index=True)
    match Path(path).suffix:
        case ".csv":
            table = pd.read_csv(path, keep_default_na=False, na_values=[""], dtype=TEXT_COLUMNS)
            return _edit_text(table, r"^'(?='*[=+\-@\t\r])", "")
        case ".npz":
            return dict(np.load(path))
        case ".yaml":
            import yaml

            return yaml.safe_load(Path(path).read_bytes())
        case ".png":
            return path
    return Path(path).read_text(encoding="utf-8")


def write(result: Any, path: str) -> None:
    with replacing(path) as partial, partial.open("wb") as file:
        match Path(path).suffix:
            case ".csv":
                _edit_text(result, FORMULA, "'").to_csv(
                    file, index=False, float_format="%.12g", lineterminator="\n"
                )
            case ".npz":
                np.savez(file, **result)
            case _:
                file.write(result.encode() if isinstance(result, str) else result)
