from replication import costs, job
import pandas as pd

from fdclab import HillClimber, fdc, problem


def climb_ridge(bits: int, runs: int, seed: int) -> pd.DataFrame:
    ridge = problem(f"ridge:bits={bits}")
    result = HillClimber().run(ridge, runs, (seed, "ridge"))
    return pd.DataFrame([{"bits": bits, "r": fdc(ridge).exact_r} | costs.totals(result)])


if __name__ == "__main__":
    job.run(snakemake, climb_ridge)
