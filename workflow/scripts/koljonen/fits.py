import pandas as pd
from replication import job

if __name__ == "__main__":
    job.run(snakemake, lambda fixed, tuned: pd.concat([fixed, tuned]))
