"""Which code, packages, files and variables this process has really used."""

import os
import site
import sys
import sysconfig
from collections.abc import Callable, Iterator
from tempfile import TemporaryFile
from typing import Any

from replication.record import DIGESTS, ROOTS


def _folders(*places: Any) -> tuple[str, ...]:
    return tuple(f"{form}/" for folder in places for form in (folder, os.path.realpath(folder)))


OURS = _folders(ROOTS["<library>"], ROOTS["<project>"] / "workflow")
PYTHON = _folders(sysconfig.get_path("stdlib"))
INSTALLED = _folders(*site.getsitepackages(), site.getusersitepackages())
# These are known by their versions. Others that we import, such as a progress bar, cannot change a result.
PACKAGES = {"jinja2", "jupytext", "matplotlib", "numba", "numpy", "pandas", "scipy", "typst"}
NO_DATA = (
    ".nbi",
    ".nbc",
    ".lock",
    "entry_points.txt",
    "METADATA",
)  # compiled kernels, and searches for plugins

USED: dict[str, set[str]] = {kind: set() for kind in DIGESTS}


def _standard(path: str) -> bool:
    return path.startswith(PYTHON) and not path.startswith(INSTALLED)


def _callers() -> Iterator[str]:
    """The files of the calling frames, nearest first, without Python's own and this one."""
    frame: Any = sys._getframe(1)
    # An import only looks for a module here, and what it finds is recorded as code.
    while frame and not (file := frame.f_code.co_filename).startswith("<frozen importlib"):
        if not (file.startswith("<") or file == __file__ or _standard(file)):
            yield file
        frame = frame.f_back


def _users(file: str) -> bool:
    return not (file.startswith((*OURS, *INSTALLED)) or ".snakemake/scripts/" in file)


class UsersCode:
    """From its creation on, notes what a user's code reads or looks for, in any thread or forked process."""

    def __init__(self) -> None:
        self.imported, self.seen = set(sys.modules), set[bytes]()
        self.journal = TemporaryFile("a+b", buffering=0)  # noqa: SIM115 (it lasts as long as the process)
        sys.dont_write_bytecode = True  # which would miss an edit of the same size in the same second
        sys.addaudithook(self._audit)
        # Python has no audit event for these.
        os.stat, os.lstat = self._noting(os.stat, "paths", 0), self._noting(os.lstat, "paths", 0)
        type(os.environ).__getitem__ = self._noting(type(os.environ).__getitem__, "variables", 1)  # type: ignore[method-assign]

    def _note(self, kind: str, name: Any) -> None:
        if isinstance(name, str | bytes | os.PathLike):
            name = os.fsdecode(name) if kind == "variables" else os.path.join(os.getcwd(), os.fsdecode(name))  # noqa: PTH109, PTH118
            skipped = (
                name.startswith(("/proc/", "/sys/", "/dev/", *OURS))
                or name.endswith(NO_DATA)
                or _standard(name)
            )
            if not (skipped or (entry := os.fsencode(f"{kind}:{name}\0")) in self.seen):
                self.seen.add(entry)
                self.journal.write(entry)

    def _noting(self, function: Callable[..., Any], kind: str, place: int) -> Any:
        def noted(*arguments: Any, **options: Any) -> Any:
            if arguments[place:] and _users(next(_callers(), __file__)):
                self._note(kind, arguments[place])
            return function(*arguments, **options)

        return noted

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        match event, arguments:
            case "open", (path, _, flags) if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                if not sys._getframe(1).f_code.co_filename.startswith("<frozen importlib"):
                    self._note("files", path)
            case "os.listdir" | "os.scandir" | "sqlite3.connect", (path, *_) if any(map(_users, _callers())):
                self._note("files", path or ".")
            case "subprocess.Popen", (_, words, *_):
                for word in filter(os.path.isfile, words):
                    self._note("files", word)

    def used(self) -> dict[str, set[str]]:
        self.journal.seek(0)
        for entry in self.journal.read().split(b"\0")[:-1]:
            kind, _, name = os.fsdecode(entry).partition(":")
            USED[kind].add(name)
        for name, file in _modules().items():
            if (
                name not in self.imported
                and name.partition(".")[0] not in PACKAGES
                and not file.startswith(OURS)
            ):
                USED["files" if file.startswith(INSTALLED) else "code"].add(file)
        return used()


def _modules() -> dict[str, str]:
    files = {
        name: getattr(module, "__dict__", {}).get("__file__") for name, module in list(sys.modules.items())
    }
    return {name: file for name, file in files.items() if isinstance(file, str) and not _standard(file)}


def used() -> dict[str, set[str]]:
    for name, file in _modules().items():
        if name in PACKAGES:
            USED["packages"].add(name)
        elif name.partition(".")[0] in ("fdclab", "replication"):
            USED["code"].add(os.path.realpath(file))
    return USED
