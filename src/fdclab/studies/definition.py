"""From a study as written in a config to the settings that its experiments take."""

from pathlib import Path
from typing import Any

from fdclab.errors import require
from fdclab.problems.catalogue import problem
from fdclab.sources.spec import FUNCTION, file_of, with_setting
from fdclab.workflow.fingerprint import of_file, of_script

MAX_MEMBERS = 10_000
DEFAULTS: dict[str, Any] = {
    "experiments": ["fdc", "ga"],
    "method": "pearson",
    "samples": None,
    "algorithm": "elite",
    "ga": {},
    "runs": 1000,
    "repetitions": 3,
    "degree": 3,
    "sizes": [2, 4, 8, 16, 32, 64, 128],
    "meta": {},
    "last": 10,
    "depends": [],
}

# The settings that each table reads, besides the members and the seed.
READS = {
    "fdc": ["method", "samples", "parameter"],
    "scatter": ["method", "samples"],
    "ga": ["algorithm", "ga", "runs", "repetitions", "degree"],
    "sweep": ["ga", "sizes", "runs"],
    "meta": ["ga", "meta", "repetitions", "degree", "last"],
    "coding": ["algorithm", "ga", "runs", "method"],
}


def _entry(source: str | dict[str, Any]) -> dict[str, Any]:
    entry = {"source": source} if isinstance(source, str) else source
    return {"label": entry["source"]} | entry


def _members(study: dict[str, Any]) -> list[dict[str, Any]]:
    require(("sources" in study) != ("family" in study), "give either sources, or a family and what to vary")
    require(("vary" in study) == ("family" in study), "family and vary go together")
    if "sources" in study:
        return list(map(_entry, study["sources"]))
    family, vary = _entry(study["family"]), study["vary"]
    require(
        ("values" in vary) != ("from" in vary and "to" in vary), "vary needs either values, or from and to"
    )
    require(
        FUNCTION.fullmatch(family["source"]) or not file_of(family["source"]),
        "a table has no parameter to vary",
    )
    values = vary["values"] if "values" in vary else range(vary["from"], vary["to"] + 1, vary.get("step", 1))
    require(values and not values[MAX_MEMBERS:], f"vary must give from 1 to {MAX_MEMBERS:,} values")
    key = vary["parameter"]
    return [
        family | {"source": with_setting(family["source"], key, v), "label": f"{key}={v}", "value": v}
        for v in values
    ]


def _digest(path: Path) -> str:
    require(path.is_file(), f"{path}: no such file")
    return of_script(path) if path.suffix == ".py" else of_file(path)


def resolve(written: dict[str, Any], seed: int) -> dict[str, Any]:
    """`files` holds a digest of all that the sources read, so that an edit reruns this study alone."""
    study = DEFAULTS | written
    members = _members(study)
    labels = [member["label"] for member in members]
    require(len(set(labels)) == len(labels), "two sources have the same label; give each its own")
    tuned = {"sweep", "meta"} & set(study["experiments"])
    require(
        study["algorithm"] == "elite" or not tuned,
        f"{' and '.join(sorted(tuned))} can run only with algorithm: elite",
    )
    files = set(map(Path, study["depends"]))
    for member in members:
        if path := file_of(member["source"]):
            files.add(path)
        else:
            problem(member["source"])
    return study | {
        "members": members,
        "seed": seed,
        "parameter": study.get("vary", {}).get("parameter"),
        "tables": [name for name in READS if name in ("fdc", "scatter", *study["experiments"])],
        "files": {str(path): _digest(path) for path in sorted(files)},
    }
