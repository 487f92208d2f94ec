from replication import job, sources
from replication.families import members, translated
import pandas as pd

from fdclab import Problem


def landscape(labels: sources.Labels, problem: Problem) -> pd.DataFrame:
    return pd.DataFrame(labels | {"phenotype": range(problem.space.size), "fitness": problem.table})


def landscapes(targets: dict[str, int], families: dict[str, str], bits: int) -> pd.DataFrame:
    families = {"SRD": "srd", "MR": "mr"} | families
    shown = pd.concat(translated({name: families[name]}, bits, [target]) for name, target in targets.items())
    return pd.concat(sources.each(members(shown), landscape)).drop(columns="bits")


if __name__ == "__main__":
    job.run(snakemake, landscapes)
