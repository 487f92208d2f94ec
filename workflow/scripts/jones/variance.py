from replication import job
from replication.protocol import Protocol
import pandas as pd

from fdclab import problem
from fdclab.landscape.correlation import exact_r


def variance(spec: str, computations: int, repeats: int, protocol: dict[str, int], seed: int) -> pd.DataFrame:
    landscape = problem(spec)
    rule = Protocol(**protocol)
    r = pd.DataFrame(rule.r(landscape, computations, (seed, "variance", repeat)) for repeat in range(repeats))
    table = pd.DataFrame({"repeat": range(repeats), "mean": r.mean(axis=1), "variance": r.var(axis=1)})
    return table.assign(variance_of_mean=table.variance / computations, exact=exact_r(landscape))


if __name__ == "__main__":
    job.run(snakemake, variance)
