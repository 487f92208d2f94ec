# snakemake --workflow-profile slurm. Add your own account or partition with
# --default-resources slurm_account=NAME slurm_partition=NAME.
executor: slurm
jobs: 200
local-cores: 1
rerun-incomplete: true
latency-wait: 30
# Works with or without an accounting database; sacct never reports a failed job where there is none.
slurm-status-command: squeue
