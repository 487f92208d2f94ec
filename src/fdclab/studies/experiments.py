"""A study's tables. Each function takes the study's settings, and returns the table behind one figure."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from fdclab.analysis.fits import spread, with_fit
from fdclab.analysis.koljonen import meta_summary
from fdclab.errors import InputError, require
from fdclab.experiments import costs
from fdclab.experiments.codings import both_codings
from fdclab.experiments.families import Instance
from fdclab.experiments.frequencies import frequencies
from fdclab.ga.algorithms import algorithm
from fdclab.ga.elite import EliteGA
from fdclab.ga.meta import MetaGA
from fdclab.ga.random_search import random_search
from fdclab.landscape.cautions import cautions
from fdclab.landscape.correlation import FDC, fdc
from fdclab.landscape.measured import Measured
from fdclab.problems.base import Problem
from fdclab.progress import progress
from fdclab.sources.load import for_ga, load

Study = dict[str, Any]
PANELS = 12


def _open(member: dict[str, Any]) -> Problem | Measured:
    return load(**{key: value for key, value in member.items() if key not in ("label", "value", "field")})


def _fdc(study: Study, label: str, source: Problem | Measured) -> FDC:
    return fdc(source, study["method"], study["samples"], (study["seed"], "study", label))


def _playable(source: Problem | Measured) -> Problem:
    problem = for_ga(source)
    require(
        problem.goal is not None, f"{problem.name}: a GA's cost needs a known optimum; give it under optima"
    )
    return problem


def _for_ga(study: Study, members: list[dict[str, Any]] | None = None) -> Iterator[Instance]:
    """The members that a GA can be run on. The table of r says why any other is left out."""
    refusals, members = [], members or study["members"]
    for member in members:
        source = _open(member)
        try:
            problem = _playable(source)
        except InputError as refusal:
            refusals.append(refusal)
            continue
        yield {"label": member["label"]}, replace(problem, field=member.get("field", problem.field))
    if len(refusals) == len(members):
        raise InputError(f"{refusals[0]}. For r alone, set experiments: [fdc]")


def _spaced(members: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [members[i] for i in np.unique(np.linspace(0, len(members) - 1, PANELS).round().astype(int))]


def correlations(study: Study) -> pd.DataFrame:
    rows = []
    for member in progress(study["members"], "sources"):
        source = _open(member)
        result = _fdc(study, member["label"], source)
        notes = (source.notes() if isinstance(source, Measured) else []) + cautions(result)
        try:
            _playable(source)
        except InputError as refusal:
            notes.append(f"No GA: {str(refusal).removeprefix(f'{source.name}: ')}.")
        rows.append(
            {"label": member["label"], "value": member.get("value")}
            | result.summary()
            | {"notes": " ".join(notes)}
        )
    return pd.DataFrame(rows).assign(parameter=study["parameter"])


def scatter(study: Study) -> pd.DataFrame:
    return pd.concat(
        frequencies(_fdc(study, member["label"], _open(member)), most=4000).assign(label=member["label"])
        for member in _spaced(study["members"])
    )


def _against_r(study: Study, table: pd.DataFrame, column: str, correlations: pd.DataFrame) -> pd.DataFrame:
    """A fit needs more distinct values of r than it has coefficients."""
    table = spread(table, ["label"], column).merge(correlations[["label", "r", "method"]], on="label")
    defined = table.dropna(subset="r")
    if defined.r.round(9).nunique() <= study["degree"] + 1:
        return table.assign(fit=np.nan, r2=np.nan)
    return table.join(with_fit(defined, "r", "median", study["degree"], "method")[["degree", "fit", "r2"]])


def ga(study: Study, correlations: pd.DataFrame) -> pd.DataFrame:
    search, tables = algorithm(study["algorithm"], study["ga"]), []
    for labels, problem in progress(_for_ga(study), "sources"):
        table = costs.fixed_sizes(
            [(labels, problem)], search, study["runs"], study["seed"], study["repetitions"]
        )
        tables.append(table.assign(random=random_search(problem, search.budget)[1]))
    runs = pd.concat(tables)
    beside = (
        runs.eval("success = solved / runs")
        .groupby("label")
        .agg(success=("success", "mean"), random_search=("random", "first"))
    )
    return _against_r(study, runs, "mean_evaluations", correlations).join(beside, on="label")


def sweep(study: Study) -> pd.DataFrame:
    instances = _for_ga(study, _spaced(study["members"]))
    return costs.population_sweep(
        instances, EliteGA(**study["ga"]), study["sizes"], study["runs"], study["seed"]
    )


def meta(study: Study, correlations: pd.DataFrame) -> pd.DataFrame:
    history = costs.tuned_sizes(
        _for_ga(study), MetaGA(**study["meta"]), EliteGA(**study["ga"]), study["repetitions"], study["seed"]
    )
    tuned = meta_summary(history, study["last"], ["label"])
    return pd.concat(
        _against_r(study, tuned, column, correlations).assign(quantity=column)
        for column in ("mean_fitness", "mean_size")
    )


def coding(study: Study) -> pd.DataFrame:
    return both_codings(
        _for_ga(study),
        algorithm(study["algorithm"], study["ga"]),
        study["runs"],
        study["seed"],
        study["method"],
    )
