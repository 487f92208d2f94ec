"""Telling the three kinds of source apart by how they are written."""

import re
from pathlib import Path

FUNCTION = re.compile(r"(?P<file>.+\.py)(?::(?P<name>[^:]*)(?::(?P<settings>.*))?)?")


def file_of(source: str) -> Path | None:
    """The file that a source reads, or None for a built-in problem."""
    if match := FUNCTION.fullmatch(source):
        return Path(match["file"])
    looks_like_a_path = re.search(r"[/\\]|\.[A-Za-z]\w*$", source)
    return Path(source) if looks_like_a_path or Path(source).is_file() else None


def with_setting(source: str, key: str, value: object) -> str:
    """`source` with one more key=value."""
    match = FUNCTION.fullmatch(source)
    has_settings = match["settings"] if match else source.partition(":")[2]
    return f"{source}{',' if has_settings else ':'}{key}={value}"
