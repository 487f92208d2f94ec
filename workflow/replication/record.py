"""What made a result: its settings, its code and the files that it read.

Snakemake keeps such a record in `.snakemake/`, where it does not travel with the results, and it sees
neither imported code nor the files that a user's function opens. So each job leaves its own, hidden beside
its output.
"""

import ast
import json
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b, file_digest
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import fdclab
from fdclab.files import replacing
from replication import PROJECT

# Paths are recorded from these folders, so that results can move to another clone or installation.
ROOTS = {"<library>": Path(fdclab.__file__).resolve().parent, "<project>": PROJECT}
MEMO = Path(".snakemake/code")


def beside(output: str | Path) -> Path:
    return Path(output).with_name(f".{Path(output).name}.made")


def log_of(output: str) -> Path:
    """A job's log is under `logs/`, by the name of its first output."""
    return Path("logs", *Path(output).parts[1:]).with_name(f"{Path(output).name}.log")


def _portable(path: str | Path) -> str:
    if Path(path).is_absolute():
        for name, root in (*ROOTS.items(), (".", Path.cwd())):
            if Path(path).is_relative_to(root):
                return str(name / Path(path).relative_to(root))
    return str(path)


def _located(path: str) -> Path:
    root, _, rest = path.partition("/")
    return ROOTS[root] / rest if root in ROOTS else Path(path)


def content(path: str | Path) -> str | None:
    """A digest of a file, or of a folder's names. None if it is not there."""
    with suppress(OSError):
        if Path(path).is_dir():
            names = {entry.name for entry in Path(path).iterdir()} - {".snakemake", "results", "logs"}
            return blake2b(repr(sorted(names)).encode()).hexdigest()[:16]
        if Path(path).is_file():
            with Path(path).open("rb") as file:
                return file_digest(file, "blake2b").hexdigest()[:16]
    return None


def code(path: str | Path) -> str | None:
    """A digest of a module without its comments and docstrings. Parsing is slow, so it is remembered."""
    if (whole := content(path)) is None or (memo := MEMO / whole).is_file():
        return whole and memo.read_text()
    try:
        tree = ast.parse(Path(path).read_bytes())
    except (SyntaxError, ValueError):
        return whole
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    MEMO.mkdir(parents=True, exist_ok=True)
    with replacing(memo) as partial:
        partial.write_text(blake2b(ast.unparse(tree).encode()).hexdigest()[:16])
    return memo.read_text()


def package(name: str | Path) -> str | None:
    with suppress(PackageNotFoundError):
        return version(str(name))
    return None


def presence(path: str | Path) -> str | bool:
    """Where a link leads, or else whether there is anything at this path."""
    return str(Path(path).readlink()) if Path(path).is_symlink() else Path(path).exists()


def variable(name: str | Path) -> str:
    """A digest, as the value may be a secret."""
    return blake2b(repr(os.environ.get(str(name))).encode(errors="replace")).hexdigest()[:8]


DIGESTS: dict[str, Callable[[str | Path], Any]] = {
    "files": content,
    "code": code,
    "packages": package,
    "paths": presence,
    "variables": variable,
}


def recipe(
    script: str, params: dict[str, Any], inputs: Iterable[str], names: Iterable[str]
) -> dict[str, Any]:
    """What a rule asks of a job."""
    return {
        "script": Path(script).name,
        "params": json.dumps(params),
        "inputs": [list(names), list(map(_portable, inputs))],
    }


def leave(outputs: list[str], asked: dict[str, Any], used: dict[str, set[str]], started: float) -> None:
    def digest(kind: str, name: str) -> str | None:
        found = DIGESTS[kind](name)
        # The job may have read a file as it was before an edit.
        edited = (
            kind in ("files", "code")
            and Path(name).is_file()
            and started < Path(name).stat().st_mtime < time.time()
        )
        return "edited" if edited else found

    made = {kind: {_portable(name): digest(kind, name) for name in sorted(used[kind])} for kind in DIGESTS}
    made["files"] |= {output: content(output) for output in outputs}
    with replacing(beside(outputs[0])) as partial:
        partial.write_text(json.dumps({"recipe": asked} | made, indent=1))


@cache
def _now(kind: str, name: str) -> str | None:
    return DIGESTS[kind](_located(name))


def holds(outputs: list[str], asked: dict[str, Any]) -> bool:
    """Whether making these outputs again would be the same job, on the same code and files."""
    try:
        made = json.loads(beside(outputs[0]).read_bytes())
        unchanged = (_now(kind, name) == was for kind in DIGESTS for name, was in made[kind].items())
        return made["recipe"] == asked and all(unchanged)
    except (OSError, ValueError, KeyError):
        return False


def marker(outputs: list[str], asked: dict[str, Any]) -> str:
    """An input for the job, which is newer than its outputs exactly when their record no longer holds."""
    # In a folder of its own, as Snakemake lists a folder only once.
    path = Path(".snakemake/outdated", blake2b(outputs[0].encode(), digest_size=8).hexdigest(), "record")
    path.parent.mkdir(parents=True, exist_ok=True)
    times = [Path(output).stat().st_mtime for output in outputs if Path(output).exists()]
    when = min(times) + 1 if times and not holds(outputs, asked) else 0
    path.write_bytes(os.urandom(8))  # or Snakemake would excuse it by its checksum
    os.utime(path, (when, when))
    return str(path)
