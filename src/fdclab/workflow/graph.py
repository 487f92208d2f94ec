"""Every experiment that a config asks for, by the path of its table in the results folder."""

from collections.abc import Mapping
from typing import Any

from fdclab.ga.algorithms import algorithm
from fdclab.ga.meta import MetaGA
from fdclab.studies import definition
from fdclab.workflow import plan, settings
from fdclab.workflow.plan import Call

# The tables that claims are judged on. Some are split over several jobs, in a folder of that name.
EVIDENCE = [
    *(
        f"jones/{name}"
        for name in (
            "fdc",
            "copies",
            "variance",
            "long_path",
            "opposite_halves",
            "top_points",
            "cliffs",
            "wilcoxon",
            "ga",
        )
    ),
    *(f"koljonen/{name}" for name in ("target_fdc", "distributions", "runs", "sweep", "meta")),
]


def _under(calls: Mapping[str, Call], table: str) -> dict[str, Call]:
    return {name: call for name, call in calls.items() if name == table or name.startswith(f"{table}/")}


class Graph:
    def __init__(self, changes: Mapping[str, Any]) -> None:
        self.config = config = settings.complete(changes)
        self.folder = f"/{config['name']}" if config["name"] else ""
        self.calls = plan.jones(config) | plan.koljonen(config) | plan.extensions(config)
        self.evidence = {table.partition("/")[2]: self.parts(table) for table in EVIDENCE}
        self.readings: dict[str, dict[str, Any]] = {}
        self.reading_evidence: dict[str, list[str]] = {}
        for name in config["sensitivity"]["readings"]:
            with settings.at(f"sensitivity.readings.{name}"):
                self._add_reading(name)
        self.studies: dict[str, dict[str, Any]] = {}
        for name, written in config["studies"].items():
            with settings.at(f"studies.{name}"):
                self._add_study(name, written)

    def parts(self, table: str) -> list[str]:
        return list(_under(self.calls, table))

    def _add_reading(self, name: str) -> None:
        """A reading runs again only the experiments whose settings it changes."""
        config, prefix = settings.reading(self.config, name), f"sensitivity/{name}/"
        calls = plan.jones(config) | plan.koljonen(config)
        if _under(calls, "koljonen/meta") != _under(self.calls, "koljonen/meta"):
            calls = plan.jones(config) | plan.koljonen(config, config["sensitivity"]["meta_targets"])
        changed = {table for table, call in calls.items() if call != self.calls.get(table)}
        self.calls |= {prefix + table: call for table, call in calls.items()}
        for table in EVIDENCE:
            if (parts := _under(calls, table)) != _under(self.calls, table):
                self.reading_evidence[f"{name}/{table.partition('/')[2]}"] = [
                    prefix * (part in changed) + part for part in parts
                ]
        change = "; ".join(
            f"{key} = {value}" for key, value in config["sensitivity"]["readings"][name].items()
        )
        self.readings[name] = {
            "change": change,
            "fits": config["koljonen"]["fits"] | {"seed": config["seed"]},
        }

    def _add_study(self, name: str, written: dict[str, Any]) -> None:
        self.studies[name] = study = definition.resolve(written, self.config["seed"])
        with settings.at("ga"):
            search = algorithm(study["algorithm"], study["ga"])
        with settings.at("meta"):
            MetaGA(**study["meta"])
        search.require_within_limits(study["runs"])
        for table in study["tables"]:
            read = {key: study[key] for key in ("members", "seed", "files", *definition.READS[table])}
            function = "correlations" if table == "fdc" else table
            self.calls[f"studies/{name}/{table}"] = plan.call(f"studies.experiments:{function}", study=read)
