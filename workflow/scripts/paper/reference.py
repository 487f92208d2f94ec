"""Comparing a run with the committed reference, and renewing that."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from replication import PROJECT, gallery, job, tables

from fdclab.errors import require

REFERENCE = PROJECT / "tests/reference"
RELATIVE, ABSOLUTE = 1e-7, 1e-9
MOST_SHOWN = 20


def differences(name: Path, ours: pd.DataFrame, reference: pd.DataFrame) -> Iterator[str]:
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


def reference(results: str, renew: bool) -> None:
    """The tables that are compared are those in the reference's folder."""
    names = sorted(path.relative_to(REFERENCE) for path in REFERENCE.rglob("*.csv"))
    if renew:
        require((PROJECT / "docs").is_dir(), "the reference can be updated only in a clone")
        for name in (Path("settings.json"), *names):
            shutil.copy(results / name, REFERENCE / name)
        gallery.renew(Path(results))
    found: list[str] = []
    for name in names:
        found += differences(results / name, tables.read(results / name), tables.read(REFERENCE / name))
    marks = (Path(results) / "paper.html").read_text(encoding="utf-8").count('class="unsupported"')
    found += [f"{results}/paper.html marks {marks} statements that the results do not support"] * bool(marks)
    found += () if found else gallery.stale(Path(results))
    advice = f"{len(found)} differences. If they are intended, run: snakemake --cores 2 update_reference"
    require(not found, "\n".join(["the run does not match the reference", *found[:MOST_SHOWN], advice]))
    print(f"Verified: all {len(names)} tables match the reference.")


if __name__ == "__main__":
    job.run(snakemake, reference)
