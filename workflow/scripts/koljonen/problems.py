from replication import job
from replication.families import translated
import pandas as pd


def problems(families: dict[str, str], bits: int) -> pd.DataFrame:
    return translated(families, bits, range(2**bits))


if __name__ == "__main__":
    job.run(snakemake, problems)
