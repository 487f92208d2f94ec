import json

import yaml

from fdclab.errors import reported
from fdclab.workflow import PROJECT, environment, fingerprint, provenance, settings
from fdclab.workflow.graph import Graph
from fdclab.workflow.plan import call

with reported():
    GRAPH = Graph(config)

SETTINGS = GRAPH.config
RESULTS = f"results{GRAPH.folder}"
LOGS = f"logs{GRAPH.folder}"
CLAIMS = str(PROJECT / "config/claims.yaml")
CAPTIONS = yaml.safe_load((PROJECT / "paper/captions.yaml").read_bytes())
LIGHT = {"mem_mb": 600, "runtime": 10}
RUN = "python -m fdclab.workflow {params.runner} {params.call:q} {params.files:q} 2> {log:q} || (tail -n 30 {log:q} >&2; exit 1)"

environment.put_interpreter_first()
MEMORY = environment.memory_marker()


wildcard_constraints:
    reading="(?:sensitivity/[^/]+/)?",
    part="[^/]+",
    study="[^/]+",


def result(*names, suffix="csv"):
    """The path of one table, or a list of several."""
    paths = [f"{RESULTS}/{name}.{suffix}" for name in names]
    return paths[0] if len(paths) == 1 else paths


def needs(*others, **files):
    """A job's input. Named files are read and passed to its function; it opens any others for itself."""
    return {"others": [MEMORY, *others], **files}


def describe_files(wildcards, input, output):
    inputs = {name: paths for name, paths in input.items() if name != "others" and paths}
    return json.dumps({"input": inputs, "output": dict(output.items())})


def job(made, program="compute", uses=(), **more):
    """A job's params. `made` is a library call, or the name of an experiment's table with its wildcards."""

    def find(wildcards):
        return (
            GRAPH.calls[made.format(**wildcards)]
            if isinstance(made, str)
            else made(wildcards) if callable(made) else made
        )

    runner = f"fdclab.workflow.{program}"
    return {
        "runner": runner,
        "call": lambda wildcards: json.dumps(find(wildcards)._asdict() | more),
        "code": lambda wildcards: fingerprint.of_modules(
            runner, *uses, find(wildcards).function.partition(":")[0]
        ),
        "files": describe_files,
    }


def drawing(made):
    return job(made, "draw", label=SETTINGS["label"])


def instances_of(wildcards):
    name = f"{wildcards.reading}jones/instances/{wildcards.part}"
    return result(name, suffix="npz") if name in GRAPH.calls else []


def study_files(wildcards):
    files = {}
    for table in GRAPH.studies[wildcards.study]["tables"]:
        name = f"studies/{wildcards.study}/{table}"
        files |= {table: result(name), f"{table}_png": result(name, suffix="png")}
    return files


def study_correlations(wildcards):
    return result(f"studies/{wildcards.study}/fdc") if wildcards.part in ("ga", "meta") else []


def with_default_config(files, updating=False):
    """The files, unless the config is not the reference's: that is said before anything is built."""

    def checked(wildcards):
        with reported():
            settings.require_default(SETTINGS, updating)
        return files

    return checked
