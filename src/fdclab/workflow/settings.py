"""From the defaults and a user's changes to a complete config, checked before any job starts."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from difflib import get_close_matches
from functools import cache, reduce
from operator import getitem
from typing import Any

import yaml
from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from fdclab.errors import InputError, require
from fdclab.workflow import PROJECT

Config = dict[str, Any]
REFERENCE = PROJECT / "tests/reference"

# Collections in which null drops an entry of the defaults.
COLLECTIONS = {
    "figure1",
    "figure2",
    "table1",
    "ga_experiments",
    "readings",
    "development",
    "held_out",
    "studies",
}


@cache
def _load(path: str) -> Any:
    return yaml.safe_load((PROJECT / path).read_bytes())


def defaults() -> Config:
    return deepcopy(_load("config/config.yaml"))


def merged(base: Config, changes: Mapping[Any, Any], path: tuple[str, ...] = ()) -> Config:
    """Mappings merge key by key; anything else, lists included, is replaced."""
    result = dict(base)
    for key, value in ((str(key), value) for key, value in changes.items()):
        old = result.get(key)
        if value is None and path and (path[-1] in COLLECTIONS or path[-2:-1] == ("figure1",)):
            result.pop(key, None)
        elif isinstance(value, Mapping):
            shorthand = {"problem": old} if isinstance(old, str) and "figure1" in path else {}
            result[key] = merged(old if isinstance(old, dict) else shorthand, value, (*path, key))
        else:
            result[key] = deepcopy(value)
    return result


@contextmanager
def at(key: str) -> Iterator[None]:
    """Name the config key in any error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{key}: {error}") from None


@cache
def _validator() -> Any:
    # JSON Schema would take 3.0 for an integer, and NaN for a number.
    types = Draft202012Validator.TYPE_CHECKER.redefine_many(
        {"integer": lambda _, v: type(v) is int, "number": lambda _, v: type(v) in (int, float) and v == v}
    )
    return validators.extend(Draft202012Validator, type_checker=types)(_load("workflow/schemas/config.yaml"))


def _read_numbers(config: Config) -> None:
    """YAML takes 1e-3 for text, and so does Snakemake every nested value given with --config."""
    for error in list(_validator().iter_errors(config)):
        if error.validator == "type" and isinstance(error.instance, str):
            *parents, key = error.absolute_path
            with suppress(ValueError):
                value = json.loads(error.instance.lower())
                whole = isinstance(value, float) and value.is_integer()
                reduce(getitem, parents, config)[key] = int(value) if whole else value


def check_schema(config: Config) -> None:
    _read_numbers(config)
    if error := best_match(_validator().iter_errors(config)):
        path, message = list(map(str, error.absolute_path)), error.message
        if error.validator == "additionalProperties":
            known = list(error.schema["properties"])
            path.append(next(key for key in error.instance if key not in known))
            near = get_close_matches(path[-1], known, n=1)
            message = "unknown key; " + (
                f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(known)}"
            )
        elif error.validator_value == "string" and isinstance(error.instance, int | float):
            message = f"expected text, and YAML read the number {error.instance}; put it in quotes"
        elif error.validator in ("pattern", "not"):
            message = f"{error.instance!r} is not allowed: {error.schema['description']}"
        raise InputError(f"{'.'.join(path)}: {message[:300]}")


def complete(changes: Mapping[str, Any]) -> Config:
    config = merged(defaults(), changes)
    check_schema(config)
    return config


def reading(config: Config, name: str) -> Config:
    """The config under one of the sensitivity analysis's other readings."""
    for key, value in config["sensitivity"]["readings"][name].items():
        require(key.startswith(("jones.", "koljonen.")), f"{key} is not a setting of either paper")
        config = merged(config, reduce(lambda inner, part: {part: inner}, reversed(key.split(".")), value))
    check_schema(config)
    return config


def of_results(config: Config) -> Config:
    """The settings that the replication's results depend on."""
    kept = deepcopy({key: value for key, value in config.items() if key not in ("name", "studies")})
    del kept["koljonen"]["meta"]["shards"]
    return kept


def as_json(config: Config) -> str:
    return json.dumps(config, indent=1, ensure_ascii=False) + "\n"


def _changes(ours: Any, theirs: Any, key: str = "") -> Iterator[str]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for name in ours | theirs:
            yield from _changes(ours.get(name), theirs.get(name), f"{key}.{name}".lstrip("."))
    elif ours != theirs:
        yield f"{key} is {ours!r:.60}, not {theirs!r:.60}"


def require_default(config: Config, updating: bool) -> None:
    """Compare with the reference's own settings or, when it is to be renewed, with config/config.yaml."""
    default = of_results(defaults()) if updating else json.loads((REFERENCE / "settings.json").read_bytes())
    for change in _changes(of_results(config), default):
        raise InputError(f"the reference is for the default config, and here {change}")
