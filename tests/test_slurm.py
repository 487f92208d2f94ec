"""Opt in, as root: ./run --extra slurm pytest -m slurm"""

import re

import pytest
from helpers import QUICK, ROOT, assert_same_files, contents, run, snakemake_command


@pytest.mark.slurm
def test_slurm_gives_the_same_tables_as_a_local_run(quick_build, tmp_path):
    impatient = ["--slurm-init-seconds-before-status-checks", "2", "--seconds-between-status-checks", "2"]
    command = snakemake_command(*QUICK, "--workflow-profile", "slurm", *impatient)
    result = run(["sh", ROOT / "tests/slurm.sh", *command], cwd=tmp_path, timeout=1800)
    assert int(re.search(r"Slurm completed (\d+) jobs", result.stdout)[1]) > 10
    assert_same_files(contents(tmp_path / "results", ".csv"), contents(quick_build / "results", ".csv"))
