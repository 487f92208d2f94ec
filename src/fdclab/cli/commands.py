"""What the subcommands do. Each takes the options that were given, and returns the text to print."""

import json as json_format
import math
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fdclab.core.problem import Problem
from fdclab.errors import require, require_choice
from fdclab.io.sources import Source
from fdclab.landscape import correlation
from fdclab.landscape.cautions import cautions
from fdclab.problems.catalogue import describe
from fdclab.search.base import RUNS, Search, require_within_limits


def problems(name: str | None = None) -> str:
    manual = {entry["name"]: entry for entry in describe()}
    if name:
        require_choice("problem", name, manual)
    paragraphs = []
    for entry in [manual[name]] if name else manual.values():
        lines = [entry["summary"], *[entry["definition"]] * bool(name), f"Source: {entry['source']}"]
        body = "\n".join(textwrap.indent(textwrap.fill(line, 96), "    ") for line in lines)
        paragraphs.append(f"{entry['name']}  {entry['parameters']}".strip() + f"\n{body}")
    return "\n\n".join(paragraphs)


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """A user's function may print, and so may the programs that it starts."""
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)


def _source(options: dict[str, Any]) -> Source:
    return Source(**{name: options.pop(name) for name in Source.model_fields if name in options})


def _report(
    source: Source,
    problem: Problem,
    values: dict[str, Any],
    lines: dict[str, str],
    warnings: list[str],
    json: bool,
) -> str:
    if json:
        values = {key: None if isinstance(v, float) and math.isnan(v) else v for key, v in values.items()}
        more = {**problem.counts, "notes": problem.notes, "warnings": warnings}
        return json_format.dumps({"source": source.source} | values | more)
    rows = [*lines.items(), *(("note", n) for n in problem.notes), *(("warning", w) for w in warnings)]
    title = f"{source.source}{' in Gray code' * (source.coding == 'gray')}, m{'in' if problem.minimize else 'ax'}imised"
    return "\n".join([title, *(f"  {key:<12}{text}" for key, text in rows)])


def _plot(result: correlation.FDC, path: str, title: str | None) -> None:
    from matplotlib.figure import Figure

    from fdclab.plotting import plot, save

    figure = Figure(layout="constrained")
    plot(result, figure.subplots(), title)
    save(figure, path)


def fdc(json: bool = False, plot: str | None = None, title: str | None = None, **options: Any) -> str:
    require(plot or title is None, "--title goes with --plot")
    if plot:
        require(Path(plot).suffix.lower() in (".png", ".pdf", ".svg"), f"--plot {plot}: end it in .png, .pdf or .svg")
        require(Path(plot).parent.is_dir(), f"--plot {plot}: there is no such folder")
    source = _source(options)
    with _output_to_stderr():
        result = correlation.fdc(source.open(), **options)
        values, warnings = result.summary(), cautions(result)
    fitness = result.distribution.fitness
    constant = (result.exact or result.to_best_seen) and fitness.min() == fitness.max() == result.best
    require(result.local_optima or not constant, f"{source.source}: fitness is constant, so r is undefined")
    if plot:
        _plot(result, plot, title)
    interval = "exact" if result.exact else f"95% interval {result.low:+.4f} to {result.high:+.4f}"
    lines = {"r": "undefined" if math.isnan(result.r) else f"{result.r:+.4f} ({result.method}, {interval})"}
    if not (result.exact or math.isnan(result.exact_r)):
        lines["exact r"] = f"{result.exact_r:+.4f} over the whole space"
    if result.difficulty:
        lines["difficulty"] = result.difficulty
    lines["points"] = f"{result.points:,}{' local optima' * result.local_optima}"
    if not (result.reference or result.to_best_seen):
        lines["optima"] = (
            f"{result.optima:,}" if result.optima < 10**9 else f"2^{math.log2(result.optima):.4g}"
        )
    worth = "" if math.isnan(result.best) else f"{result.best:.12g} at "
    others = f" and {result.optima - 1:,} more" * (1 < result.optima < 10**9)
    lines["reference" if result.reference else "best"] = f"{worth}{result.genotypes[0]}{others}"
    return _report(source, result.problem, values, lines, warnings, json)


def _search(
    search: Search,
    name: str,
    problem: Problem,
    runs: int,
    seed: int,
    target: float | None,
    threads: int | None,
) -> tuple[Problem, dict[str, Any], dict[str, str]]:
    from fdclab.search.performance import performance

    require_within_limits(runs, budget := search.budget_on(problem))
    if target is None and not problem.optima:
        from fdclab.search.survey import surveyed

        problem = surveyed(problem, seed)
    optima, goal = problem.optima, "the target"
    if target is None and optima:
        require(
            optima.count < problem.space.size,
            f"{problem.name}: fitness is constant, so there is nothing to find",
        )
        require(
            not math.isnan(optima.fitness), f"{problem.name}: no row has the given optimum; give --target"
        )
        goal = "the best fitness found" if optima.basis == "found" else "the optimum"
    result = search.run(problem, runs, seed, target, threads)
    v, winner = (
        performance(problem, result, budget, target),
        int((problem.objective.sign * result.best).argmin()),
    )
    v["genotype"] = problem.space.notation.text(result.genomes_of(range(winner, winner + 1))[0])
    v["target"] = optima.fitness if optima and target is None else target
    v["to_best_seen"] = goal == "the best fitness found"
    interval = f" (95% interval {v['evaluations_low']:.1f} to {v['evaluations_high']:.1f})" * (runs > 1)
    lines = {
        "search": f"{name}, runs {runs:,}, budget {budget:,}",
        "to reach": f"{goal}, {v['target']:.12g}",
        "success": f"{v['success']:.1%} (95% interval {v['success_low']:.1%} to {v['success_high']:.1%}); "
        f"random search {v['random_success']:.1%}",
        "evaluations": f"{v['mean_evaluations']:.1f}{interval}; random search {v['random_evaluations']:.1f}",
        "best": f"{v['best']:.12g}; {v['mean_best']:.6g} in the average run",
        "genotype": v["genotype"],
    }
    return problem, v, lines


def _unknown(values: dict[str, Any]) -> list[str]:
    return ["The optimum is unknown, so success means reaching the best fitness found."] * values[
        "to_best_seen"
    ]


def ga(
    algorithm: str,
    json: bool = False,
    runs: int = RUNS,
    seed: int = 1,
    target: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> str:
    from fdclab.search import algorithms

    source, search = _source(options), algorithms.algorithm(algorithm, options)
    with _output_to_stderr():
        problem = source.open().as_problem()
        problem, values, lines = _search(search, f"{algorithm} GA", problem, runs, seed, target, threads)
    return _report(source, problem, {"algorithm": algorithm} | values, lines, _unknown(values), json)


def climb(
    json: bool = False,
    runs: int = RUNS,
    seed: int = 1,
    target: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> str:
    from fdclab.search.climber import HillClimber

    source, climber = _source(options), HillClimber(**options)
    with _output_to_stderr():
        problem, values, lines = _search(climber, "hill climber", source.open(), runs, seed, target, threads)
        ends, sign = climber.local_optima(problem, runs, seed, threads), problem.objective.sign
    known = problem.optima and not math.isnan(problem.optima.fitness)
    goal = problem.optima.fitness if problem.optima and known else values["target"]
    values["basin"] = float((ends.cost <= sign * goal).mean())
    lines["basin"] = f"{values['basin']:.1%} of single climbs reach {goal:.12g}"
    return _report(source, problem, {"algorithm": "climb"} | values, lines, _unknown(values), json)
