"""Which function makes each experiment's table, and with which settings.

A job is given only the settings that it reads, so that a change to the config reruns no other.
"""

from functools import cache
from typing import Any, NamedTuple

from fdclab.errors import require
from fdclab.experiments.instances import RANDOM
from fdclab.ga.elite import EliteGA
from fdclab.ga.generational import GenerationalGA
from fdclab.ga.meta import MetaGA
from fdclab.problems.base import MAX_ENUMERATED, Problem
from fdclab.problems.catalogue import describe, parse, problem, split_settings
from fdclab.sources.spec import with_setting
from fdclab.workflow.settings import Config, at


class Call(NamedTuple):
    function: str
    settings: dict[str, Any]


def call(function: str, /, **settings: Any) -> Call:
    return Call(f"fdclab.{function}", settings)


_built = cache(problem)


def checked(config: Config, key: str, spec: str, listed: bool = False, for_ga: bool = False) -> str:
    """A problem with the config's readings filled in, once it is known to build and to suit its use."""
    with at(key):
        name = spec.partition(":")[0].strip().lower()
        for parameter, value in config["jones"]["readings"].get(name, {}).items():
            if parameter not in split_settings(spec.partition(":")[2]):
                spec = with_setting(spec, parameter, value)
        built: Problem = _built(spec)
        require(not listed or built.size <= MAX_ENUMERATED, f"{spec} must have at most 2^24 points here")
        require(not for_ga or built.binary, f"{spec} must be a bit string here")
    return spec


def figure1(config: Config) -> dict[str, dict[str, dict[str, Any]]]:
    """Each group's instances, written out in full."""
    groups: dict[str, dict[str, dict[str, Any]]] = {}
    for group, entries in config["jones"]["figure1"].items():
        for label, written in entries.items():
            key = f"jones.figure1.{group}.{label}"
            require(
                not any(label in other for other in groups.values()), f"{key}: another group has this label"
            )
            entry = {"repeats": config["jones"]["repeats"], "mean_of": 1}
            entry |= {"problem": written} if isinstance(written, str) else written
            groups.setdefault(group, {})[label] = entry | {"problem": checked(config, key, entry["problem"])}
    return groups


def jones(config: Config) -> dict[str, Call]:
    c, seed = config["jones"], config["seed"]
    sampling = {"protocol": c["protocol"], "seed": seed}

    def entries(section: str, **needs: bool) -> dict[str, Any]:
        return {
            label: entry | {"problem": checked(config, f"jones.{section}.{label}", entry["problem"], **needs)}
            for label, entry in c[section].items()
        }

    def single(section: str, **needs: bool) -> str:
        return checked(config, f"jones.{section}.problem", c[section]["problem"], **needs)

    with at("jones.ga"):
        GenerationalGA(**c["ga"])
    for label, entry in c["ga_experiments"].items():
        with at(f"jones.ga_experiments.{label}"):
            GenerationalGA(entry["population"], entry["generations"])
    for spec in c["copies"]["problems"]:
        checked(config, "jones.copies", with_setting(spec, "copies", c["copies"]["most"]), listed=True)
    with at("jones.table1"):
        manual = {entry["name"]: entry for entry in describe()}
        table1 = [
            {"abbreviation": key, "problem": spec} | manual[parse(spec)[0]]
            for key, spec in c["table1"].items()
        ]

    top = single("top_points", listed=True)
    calls = {
        "table1": call("experiments.jones_fdc:table1", rows=table1),
        "figure2": call("experiments.jones_fdc:scatter", panels=entries("figure2"), **sampling),
        "copies": call("experiments.jones_fdc:copies", **c["copies"], **sampling),
        "variance": call(
            "experiments.jones_fdc:variance",
            spec=single("variance"),
            computations=c["variance"]["computations"],
            repeats=c["repeats"],
            **sampling,
        ),
        "long_path": call("experiments.jones_fdc:long_path", **c["long_path"]),
        "opposite_halves": call(
            "experiments.jones_fdc:opposite_halves", spec=single("opposite_halves", listed=True)
        ),
        "top_points": call("experiments.jones_fdc:top_points", spec=top, share=c["top_points"]["share"]),
        "cliffs": call("experiments.jones_fdc:cliffs", spec=top),
        "ga": call(
            "experiments.jones_ga:success",
            experiments=entries("ga_experiments", for_ga=True),
            ga=c["ga"],
            scale=c["ga_scale"],
            seed=seed,
        ),
    }
    for bits, block in c["wilcoxon"]["roads"]:
        checked(config, "jones.wilcoxon.roads", f"royal-road:bits={bits},block={block},function=2")
        calls[f"wilcoxon/{bits}-{block}"] = call(
            "experiments.jones_wilcoxon:wilcoxon",
            bits=bits,
            block=block,
            computations=c["wilcoxon"]["computations"],
            repeats=c["repeats"],
            samples=c["protocol"]["samples"],
            seed=seed,
        )
    for group, problems in figure1(config).items():
        calls[f"fdc/{group}"] = call(
            "experiments.jones_fdc:repeated_fdc", group=group, problems=problems, **sampling
        )
        if random := {label: e for label, e in problems.items() if parse(e["problem"])[0] in RANDOM}:
            calls[f"instances/{group}"] = call("experiments.instances:draw", problems=random, seed=seed)
    return {f"jones/{name}": made for name, made in calls.items()}


