"""A digest of the code that a job runs, so that Snakemake reruns it when that code changes, and only then."""

import ast
import re
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b, file_digest
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

LIBRARY = Path(__file__).parents[2]
DISTRIBUTIONS = {
    "yaml": "pyyaml",
    "markdown_it": "markdown-it-py",
    "PIL": "pillow",
    "sklearn": "scikit-learn",
}
CANNOT_CHANGE_A_RESULT = {"filelock", "platformdirs", "tqdm", *sys.stdlib_module_names}


@cache
def _read(path: Path) -> tuple[str, frozenset[str]]:
    """A file's code without comments and docstrings, and every name that it may import as a module."""
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:
        return path.read_bytes().hex(), frozenset()  # its job will say what is wrong
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            names |= {module, *(f"{module}{'.' if node.module else ''}{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return ast.dump(tree), frozenset(names)


@cache
def _version(package: str) -> str:
    try:
        return "" if package in CANNOT_CHANGE_A_RESULT else version(DISTRIBUTIONS.get(package, package))
    except PackageNotFoundError:
        return ""


@cache
def _files(name: str, root: Path) -> list[Path]:
    """The file of a module under `root`, and those of the packages that hold it."""
    parts = name.split(".")
    stems = [root.joinpath(*parts[:length]) for length in range(1, len(parts) + 1)]
    candidates = [file for stem in stems for file in (stem.parent / f"{stem.name}.py", stem / "__init__.py")]
    # The library's own front page imports everything, but only on demand.
    return [file for file in candidates if file.is_file() and file != LIBRARY / "fdclab/__init__.py"]


def _digest(start: Iterable[Path], root: Path) -> str:
    seen, waiting, parts = set(), list(start), set()
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            code, names = _read(path)
            parts.add(code)
            for name in names:
                level = len(name) - len(name.lstrip("."))
                found = _files(name[level:], path.parents[level - 1] if level else root)
                waiting += found
                package = name.partition(".")[0]
                if not found and package and _version(package):
                    parts.add(f"{package} {_version(package)}")
    return blake2b("\0".join(sorted(parts)).encode(), digest_size=8).hexdigest()


@cache
def of_modules(*modules: str) -> str:
    """Of library modules, those that they import in turn, and the versions of the packages that all use."""
    return _digest((file for module in modules for file in _files(module, LIBRARY)), LIBRARY)


def of_script(path: Path) -> str:
    """Likewise for a user's file, the modules beside it, and any file that it names in quotes."""
    folder, named = path.resolve().parent, set()
    for text in re.findall(r"""["']([\w./ -]{1,200})["']""", path.read_text(errors="replace")):
        named |= {file for file in (Path(text), folder / text, folder / f"{text}.py") if file.is_file()}
    code = _digest([path.resolve(), *(file.resolve() for file in named if file.suffix == ".py")], folder)
    return "".join([code, *sorted({of_file(file) for file in named if file.suffix != ".py"})])


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "blake2b").hexdigest()[:16]
