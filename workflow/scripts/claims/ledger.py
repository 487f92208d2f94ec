from replication import job
from replication.claims.ledger import ledger

if __name__ == "__main__":
    job.run(snakemake, ledger)
