"""What the Snakefile sets up so that its jobs start in the right environment."""

import os
import shlex
import sys
from pathlib import Path

from replication import PROJECT


def prepare() -> None:
    # Jobs import this project's own code, and never a user's `random.py` from the working directory.
    folders = [str(PROJECT / "workflow"), str(PROJECT / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    os.environ["PYTHONSAFEPATH"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every job would compile its imports again
    # Otherwise glibc hands each large array back to the system, and pays to fault the next one in.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**25))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**28))
    os.environ["FDCLAB_SNAKEMAKE"] = str(os.getpid())

    # `script:` does not quote the interpreter's path, so reach one with a space in it through a link.
    if shlex.quote(sys.executable) != sys.executable:
        link, prefix = Path(".snakemake/environment"), Path(sys.prefix).resolve()
        if link.resolve() != prefix:
            link.parent.mkdir(exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(prefix)
        sys.executable = str(link / "bin" / Path(sys.executable).name)
