from functools import partial

from replication import fits, job

fixed_fit = partial(fits.fit, fits=fits.FIXED)

if __name__ == "__main__":
    job.run(snakemake, fixed_fit)
