"""Params that stand for what Snakemake cannot see: the code that a job runs, and a user's own files."""

import ast
import time
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import blake2b, file_digest
from importlib.metadata import version
from pathlib import Path
from typing import Any

from replication import PROJECT, files_matching

import fdclab
from fdclab.toolkit.sources import Source

LIBRARY = Path(fdclab.__file__).resolve().parent
WORKFLOW = PROJECT / "workflow"
DIGITS = 12
STARTED = time.time_ns()


@cache
def _of_bytes(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "blake2b").hexdigest()[:DIGITS]


@cache
def _of_meaning(path: Path) -> str:
    """A module counts without its layout, comments and docstrings."""
    if path.suffix != ".py":
        return _of_bytes(path)
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return ast.unparse(tree)


def _files(folder: Path, *patterns: str) -> set[Path]:
    return {path for pattern in patterns for path in folder.glob(pattern)}


def _code(job: str, files: set[Path], *packages: str, verbatim: Iterable[Path] = ()) -> Callable[[Any], str]:
    @cache
    def described() -> str:
        parts = sorted([*map(_of_meaning, files), *map(_of_bytes, verbatim)])
        digest = blake2b(repr(parts).encode()).hexdigest()[:DIGITS]
        versions = [f"{name} {version(name)}" for name in ("numpy", "pandas", "scipy", "numba", *packages)]
        return f"{job} code {digest} with {', '.join(versions)}"

    return lambda wildcards: described()


_plots = _files(LIBRARY, "plotting.py") | _files(
    WORKFLOW, "style.mplstyle", "replication/drawing.py", "scripts/**/*figure*.py"
)
_readers = _files(LIBRARY, "toolkit/tables/*.py", "toolkit/table_options.py", "toolkit/tsplib.py")
_claims = _files(WORKFLOW, "replication/claims/*.py", "scripts/claims/*.py") | {
    PROJECT / "config/claims.yaml"
}
_extensions = _files(WORKFLOW, "replication/extensions/*.py", "scripts/extensions/*.py")
_studies = _files(WORKFLOW, "replication/stud*.py", "scripts/studies/*.py", "report/study.html")
_writing = _files(WORKFLOW, "replication/article/*.py", "scripts/paper/*.py")
# A new file counts as computing until it is listed elsewhere, so an oversight leaves no stale result.
_computing = (
    _files(LIBRARY, "**/*.py") - _files(LIBRARY, "toolkit/cli/*.py", "project/**/*.py")
    | _files(WORKFLOW, "replication/*.py", "scripts/jones/*.py", "scripts/koljonen/*.py")
) - (_plots | _readers | _studies)

COMPUTING = _code("computing", _computing)
DESCRIBING = _code("describing", _computing, verbatim=_files(LIBRARY, "problems/*.py", "toolkit/problems.py"))
EXTENDING = _code("extending", _computing | _extensions - _plots, "ioh")
JUDGING = _code("judging", _computing | _claims - _plots)
DRAWING = _code("drawing", _computing | _claims | _extensions | _plots, "matplotlib")
STUDYING = _code("studying", _computing | _readers | _studies - _plots, "python-calamine")
WRITING = _code(
    "writing",
    _computing | _claims | _writing | _plots,
    "jupytext",
    "matplotlib",
    "typst",
    verbatim=_files(PROJECT, "paper/*.py", "paper/*.typ", "paper/*.yaml", "paper/*.bib"),
)


def of_style(style: Any) -> str | None:
    return _of_bytes(Path(style)) if isinstance(style, str) and Path(style).is_file() else None


def of_sources(sources: list[dict[str, Any]], depends: list[str] | None) -> Any:
    """The files that these sources read. Python may read anything, unless `depends` lists what it does."""
    files = files_matching(depends or [])
    for fields in sources:
        files += Source(**fields).files
    runs_python = any(file.suffix == ".py" for file in files)
    if runs_python and depends is None:
        return f"your own Python runs every time, until `depends` lists what it reads ({STARTED})"
    return {str(file): _of_bytes(file) for file in files}
