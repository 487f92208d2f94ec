from typing import Any

from replication import fits, job
import pandas as pd


def tuned_fit(
    shards: pd.DataFrame, fdc: pd.DataFrame, settings: dict[str, Any], seed: int
) -> dict[str, pd.DataFrame]:
    meta = fdc[fits.TARGET].merge(shards)[shards.columns]  # in one order, however it was shared out
    tuned = fits.meta_summary(meta, settings["last"])
    return fits.fit(tuned, fdc, fits.TUNED, settings, seed) | {"tuned": tuned, "meta": meta}


if __name__ == "__main__":
    job.run(snakemake, tuned_fit)
