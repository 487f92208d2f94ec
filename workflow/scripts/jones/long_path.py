from replication import job
from replication.protocol import in_parts
import numpy as np
import pandas as pd

from fdclab import problem
from fdclab.problems.paths import path_position


def long_path(bits: int) -> pd.DataFrame:
    landscape = problem(f"long-path:bits={bits}")
    on_path = np.concatenate([path_position(genomes) >= 0 for genomes in landscape.space.chunks()])
    return in_parts(landscape, {"on the path": on_path, "off the path": ~on_path})


if __name__ == "__main__":
    job.run(snakemake, long_path)
