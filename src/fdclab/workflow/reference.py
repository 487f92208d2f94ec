"""Comparing a run with the committed reference, and renewing that."""

import io
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from fdclab.article.gallery import copies
from fdclab.article.results import Results
from fdclab.errors import InputError, require
from fdclab.workflow import PROJECT
from fdclab.workflow.files import read
from fdclab.workflow.settings import REFERENCE

RELATIVE, ABSOLUTE = 1e-7, 1e-9
MOST_SHOWN = 20


def differences(name: str, ours: pd.DataFrame, reference: pd.DataFrame) -> Iterator[str]:
    """Whole numbers and text, verdicts included, must be equal; other numbers within the tolerance."""
    if list(ours) != list(reference) or len(ours) != len(reference):
        shapes = [f"{len(table)} rows of {list(table)}" for table in (ours, reference)]
        yield f"{name}: {shapes[0]}, but the reference has {shapes[1]}"
        return
    for column in reference:
        a, b = ours[column], reference[column]
        if b.dtype.kind == "f" and a.dtype.kind in "fi":
            same = np.isclose(a, b, RELATIVE, ABSOLUTE, equal_nan=True)
        else:
            same = ((a == b) | (a.isna() & b.isna())).to_numpy()
        for row in np.flatnonzero(~same):
            key = ", ".join(f"{value!s:.30}" for value in reference.iloc[row, :2])
            yield f"{name}, row {row + 2} ({key}), {column}: {a[row]}, but the reference has {b[row]}"


def _same_picture(a: bytes, b: bytes) -> bool:
    """But for the few pixels that another processor may round the other way."""
    first, second = (np.asarray(Image.open(io.BytesIO(data)).convert("RGB"), int) for data in (a, b))
    return first.shape == second.shape and (abs(first - second).max(axis=2) > 64).sum() <= 5


def _copies(results: str) -> dict[Path, bytes]:
    """An installed package has no docs."""
    if not (PROJECT / "docs").is_dir():
        return {}
    return {
        PROJECT / path: data
        for path, data in copies(Results(results), read(str(PROJECT / "README.md"))).items()
    }


def verify(results: str, tables: list[str]) -> None:
    found: list[str] = []
    for table in tables:
        name = f"{results}/{table}.csv"
        found += differences(name, read(name), read(str(REFERENCE / f"{table}.csv")))
    for path, data in {} if found else _copies(results).items():
        if not (
            path.is_file()
            and (_same_picture if path.suffix == ".png" else bytes.__eq__)(data, path.read_bytes())
        ):
            found.append(f"{path.relative_to(PROJECT)} does not show the current results")
    if found:
        advice = f"{len(found)} differences. If they are intended, run: snakemake --cores 2 update_reference"
        raise InputError("\n".join(["the run does not match the reference", *found[:MOST_SHOWN], advice]))
    print(f"Verified: all {len(tables)} tables match the reference.")


def update(results: str, tables: list[str]) -> None:
    require((PROJECT / "docs").is_dir(), "the reference can be updated only in a checkout")
    for name in ["settings.json", *(f"{table}.csv" for table in tables)]:
        (REFERENCE / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(results, name), REFERENCE / name)
    for path, data in _copies(results).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
