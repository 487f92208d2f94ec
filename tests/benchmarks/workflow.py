"""Time cold builds, each in an empty directory with an empty kernel cache, and print a Markdown table.

    ./run python tests/benchmarks/workflow.py [ANOTHER_CLONE]

Another clone, with its own .venv, is timed in turn for comparison. This takes a quarter of an hour.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGETS = ["results/koljonen/figure7.png", "figures", "all"]


def cold(clone, target):
    with tempfile.TemporaryDirectory() as folder:
        command = [clone / ".venv/bin/snakemake", target, "--cores", "2", "--snakefile", clone / "Snakefile"]
        began, before = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        environment = os.environ | {"NUMBA_CACHE_DIR": f"{folder}/numba"}
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
        return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


print("| clone | target | wall seconds | CPU seconds |\n|---|---|--:|--:|")
for target in TARGETS:
    for clone in [Path(__file__).resolve().parents[2], *(Path(path).resolve() for path in sys.argv[1:])]:
        print("| {} | `{}` | {:.0f} | {:.0f} |".format(clone.name, target, *cold(clone, target)), flush=True)
