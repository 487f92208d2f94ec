import re
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[1]
QUICK = ("--configfile", ROOT / "config/quick.yaml")


def snakemake_command(*arguments, project=ROOT, cores=2):
    return [
        sys.executable,
        "-m",
        "snakemake",
        *arguments,
        "--snakefile",
        project / "Snakefile",
        "--cores",
        str(cores),
    ]


def run(command, check=True, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert not check or result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result


def interruptible(command, **options):
    """Start a process that heeds Ctrl-C, even if the tests run in the background and ignore it."""
    return subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options
    )


def snakemake(folder, *arguments, project=ROOT, cores=2, **options):
    return run(snakemake_command(*arguments, project=project, cores=cores), cwd=folder, **options)


def planned(folder, *arguments, **options):
    """The rule and the first output of each job that a run would execute."""
    result = snakemake(folder, *arguments, "--dry-run", **options)
    jobs = re.findall(
        r"^(?:local)?rule (\w+):\n(?:    input.*\n)?(?:    output: ([^,\n]*))?", result.stdout, re.MULTILINE
    )
    return [job for job in jobs if job[0] != "default"]


def would_run(folder, *arguments, **options):
    return {rule for rule, _ in planned(folder, *arguments, **options)}


def script(name):
    """A rule's script, as a dictionary of its names."""
    return runpy.run_path(ROOT / f"workflow/scripts/{name}.py")


def command(*arguments, **options):
    return run([Path(sys.executable).with_name("fdclab"), *map(str, arguments)], **options)


def copy_project(to):
    for name in ("src", "workflow", "config", "paper", "docs", "profiles", "tests/reference"):
        shutil.copytree(ROOT / name, to / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("Snakefile", "README.md"):
        shutil.copy(ROOT / name, to)
    return to


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def contents(folder, *suffixes):
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in suffixes
    }


def assert_same_files(ours, theirs):
    assert ours
    assert [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)] == []


def every_genome(alphabet):
    return np.array(list(np.ndindex(*alphabet)), np.uint8)


def brute_distance(genomes, optima):
    return np.min([(genomes != optimum).sum(axis=1) for optimum in optima], axis=0)
