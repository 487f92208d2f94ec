from collections.abc import Iterator
from pathlib import Path

from replication import job, tables
import numpy as np
import pandas as pd

from fdclab.errors import require

RELATIVE = 1e-7
ABSOLUTE = 1e-9
MOST_SHOWN = 20


def differences(name: Path, ours: pd.DataFrame, reference: pd.DataFrame) -> Iterator[str]:
    """Whole numbers and text, verdicts included, must be equal; other numbers within the tolerance."""
    if list(ours) != list(reference) or len(ours) != len(reference):
        shapes = [f"{len(table)} rows of {list(table)}" for table in (ours, reference)]
        yield f"{name}: {shapes[0]}, but the reference has {shapes[1]}"
        return
    for column in reference:
        a = ours[column]
        b = reference[column]
        if b.dtype.kind == "f" and a.dtype.kind in "fi":
            same = np.isclose(a, b, RELATIVE, ABSOLUTE, equal_nan=True)
        else:
            same = ((a == b) | (a.isna() & b.isna())).to_numpy()
        for row in np.flatnonzero(~same):
            key = ", ".join(f"{value!s:.30}" for value in reference.iloc[row, :2])
            yield f"{name}, row {row + 2} ({key}), {column}: {a[row]}, but the reference has {b[row]}"


def verify(settings: object, results: str, reference: str, names: list[str], article: bool) -> None:
    require(names, f"{reference} holds no tables")
    found: list[str] = []
    for name in names:
        found += differences(
            Path(results, name), tables.read(Path(results, name)), tables.read(Path(reference, name))
        )
    if article and 'class="unsupported"' in Path(results, "paper.html").read_text(encoding="utf-8"):
        found.append(f"{results}/paper.html marks statements that the results do not support")
    advice = f"{len(found)} differences. If they are intended, build the target update_reference."
    require(not found, "\n".join(["the run does not match the reference", *found[:MOST_SHOWN], advice]))
    print(f"Verified: all {len(names)} tables match the reference.")


if __name__ == "__main__":
    job.run(snakemake, verify)
