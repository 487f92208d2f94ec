from typing import Any

from replication import job
from replication.instances import RANDOM, draw
import numpy as np

from fdclab.problems.catalogue import parse


def instances(problems: dict[str, dict[str, Any]], seed: int) -> dict[str, np.ndarray]:
    """Arrays named 'label/part', whose first axis counts the instances."""
    arrays: dict[str, np.ndarray] = {}
    for label, entry in problems.items():
        if parse(entry["problem"])[0] in RANDOM:
            drawn = list(draw(label, entry["problem"], entry["repeats"] * entry["mean_of"], seed))
            arrays |= {f"{label}/{part}": np.array([one[part] for one in drawn]) for part in drawn[0]}
    return arrays


if __name__ == "__main__":
    job.run(snakemake, instances)
