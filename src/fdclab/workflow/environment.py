"""What the Snakefile sets up before it plans any job."""

import os
import sys
from pathlib import Path


def put_interpreter_first() -> None:
    """So that jobs use the Python that runs Snakemake, whether or not its environment is activated."""
    os.environ["PATH"] = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)]
    )


def memory_marker() -> str:
    """A file for every job to depend on, which is new whenever Snakemake's own folder is.

    That folder records the settings behind each result. Without it, Snakemake would trust any file it found.
    """
    marker = Path(".snakemake/fdclab-since")
    if not marker.exists():
        marker.parent.mkdir(exist_ok=True)
        marker.write_text(os.urandom(8).hex())
    return str(marker)
