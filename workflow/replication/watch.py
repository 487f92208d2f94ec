"""Which code, packages and files this process has really used."""

import os
import site
import sys
import sysconfig
from pathlib import Path
from typing import Any

from replication.record import ROOTS

OURS = tuple(f"{folder}/" for folder in (ROOTS["<library>"], ROOTS["<project>"] / "workflow"))
_PLACES = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
INSTALLED = tuple(f"{form}/" for folder in _PLACES for form in (folder, os.path.realpath(folder)))
# Other packages that we import, such as a progress bar, cannot change a result.
PACKAGES = {"jinja2", "jupytext", "matplotlib", "numba", "numpy", "pandas", "polars", "scipy", "typst"}

USED: dict[str, set[str]] = {"files": set(), "code": set(), "packages": set()}


def _called_by_user() -> bool:
    frame: Any = sys._getframe(2)
    if frame.f_code.co_filename.startswith("<frozen importlib"):
        return False  # looking for a module; what it finds is recorded as code
    while frame:
        file = frame.f_code.co_filename
        if not (file.startswith(("<", *OURS, *INSTALLED)) or ".snakemake/scripts/" in file):
            return True
        frame = frame.f_back
    return False


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    match event, arguments:
        case "open", (path, _, flags) if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            paths = [path]
        case "os.listdir" | "os.scandir" | "sqlite3.connect", (path, *_):
            paths = [path or "."]
        case "subprocess.Popen", (_, words, *_):
            paths = [word for word in words if Path(os.fsdecode(word)[:255]).is_file()]
        case _:
            return
    if _called_by_user():
        found = (str(Path(os.fsdecode(path)).absolute()) for path in paths if not isinstance(path, int))
        USED["files"] |= {
            path for path in found if not path.startswith(("/proc/", "/sys/", "/dev/", *INSTALLED))
        }


def users_code() -> set[str]:
    """From now on, note what a user's code reads. Returns the modules that are already imported."""
    sys.addaudithook(_audit)
    sys.dont_write_bytecode = True  # which would miss an edit of the same size in the same second
    return set(sys.modules)


def used(before_user: set[str] | None = None) -> dict[str, set[str]]:
    for name, module in list(sys.modules.items()):
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str) and name != "__main__":
            theirs = before_user is not None and name not in before_user
            if name in PACKAGES or (theirs and name.isidentifier() and file.startswith(INSTALLED)):
                USED["packages"] |= {name} - sys.stdlib_module_names
            elif name.partition(".")[0] in ("fdclab", "replication") or (
                theirs and not file.startswith(INSTALLED)
            ):
                USED["code"].add(os.path.realpath(file))
    return USED
