"""A function in a user's Python file."""

import ast
import gc
import inspect
import os
import site
import sys
import sysconfig
from collections.abc import Callable
from contextlib import chdir
from functools import cache, lru_cache, partial
from importlib import machinery, util
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any

from ..errors import FunctionError, require, require_choice
from ..spaces.genomes import Genomes, OverGenomes

PACKAGES = [*site.getsitepackages(), site.getusersitepackages()]
INSTALLED = [sysconfig.get_path("stdlib"), *PACKAGES, str(Path(__file__).parents[1])]
OUR_PATH = list(sys.path)
OUR_MODULES = set(sys.modules)


class FromSource(machinery.SourceFileLoader):
    """Python trusts a `.pyc` after an edit that keeps the file's size and its date to the second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def _users_finder(folder: str) -> machinery.FileFinder:
    if not Path(folder).is_dir() or any(map(Path(folder).is_relative_to, INSTALLED)):
        raise ImportError  # which leaves the folder to Python's own finder
    compiled = machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES
    return machinery.FileFinder(folder, compiled, (FromSource, machinery.SOURCE_SUFFIXES))


@cache
def _distrust_bytecode() -> TemporaryDirectory[str]:
    """Here, and in any Python that the user's code starts. The cache keeps the folder until the end."""
    sys.path_hooks.insert(0, _users_finder)
    empty = TemporaryDirectory()
    os.environ["PYTHONPYCACHEPREFIX"] = empty.name
    return empty


def _start_afresh(folder: Path) -> None:
    """Forget any earlier source, which may have had helpers of the same names."""
    # The folder comes after the standard library, so that a stray `queue.py` there breaks nothing.
    place = next((place for place, entry in enumerate(OUR_PATH) if entry in PACKAGES), len(OUR_PATH))
    sys.path[:] = [*OUR_PATH[:place], str(folder), *OUR_PATH[place:]]
    sys.path_importer_cache.clear()
    users = {
        name.partition(".")[0]
        for name, module in sys.modules.copy().items()
        if isinstance(getattr(module, "__loader__", None), FromSource)
    }
    for name in list(sys.modules):
        if name.partition(".")[0] in users - OUR_MODULES:
            del sys.modules[name]


@lru_cache(maxsize=1)
def _import(path: Path, content: bytes) -> tuple[ModuleType, Path]:
    """The module, and the folder that it left as the working one. A family of problems shares one import."""
    gc.set_threshold(700)  # Python's own: commands and jobs raise it, but this code may leave large garbage
    _distrust_bytecode()
    _start_afresh(path.parent)
    # Pickle, and so a pool of processes, finds a function by the name of its module.
    name = path.stem.replace(".", "_")
    if name in sys.modules or name in sys.stdlib_module_names:
        name = f"_users_{name}"
    loader = FromSource(name, str(path))
    module = util.module_from_spec(util.spec_from_loader(name, loader))  # type: ignore[arg-type]
    sys.modules[name] = module
    with chdir("."):
        try:
            loader.exec_module(module)
        except (Exception, SystemExit) as error:
            raise FunctionError(f"{path.name} raised {type(error).__name__}: {error}") from error
        return module, Path.cwd()


def named(path: Path, name: str | None) -> tuple[Any, Path]:
    """What the file calls by that name, and the folder to call it in."""
    require(path.is_file(), f"{path}: no such file")
    require(name, f"{path}: name the function too, as in {path}:fitness")
    module, folder = _import(path.resolve(), path.read_bytes())
    require_choice(f"name in {path}", name, [key for key in vars(module) if not key.startswith("__")])
    return getattr(module, str(name)), folder


def in_folder(fitness: OverGenomes, folder: Path) -> OverGenomes:
    """A user's code has a working folder of its own, so that its `os.chdir` moves none of our files."""

    def called_there(genomes: Genomes) -> Any:
        nonlocal folder
        with chdir(folder):
            values = fitness(genomes)
            folder = Path.cwd()
        return values

    return called_there


def _value(text: str) -> Any:
    """Digits with a leading zero are a bit string, and so stay text."""
    if text.isdecimal() and text != str(int(text)):
        return text
    try:
        return ast.literal_eval(text.capitalize() if text.lower() in ("true", "false", "none") else text)
    except (ValueError, SyntaxError):
        return text


def with_parameters(function: Callable[..., Any], written: dict[str, str], sizes: dict[str, Any]) -> Any:
    """A parameter that is annotated as `str`, or has text as its default, always gets text."""
    declared = inspect.signature(function).parameters if inspect.isfunction(function) else {}
    values = {key: size for key, size in sizes.items() if size and key in list(declared)[1:]}
    for key, text in written.items():
        parameter = declared.get(key)
        wants_text = parameter and (
            parameter.annotation in (str, "str") or isinstance(parameter.default, str)
        )
        is_quoted = text.startswith(("'", '"'))
        values[key] = text if wants_text and not is_quoted else _value(text)
    return partial(function, **values) if values else function
