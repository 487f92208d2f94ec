"""What the Snakefile sets up so that its jobs start promptly, and in the right environment."""

import os
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from replication import PROJECT

from fdclab.errors import InputError

RUNTIME = 30  # minutes
USUAL_RATE = 100  # jobs a second: Snakemake's own limit, which is meant to spare a cluster


def _link_interpreter() -> None:
    """`script:` does not quote the interpreter's path, so reach one with a space in it through a link."""
    link = Path(".snakemake/environment")
    prefix = Path(sys.prefix).resolve()
    if link.resolve() != prefix:
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(prefix)
    sys.executable = str(link / "bin" / Path(sys.executable).name)


def _require_writable() -> None:
    """Snakemake writes here even in a dry run, and a failure then gives a long traceback."""
    try:
        with TemporaryFile(dir=".", buffering=0) as file:
            file.write(b"?")
    except OSError as error:
        raise InputError(f"cannot write in {Path.cwd()}: {error.strerror}") from None


def prepare(workflow: Any, is_module: bool) -> None:
    folders = [str(PROJECT / "workflow"), str(PROJECT / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    if shlex.quote(sys.executable) != sys.executable:
        _link_interpreter()
    if is_module:
        return  # the rest would reach the other workflow's jobs too

    _require_writable()
    os.environ["PYTHONSAFEPATH"] = "1"  # never import a user's `random.py` from the working directory
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every job would compile its imports again
    # Otherwise glibc hands each large array back to the system, and pays to fault the next one in.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**25))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**28))

    # Not in the cluster's profile, because --default-resources replaces a profile's whole list.
    if workflow.resource_settings.default_resources:
        workflow.resource_settings.default_resources.setdefault("runtime", RUNTIME)


def lift_rate_limit(workflow: Any) -> None:
    """Under a limit, each finished job leaves a timer that wakes the scheduler every second until the end."""
    limiter = workflow.scheduler.job_rate_limiter
    if workflow.local_exec and limiter and limiter.max_jobs == USUAL_RATE * limiter.timespan:
        workflow.scheduler.job_rate_limiter = None
