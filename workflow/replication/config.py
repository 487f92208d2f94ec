"""From the defaults and a user's changes to the settings that rules read, checked before any job starts."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from replication import PROJECT, Tree, read_yaml
from replication.completion import check_style, complete_extensions, complete_jones, complete_koljonen
from replication.schema import Config, spelled_out

from fdclab.errors import error_context, hint, require

# Collections in which null drops an entry.
COLLECTIONS = {"figure1", "figure2", "table1", "ga_experiments", "readings", "families", "landscapes"}
COLLECTIONS |= {"development", "unseen", "reputations", "studies"}
NULLS = (None, "null", "~")  # --config passes it as text
PAPERS_SWEEP_TARGETS = {0, 127}


def defaults() -> Tree:
    return read_yaml(PROJECT / "config/config.yaml")


def merged(base: Tree, changes: Mapping[Any, Any], path: tuple[str, ...] = ()) -> Tree:
    """Mappings merge key by key; anything else, lists included, is replaced."""
    result = dict(base)
    in_figure1 = "figure1" in path[-2:]
    for key, value in changes.items():
        key = str(key)
        if value in NULLS and key != "label":
            value = None
        if value is None and (in_figure1 or COLLECTIONS.intersection(path[-1:])):
            is_known = key in base or path == ("studies",)
            require(is_known, f"{'.'.join(path)}.{key}: nothing to drop; {hint(key, base)}")
            result.pop(key, None)
        elif isinstance(value, Mapping):
            old = spelled_out(base.get(key)) if in_figure1 else base.get(key)
            result[key] = merged(old if isinstance(old, dict) else {}, value, (*path, key))
        else:
            result[key] = deepcopy(value)
    return result


def _migrated(changes: Mapping[str, Any], base: Tree) -> Tree:
    """A config of an earlier version, in today's terms."""
    changes = deepcopy(dict(changes))
    # The key is absent, or else its section is malformed, which the schema reports.
    absent = suppress(KeyError, TypeError, AttributeError)
    with absent:  # version 1's held-out families have since been used for development
        measures = changes["extensions"]["measures"]
        for name, specs in measures.pop("held_out").items():
            is_used = name in base["extensions"]["measures"]["development"]
            measures.setdefault("development" if is_used else "unseen", {})[name] = specs
    with absent:  # up to version 2, null asked for verdicts on the meta-GA under every reading
        sensitivity = changes["sensitivity"]
        sensitivity["always_rerun_meta_ga"] = sensitivity.pop("meta_targets") in NULLS
    with absent:  # version 2's reading of the meta-GA's ranges has changed places with the default
        chosen = changes["sensitivity"]["readings"]
        if chosen["meta-7-bits"] in NULLS:
            chosen["meta-6-bits"] = chosen.pop("meta-7-bits")
    with absent:  # a reading that is no longer there to drop
        chosen = changes["sensitivity"]["readings"]
        if chosen["meta-mutation-0.1"] in NULLS:
            del chosen["meta-mutation-0.1"]
    return changes


def _checked(written: Tree) -> Tree:
    model = Config(**written)
    config: Tree = model.model_dump(mode="json", exclude={"studies"}) | {"studies": {}}
    for name, study in model.studies.items():
        with error_context(f"studies.{name}"):
            config["studies"][name] = study.resolved()
    complete_jones(config)
    complete_koljonen(config)
    return config


def _set_unchanged_aside(jones: Tree, usual: Tree) -> list[str]:
    """Where a reading changes only some GA experiments, take the others out of it, and give their labels."""
    experiments = jones["ga_experiments"]
    own = {
        label: entry for label, entry in experiments.items() if entry != usual["ga_experiments"].get(label)
    }
    if not own or any(jones[key] != usual[key] for key in ("ga", "ga_scale")):
        return []
    jones["ga_experiments"] = own
    return [label for label in experiments if label not in own]


def _reading(written: Tree, default: Tree, changes: Tree) -> Tree:
    """The config under another reading of what a paper leaves open, without work that no verdict needs."""
    for key, value in changes.items():
        if key != "label":
            require(key.startswith(("jones.", "koljonen.")), f"{key} is not a setting of either paper")
            for part in reversed(key.split(".")):
                value = {part: value}
            written = merged(written, value)
    config = _checked(written | {"studies": {}})

    config["unchanged_experiments"] = _set_unchanged_aside(config["jones"], default["jones"])

    koljonen = config["koljonen"]
    changed = {key for key in koljonen if koljonen[key] != default["koljonen"][key]}
    if changed & {"sweep", "unsized_ga"}:
        targets = koljonen["sweep"]["targets"]
        koljonen["sweep"]["targets"] = sorted(PAPERS_SWEEP_TARGETS.intersection(targets)) or targets
    is_about_meta_ga = any(key.startswith("koljonen.meta") for key in changes)
    if not is_about_meta_ga and not default["sensitivity"]["always_rerun_meta_ga"]:
        config["skips_meta_ga"] = bool(changed & {"bits", "families", "unsized_ga", "repetitions"})
    return config


def readings(changes: Mapping[str, Any]) -> dict[str, Tree]:
    """The default reading under "", and each other one under its name."""
    base = defaults()
    written = merged(base, _migrated(changes, base))
    default = _checked(written)
    complete_extensions(default)
    if default["style"]:
        check_style(default["style"])
    found = {"": default}
    for name, change in default["sensitivity"]["readings"].items():
        with error_context(f"sensitivity.readings.{name}"):
            found[name] = _reading(written, default, change)
    return found


def of_results(config: Tree) -> Tree:
    """The settings that the replication's tables depend on."""
    kept = deepcopy(config)
    for key in ("name", "reference", "studies", "style"):
        del kept[key]
    del kept["koljonen"]["meta"]["shards"]
    del kept["koljonen"]["depends"]
    return kept


def require_same(ours: Any, theirs: Any, key: str = "") -> None:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for name in ours | theirs:
            require_same(ours.get(name), theirs.get(name), f"{key}.{name}".lstrip("."))
    require(
        ours == theirs,
        f"the reference is for other settings: here {key} is {ours!r:.60}, not {theirs!r:.60}",
    )
