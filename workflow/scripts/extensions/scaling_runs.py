from replication import Tree, job
from replication.extensions.comparing import BothGAs, best_r
import pandas as pd

from fdclab.problems.catalogue import problem, with_setting


def both_sizes(scaling: Tree, prediction: Tree, elite: Tree, generational: Tree, seed: int) -> pd.DataFrame:
    gas = BothGAs(elite, generational, prediction)
    tables = []
    for bits in sorted(scaling["bits"]):
        rows = []
        for spec in scaling["problems"]:
            instance = problem(with_setting(spec, "bits", bits))
            stream = (seed, "scaling", spec, bits)
            labels = {"problem": spec, "r": best_r(instance, stream)}
            rows += [labels | row for row in gas.outcomes(instance, prediction["runs"], stream)]
        tables.append(pd.DataFrame(rows, columns=["problem", "ga", "r", "ert"]))
    return pd.merge(*tables, on=["problem", "ga"], suffixes=("_small", "_large"))


if __name__ == "__main__":
    job.run(snakemake, both_sizes)
