from replication import job

if __name__ == "__main__":
    job.run(snakemake, lambda settings: settings)
