from typing import Any

from replication import job, studies
import pandas as pd


def own_costs(fdc: pd.DataFrame, measured: list[list[Any]], degree: int) -> pd.DataFrame:
    return studies.against_r(pd.DataFrame(measured, columns=["label", "cost"]), "cost", fdc, degree)


if __name__ == "__main__":
    job.run(snakemake, own_costs)
