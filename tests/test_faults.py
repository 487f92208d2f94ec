"""Interrupted, failing and concurrent runs of the real workflow."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress

from replication.tables import read, write
import psutil
import pytest
from helpers import QUICK, interruptible, run, snakemake, snakemake_command

META = "results/quick/koljonen/meta.csv"
SHARDED = (META, *QUICK, "shards.yaml")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shards.yaml").write_text("koljonen: {meta: {shards: 8}}")
    return tmp_path


def started(folder):
    return interruptible(
        snakemake_command(*SHARDED), cwd=folder, start_new_session=True, stderr=subprocess.DEVNULL
    )


def shards(folder):
    return {path: path.stat().st_mtime_ns for path in folder.glob("results/quick/koljonen/meta/*.csv")}


def wait_for_shards(folder, process, count):
    while len(shards(folder)) < count:
        assert process.poll() is None
        time.sleep(0.005)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes_to_the_same_result_and_keeps_finished_shards(folder, quick_build, how):
    """The signal comes just as a shard appears, before Snakemake knows that its job is done."""
    with started(folder) as process:
        wait_for_shards(folder, process, 1)
        first = shards(folder)
        wait_for_shards(folder, process, 5)
        finished = {path: written for path, written in shards(folder).items() if path in first}
        os.killpg(process.pid, how)
    assert not (folder / META).exists()
    if how == signal.SIGKILL:
        snakemake(folder, *SHARDED, "--unlock")
    snakemake(folder, *SHARDED)
    assert (folder / META).read_bytes() == (quick_build / META).read_bytes()
    assert finished.items() <= shards(folder).items()


@pytest.mark.slow
def test_a_second_run_in_the_same_directory_is_refused_and_harms_nothing(folder, quick_build):
    with started(folder) as first:
        wait_for_shards(folder, first, 1)
        os.kill(first.pid, signal.SIGSTOP)
        second = snakemake(folder, *SHARDED, check=False)
        os.kill(first.pid, signal.SIGCONT)
    assert (first.returncode, second.returncode) == (0, 1)
    assert "cannot be locked" in second.stderr
    assert (folder / META).read_bytes() == (quick_build / META).read_bytes()


@pytest.mark.slow
def test_a_job_that_outlives_snakemake_does_not_replace_a_later_result(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os, pathlib, time\n"
        "pathlib.Path('started').write_text(str(os.getpid()))\n"
        "while not os.access('go', os.F_OK):\n    time.sleep(0.01)\n"
        "fitness = lambda x: x.sum()\n"
    )
    arguments = ("results/studies/s/fdc.csv", "--configfile", "mine.yaml")
    (tmp_path / "mine.yaml").write_text("studies: {s: {sources: ['mine.py:fitness:bits=4']}}")
    with subprocess.Popen(snakemake_command(*arguments), cwd=tmp_path) as process:
        while not ((tmp_path / "started").exists() and (pid := (tmp_path / "started").read_text())):
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    (tmp_path / "mine.yaml").write_text("studies: {s: {sources: [trap]}}")
    snakemake(tmp_path, *arguments, "--unlock")
    snakemake(tmp_path, *arguments)
    orphan = psutil.Process(int(pid))
    (tmp_path / "go").touch()
    with suppress(psutil.NoSuchProcess):
        while orphan.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.01)
    assert read(tmp_path / arguments[0]).label.tolist() == ["trap"]


@pytest.mark.slow
def test_a_full_disk_leaves_no_partial_table(folder, quick_build):
    table = "results/quick/jones/distributions.csv"
    limit = (quick_build / table).stat().st_size // 2
    result = snakemake(
        folder,
        table,
        *QUICK,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert "File too large" in result.stderr
    assert not list(folder.glob("results/quick/jones/*"))
    snakemake(folder, table, *QUICK)
    assert (folder / table).read_bytes() == (quick_build / table).read_bytes()


def test_a_failed_write_keeps_the_old_file(tmp_path):
    write("old", path := str(tmp_path / "page.html"))
    with pytest.raises(UnicodeEncodeError):
        write("new \udc80", path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("page.html", "old")]


@pytest.mark.slow
def test_many_jobs_compile_into_one_cold_cache_at_once(folder, quick_build):
    cold = os.environ | {"NUMBA_CACHE_DIR": str(folder / "numba")}
    tables = [
        META,
        *(f"results/quick/{name}.csv" for name in ("jones/ga", "koljonen/runs")),
    ]
    snakemake(folder, *tables, *SHARDED[1:], cores=6, env=cold)
    assert all((folder / table).read_bytes() == (quick_build / table).read_bytes() for table in tables)
    script = (
        "from fdclab import *; print(EliteGA().run(problem('srd')), GenerationalGA().run(problem('srd')))"
    )
    assert run([sys.executable, "-c", script], env=cold).stdout == run([sys.executable, "-c", script]).stdout
