# snakemake --workflow-profile slurm. Add your own account or partition with
# --default-resources slurm_account=NAME slurm_partition=NAME.
executor: slurm
jobs: 200
local-cores: 1
rerun-incomplete: true
latency-wait: 30
# Works with or without an accounting database; sacct never reports a failed job where there is none.
slurm-status-command: squeue
# Well within the five minutes for which Slurm remembers a finished job by default.
slurm-init-seconds-before-status-checks: 10
rerun-triggers: mtime
default-resources: [mem_mb=1000, runtime=30]
set-resources:
  study_fdc: {mem_mb: 2000, runtime: 120}
  study_ga: {mem_mb: 2000, runtime: 120}
  study_climb: {mem_mb: 2000, runtime: 120}
  study_sweep: {mem_mb: 2000, runtime: 120}
  study_meta: {mem_mb: 2000, runtime: 120}
  study_coding: {mem_mb: 2000, runtime: 120}
# Jobs are many and alike, so solving for the best schedule costs more than it saves.
scheduler: greedy
