"""What the rules and their scripts share."""

import gc
from glob import glob
from pathlib import Path
from typing import Any

from fdclab.errors import require

PROJECT = Path(__file__).resolve().parents[2]
Tree = dict[str, Any]  # a part of the config, or a row of a table

# Importing, compiling and drawing make many objects and little garbage, so scripts import this package first.
gc.set_threshold(2_000_000)


def read_yaml(path: str | Path) -> Any:
    import yaml  # which most jobs do without

    return yaml.load(Path(path).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def read_claims() -> dict[str, dict[str, Any]]:
    return read_yaml(PROJECT / "config/claims.yaml")


def read_figures() -> dict[str, dict[str, Any]]:
    """Each figure's caption and columns: the papers' own, and then ours."""
    entries = read_yaml(PROJECT / "paper/items.yaml") | read_yaml(PROJECT / "paper/captions.yaml")
    return {name: entry for name, entry in entries.items() if entry.get("kind") != "Table"}


def files_matching(patterns: list[str]) -> list[Path]:
    """Each is a file's name or else a pattern, such as `data/*.csv`."""
    files = []
    for pattern in patterns:
        names = [pattern] if Path(pattern).is_file() else glob(pattern, recursive=True)  # noqa: PTH207
        found = sorted(filter(Path.is_file, map(Path, names)))
        require(found, f"{pattern}: no such file")
        files += found
    return files