def koljonen(config: Config, meta_targets: int | None = None) -> dict[str, Call]:
    """`meta_targets` limits the meta-GA to that many, on far fewer shards: each costs a second to start."""
    c, seed = config["koljonen"], config["seed"]
    bits, meta, ga = c["bits"], c["meta"], c["ga"]
    with at("koljonen.ga"):
        EliteGA(**ga)
    with at("koljonen.meta.ga"):
        MetaGA(**meta["ga"])
    for key, width, targets in (
        ("landscapes", bits, c["landscapes"].values()),
        ("distributions", bits, c["distributions"]),
        ("sweep.targets", c["sweep"]["bits"], c["sweep"]["targets"]),
    ):
        require(max(targets) < 2**width, f"koljonen.{key}: {max(targets)} is not a target of {width} bits")

    usual = min(meta["targets"] or 2**bits, 2**bits)
    count = min(meta_targets or usual, usual)
    shards = max(1, min(meta["shards"] * count**2 // usual**2, 2 * count))
    sweep_ga = {key: value for key, value in ga.items() if key not in ("elite", "offspring")}
    calls = {
        "figure1": call("experiments.koljonen_fdc:landscapes", bits=bits, targets=c["landscapes"]),
        "target_fdc": call("experiments.koljonen_fdc:every_target", bits=bits),
        "distributions": call(
            "experiments.koljonen_fdc:distributions",
            bits=bits,
            targets=c["distributions"],
            false_friend_fitness=c["false_friend_fitness"],
        ),
        "runs": call(
            "experiments.koljonen_ga:every_target",
            **{k: c[k] for k in ("bits", "ga", "runs", "repetitions", "repeats")},
            seed=seed,
        ),
        "sweep": call("experiments.koljonen_ga:sweep", **c["sweep"], ga=sweep_ga, seed=seed),
    }
    for shard in range(shards):
        calls[f"meta/{shard + 1}-of-{shards}"] = call(
            "experiments.koljonen_ga:meta_shard",
            bits=bits,
            targets=count,
            meta=meta["ga"],
            ga=sweep_ga,
            repetitions=c["repetitions"],
            repeats=meta["repeats"],
            seed=seed,
            shard=shard,
            shards=shards,
        )
    return {f"koljonen/{name}": made for name, made in calls.items()}


def extensions(config: Config) -> dict[str, Call]:
    c, seed = config["extensions"], config["seed"]
    prediction, measures, elite, generational = (
        c["prediction"],
        c["measures"],
        config["koljonen"]["ga"],
        config["jones"]["ga"],
    )
    sizes = {key: prediction[key] for key in ("population", "generations")}
    with at("extensions.prediction"):
        GenerationalGA(**sizes)
    families = {
        name: [
            checked(config, f"extensions.measures.{kind}.{name}", spec, listed=True, for_ga=True)
            for spec in specs
        ]
        for kind in ("development", "held_out")
        for name, specs in measures[kind].items()
    }
    for name, specs in families.items():
        require(
            all({"target", "seed"} & set(parse(s)[1]) for s in specs),
            f"extensions.measures: {name} has no target or seed to vary",
        )
    members = {"families": families, "count": measures["instances"], "seed": seed}
    calls = {
        "runs": call(
            "experiments.prediction:both_gas",
            figure1={
                label: {"problem": e["problem"]}
                for group in figure1(config).values()
                for label, e in group.items()
            },
            matched={
                spec: checked(config, "extensions.prediction.matched", spec, for_ga=True)
                for bits in prediction["matched_bits"]
                for spec in (with_setting(name, "bits", bits) for name in prediction["matched"])
            },
            elite=elite,
            generational=generational | sizes,
            runs=prediction["runs"],
            seed=seed,
        ),
        "ridge": call("experiments.prediction:climb_ridge", bits=16, runs=5 * prediction["runs"], seed=seed),
        "candidates": call("experiments.candidates:values", **members),
        "family_costs": call(
            "experiments.family_costs:costs",
            **members,
            gas={"elite": elite, "generational": generational},
            runs=measures["runs"],
        ),
    }
    for bits in c["translation"]["bits"]:
        calls[f"codings/{bits}"] = call(
            "experiments.codings:every_target", bits=bits, ga=elite, runs=c["translation"]["runs"], seed=seed
        )
    return {f"extensions/{name}": made for name, made in calls.items()}
