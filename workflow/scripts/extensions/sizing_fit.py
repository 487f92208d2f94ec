from replication import fits, job
import pandas as pd

from fdclab.landscape.fits import fitted


def choices(fixed: pd.DataFrame, fdc: pd.DataFrame, degree: int) -> pd.DataFrame:
    """Each target's evaluations per success under three ways of choosing its sizes.

    A choice is made on the first repetition and costed on the others. Only `trial` looks at the target's own
    runs; the other two are learnt from the other targets.
    """
    fixed["ert"] = fits.per_success(fixed.evaluations, fixed.solved)
    chosen = []
    for family, runs in fixed[fixed.repetition == 0].groupby("family"):
        table = runs.pivot(index="target", columns=["elite", "offspring"], values="ert")
        costs = table.to_numpy()
        r = fdc.set_index(fits.TARGET).r[family][table.index].to_numpy()
        for target in table.index:
            own = table.index == target
            expected = {
                "fixed": costs[~own].mean(axis=0),
                "r": fitted(r[~own], costs[~own].T, degree, at=r[own]),
                "trial": costs[own],
            }
            chosen += [(family, target, way, *table.columns[cost.argmin()]) for way, cost in expected.items()]
    columns = ["family", "target", "chosen_by", "elite", "offspring"]
    fresh = pd.DataFrame(chosen, columns=columns).merge(fixed[fixed.repetition > 0])
    return fresh.groupby(columns, as_index=False).ert.mean()


if __name__ == "__main__":
    job.run(snakemake, choices)
