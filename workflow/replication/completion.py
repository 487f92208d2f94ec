"""What the schema cannot do alone: check that a config's problems build, and fill in what follows from it."""

from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from replication import Tree, files_matching
from replication.instances import RANDOM

from fdclab import GenerationalGA
from fdclab.errors import InputError, error_context, hint, require
from fdclab.problems.catalogue import parse, problem, split_settings, with_setting
from fdclab.search.base import require_within_limits
from fdclab.spaces.base import MAX_LISTED
from fdclab.toolkit.sources import FUNCTION

_built = cache(problem)


def _given(spec: str) -> set[str]:
    """The parameters that a spec sets."""
    return set(split_settings(spec.partition(":")[2]))


def _problem(config: Tree, key: str, spec: str, listed: bool = False, for_ga: bool = False) -> str:
    """A problem with `jones.readings` filled in, once it is known to build and to suit its use."""
    with error_context(key):
        name = spec.partition(":")[0].strip().lower()
        for parameter, value in config["jones"]["readings"].get(name, {}).items():
            if parameter not in _given(spec):
                spec = with_setting(spec, parameter, value)
        built = _built(spec)
        require(built.optima, f"{spec} must have a known optimum here")
        if listed:
            require(built.space.size <= MAX_LISTED, f"{spec} must have at most {MAX_LISTED:,} points here")
        if for_ga:
            require(built.space.is_bit_strings, f"{spec} must be a bit string here")
    return spec


def _fill(config: Tree, key: str, entry: Tree, **needs: bool) -> None:
    entry["problem"] = _problem(config, key, entry["problem"], **needs)


def _require_affordable(key: str, runs: int, sizes: Tree) -> None:
    with error_context(key):
        ga = GenerationalGA(population=sizes["population"], generations=sizes["generations"])
        require_within_limits(runs, ga.budget)


def complete_jones(config: Tree) -> None:
    jones = config["jones"]
    jones["figure1"] = {group: entries for group, entries in jones["figure1"].items() if entries}
    jones["random_groups"] = []
    labels = set()
    for group, entries in jones["figure1"].items():
        for label, entry in entries.items():
            key = f"jones.figure1.{group}.{label}"
            require(label not in labels, f"{key}: another group has this label")
            labels.add(label)
            _fill(config, key, entry)
            entry["repeats"] = entry["repeats"] or jones["repeats"]
        if any(parse(entry["problem"])[0] in RANDOM for entry in entries.values()):
            jones["random_groups"].append(group)
    for panel, entry in jones["figure2"].items():
        _fill(config, f"jones.figure2.{panel}", entry)
    for label, entry in jones["ga_experiments"].items():
        key = f"jones.ga_experiments.{label}"
        _fill(config, key, entry, for_ga=True)
        _require_affordable(key, max(1, round(entry["runs"] * jones["ga_scale"])), entry)
    _fill(config, "jones.variance", jones["variance"])
    for name in ("opposite_halves", "top_points"):
        _fill(config, f"jones.{name}", jones[name], listed=True)
    for spec in jones["copies"]["problems"]:
        _problem(config, "jones.copies", with_setting(spec, "copies", jones["copies"]["most"]), listed=True)
    for bits, block in jones["wilcoxon"]["roads"]:
        _problem(config, "jones.wilcoxon.roads", f"royal-road:bits={bits},block={block},function=2")
    with error_context("jones.table1"):
        for spec in jones["table1"].values():
            parse(spec)


def _require_targets(key: str, targets: Any, bits: int) -> None:
    require(max(targets) < 2**bits, f"koljonen.{key}: {max(targets)} is not a target of {bits} bits")


