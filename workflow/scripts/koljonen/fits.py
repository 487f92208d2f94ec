from replication import job
import pandas as pd

if __name__ == "__main__":
    job.run(snakemake, lambda fixed, tuned: pd.concat([fixed, tuned]))
