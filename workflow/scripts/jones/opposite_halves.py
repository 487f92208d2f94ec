from replication import job
from replication.protocol import in_parts
import numpy as np
import pandas as pd

from fdclab import problem


def opposite_halves(spec: str) -> pd.DataFrame:
    """Of the splits by parity and by one bit, that whose halves differ most in r: the two strokes of an X."""
    landscape = problem(spec)
    space = np.concatenate(list(landscape.space.chunks()))
    splits = {"the number of ones": space.sum(axis=1)}
    splits |= {f"bit {place}": bit for place, bit in enumerate(space.T, 1)}
    tables = [
        in_parts(landscape, {f"{name} is odd": value % 2 == 1, f"{name} is even": value % 2 == 0})
        for name, value in splits.items()
    ]
    return max(tables, key=lambda table: np.nan_to_num(abs(table.r[0] - table.r[1])))


if __name__ == "__main__":
    job.run(snakemake, opposite_halves)