def complete_koljonen(config: Tree) -> None:
    koljonen = config["koljonen"]
    bits = koljonen["bits"]
    families = koljonen["families"]
    sweep = koljonen["sweep"]
    meta = koljonen["meta"]
    _require_targets("landscapes", koljonen["landscapes"].values(), bits)
    _require_targets("distributions", koljonen["distributions"], bits)
    _require_targets("sweep.targets", sweep["targets"], sweep["bits"])
    for family in koljonen["landscapes"]:
        require(family in ("SRD", "MR", *families), f"koljonen.landscapes.{family}: {hint(family, families)}")
    with error_context("koljonen.depends"):
        files_matching(koljonen["depends"] or [])
    for family, spec in families.items():
        key = f"koljonen.families.{family}"
        function = FUNCTION.fullmatch(spec)
        if function:
            require(Path(function["file"]).is_file(), f"{key}: {spec}: no such file")
        else:
            _problem(config, key, with_setting(with_setting(spec, "bits", bits), "target", 0))
    for key, section in {"runs": koljonen, "sweep.runs": sweep, "meta.ga.runs": meta["ga"]}.items():
        with error_context(f"koljonen.{key}"):
            require_within_limits(section["runs"], koljonen["ga"]["budget"])

    # The experiments that vary the two sizes do not depend on their usual values.
    koljonen["unsized_ga"] = dict(koljonen["ga"])
    del koljonen["unsized_ga"]["elite"]
    del koljonen["unsized_ga"]["offspring"]
    meta["targets"] = min(meta["targets"] or 2**bits, 2**bits)
    meta["shards"] = min(meta["shards"], meta["targets"] * len(families))


def _complete_families(config: Tree, key: str, families: Tree, for_ga: bool = False) -> None:
    for name, specs in families.items():
        place = f"extensions.{key}.{name}"
        specs[:] = [_problem(config, place, spec, listed=True, for_ga=for_ga) for spec in specs]
        varying = {"target", "seed"}.intersection(*(parse(spec)[1] for spec in specs))
        free = varying.difference(*map(_given, specs))
        require(free, f"{place}: it needs a target or a seed that is left free to vary")
        require(len(specs) == 1 or "target" not in varying, f"{place}: a family of targets has one problem")


def complete_extensions(config: Tree) -> None:
    extensions = config["extensions"]
    prediction = extensions["prediction"]
    _require_affordable("extensions.prediction", prediction["runs"], prediction)
    matched = {}
    for bits, name in product(prediction["matched_bits"], prediction["matched"]):
        spec = with_setting(name, "bits", bits)
        matched[spec] = _problem(config, "extensions.prediction.matched", spec, for_ga=True)
    prediction["matched"] = matched
    for name in ("development", "unseen"):
        _complete_families(config, f"measures.{name}", extensions["measures"][name], for_ga=True)
    _complete_families(config, "permutations.families", extensions["permutations"]["families"])
    unknown = {name: extensions["unknown_optima"][name] for name in ("searched", "partly_known")}
    _complete_families(config, "unknown_optima", unknown)
    for label, entry in extensions["reputations"].items():
        _fill(config, f"extensions.reputations.{label}", entry, for_ga=True)
    counterexample = extensions["counterexample"]["problem"]
    _problem(config, "extensions.counterexample", counterexample, listed=True, for_ga=True)
    for spec, bits in product(extensions["scaling"]["problems"], extensions["scaling"]["bits"]):
        _problem(config, "extensions.scaling", with_setting(spec, "bits", bits), for_ga=True)


def check_style(style: Any) -> None:
    """Now, as a job that fails takes the old figure with it."""
    import matplotlib.style

    require(isinstance(style, str | dict), "style: give Matplotlib settings, or the path of a style file")
    try:
        if isinstance(style, dict):
            known = matplotlib.rcParams
            for key in style:
                require(key in known, f"{key!r} is not a Matplotlib setting; {hint(key, known)}")
        elif Path(style).is_file():
            matplotlib.rc_params_from_file(style, fail_on_error=True)
        with matplotlib.style.context(style):
            pass
    except (OSError, ValueError) as error:
        raise InputError(f"style: {error!s:.200}") from None
