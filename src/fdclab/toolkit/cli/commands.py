"""What the subcommands do. Each takes the options that were given, and returns the text to print."""

import math
import textwrap
from json import dumps
from pathlib import Path
from typing import Any

from ... import HillClimber
from ...core.problem import Problem, require_bit_strings
from ...errors import require, require_choice
from ...landscape import correlation
from ...problems.catalogue import as_pairs, describe, every_built_in
from ...progress import thread_count
from ...search.base import RUNS, require_within_limits
from ..cautions import cautions
from ..optima import require_repeatable, with_optima
from ..sources import Source

QUICKLY_LISTED = 2**20  # points, in about a second
COUNTABLE = 10**9  # more optima than this are given as a power of two
WIDTH = 100  # of wrapped text
UNKNOWN_OPTIMUM = "The optimum is unknown, so success means reaching the best fitness found."


def problems(name: str | None = None) -> str:
    if name:
        require_choice("problem", name, sorted(every_built_in()))
    paragraphs = []
    for entry in describe([name] if name else None):
        lines = [f"{entry['name']}  {entry['parameters']}".strip()]
        for text in (entry["summary"], entry["definition"] if name else "", f"Source: {entry['source']}"):
            lines += textwrap.wrap(text, WIDTH, initial_indent="    ", subsequent_indent="    ")
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)


def _source(options: dict[str, Any]) -> Source:
    """Take its options out of all that were given."""
    options["where"] = as_pairs(options.get("where", []))
    source = Source(**{name: options.pop(name) for name in options.keys() & Source.model_fields})
    require(source.coding == "gray" or not source.field, "--field goes with --coding gray")
    return source


def _exactly(fitness: float) -> str:
    """Every digit that matters, so that --target can take it back."""
    return repr(float(fitness)).removesuffix(".0")


def _report(
    source: Source, problem: Problem, values: dict[str, Any], lines: dict[str, Any], json: bool
) -> str:
    """A line that has no text is left out."""
    if json:
        values = {key: None if isinstance(v, float) and math.isnan(v) else v for key, v in values.items()}
        return dumps({"source": source.source, **values, **problem.counts, "notes": problem.notes})
    coding = " in Gray code" if source.coding == "gray" else ""
    rows = [f"{source.source}{coding}, {'minimised' if problem.minimize else 'maximised'}"]
    rows += [f"  {key:<12}{text}" for key, text in lines.items() if text]
    rows += [f"  note        {note}" for note in problem.notes]
    rows += [f"  warning     {warning}" for warning in values["warnings"]]
    return "\n".join(rows)


def _fdc_lines(result: correlation.FDC) -> dict[str, Any]:
    how = result.method
    if result.exact:
        how += ", exact"
    elif not math.isnan(result.low):
        how += f", 95% interval {result.low:+.4f} to {result.high:+.4f}"
    countable = result.optima < COUNTABLE
    optima = f"{result.optima:,}" if countable else f"2^{math.log2(result.optima):.4g}"
    worth = "" if math.isnan(result.best) else f"{_exactly(result.best)} at "
    others = f" and {result.optima - 1:,} more" if result.optima > 1 and countable else ""
    return {
        "r": "undefined" if math.isnan(result.r) else f"{result.r:+.4f} ({how})",
        "exact r": not (result.exact or math.isnan(result.exact_r))
        and f"{result.exact_r:+.4f} over the whole space",
        "difficulty": result.difficulty,
        "distance": result.distance,
        "points": f"{result.points:,} local optima" if result.local_optima else f"{result.points:,}",
        "optima": not (result.reference or result.to_best_seen) and optima,
        "reference" if result.reference else "best": f"{worth}{result.genotypes[0]}{others}",
        "evaluations": result.evaluations is not None and f"{result.evaluations:,}",
    }


def fdc(json: bool = False, plot: str | None = None, title: str | None = None, **options: Any) -> str:
    require(plot or title is None, "--title goes with --plot")
    if plot:
        kinds = (".png", ".pdf", ".svg")
        require(Path(plot).suffix.lower() in kinds, f"--plot {plot}: end it in .png, .pdf or .svg")
        require(Path(plot).parent.is_dir(), f"--plot {plot}: there is no such folder")
    source = _source(options)
    result = correlation.fdc(source.read(), **options)
    if (result.exact or result.to_best_seen) and not result.local_optima:
        require(
            (result.distribution.fitness != result.best).any(),
            f"{source.source}: fitness is constant over the points evaluated, so r is undefined",
        )
    if plot:
        from matplotlib.figure import Figure

        from ... import plotting

        figure = Figure(layout="constrained")
        plotting.plot(result, figure.subplots(), title)
        plotting.save(figure, plot)
    values = result.summary() | {"warnings": cautions(result)}
    return _report(source, result.problem, values, _fdc_lines(result), json)


def _search_lines(problem: Problem, values: dict[str, Any]) -> dict[str, str]:
    name = "hill climber" if values["algorithm"] == "climb" else f"{values['algorithm']} GA"
    goal = "the optimum" if problem.optima and problem.optima.fitness == values["target"] else "the target"
    if values["to_best_seen"]:
        goal = "the best fitness found"
    interval = f" (95% interval {values['evaluations_low']:.1f} to {values['evaluations_high']:.1f})"
    return {
        "search": f"{name}, runs {values['runs']:,}, budget {values['budget']:,}",
        "to reach": f"{goal}, {_exactly(values['target'])}",
        "success": f"{values['success']:.1%} (95% interval {values['success_low']:.1%} to "
        f"{values['success_high']:.1%}); random search {values['random_success']:.1%}",
        "evaluations": f"{values['mean_evaluations']:.1f}{interval if values['runs'] > 1 else ''}; "
        f"random search {values['random_evaluations']:.1f}",
        "best": f"{_exactly(values['best'])}; {values['mean_best']:.6g} in the average run",
        "genotype": values["genotype"],
    }


def _search(
    algorithm: str = "climb",
    runs: int = RUNS,
    seed: int = 1,
    target: float | None = None,
    threads: int | None = None,
    effort: int | None = None,
    json: bool = False,
    **options: Any,
) -> str:
    """`fdclab ga`, which names its algorithm, and `fdclab climb`."""
    from ... import hit_chance
    from .. import algorithms
    from ..performance import performance

    source = _source(options)
    searcher = HillClimber(**options) if algorithm == "climb" else algorithms.algorithm(algorithm, options)
    problem = source.read()
    unlisted = problem.objective  # which counts a function's calls

    # Every option is checked before the first call of a user's function.
    if algorithm != "climb":
        require_bit_strings(problem)
    budget = searcher.budget_on(problem)
    require_within_limits(runs, budget, target)
    threads = thread_count(threads)

    problem = with_optima(problem, seed, effort, later=runs * budget, search=target is None)
    sought = problem.optima if target is None else None
    if sought:
        require(
            sought.count < problem.space.size,
            f"{problem.name}: fitness is constant, so there is nothing to find",
        )
        require(math.isfinite(sought.fitness), f"{problem.name}: no row has the given optimum; give --target")
    result = searcher.run(problem, runs, seed, target, threads)
    winner = int((problem.objective.sign * result.best).argmin())
    genomes = result.genomes_of(range(winner, winner + 1))
    require_repeatable(problem, genomes, result.best[[winner]], result.best)

    to_best_seen = bool(sought and sought.certainty == "found")
    values = performance(problem, result, budget, target)
    values |= {
        "algorithm": algorithm,
        "genotype": problem.space.notation.text(genomes[0]),
        "target": sought.fitness if sought else target,
        "to_best_seen": to_best_seen,
        "warnings": [UNKNOWN_OPTIMUM] if to_best_seen else [],
    }
    lines = _search_lines(problem, values)
    if isinstance(searcher, HillClimber):
        # The basin is the optimum's, and the target's only where no optimum is known.
        optima = problem.optima
        is_known = optima and optima.certainty != "found" and math.isfinite(optima.fitness)
        reached = optima.fitness if optima and is_known else values["target"]
        ends = searcher.local_optima(problem, runs, seed, threads)
        values["basin"] = (ends.cost <= problem.goal(None if is_known else target)).mean()
        lines["basin"] = f"{values['basin']:.1%} of single climbs reach {_exactly(reached)}"
    elif sought and problem.space.size <= QUICKLY_LISTED and problem.objective.calls is None:
        values["hit_chance"] = hit_chance(problem, searcher)
        at_random = values["random_success"] / values["random_evaluations"]
        lines["hit chance"] = (
            f"{values['hit_chance']:.3g} that a child is an optimum; random search {at_random:.3g}"
        )
    else:
        values["hit_chance"] = None
    values["calls"] = unlisted.calls
    if unlisted.calls:
        lines["calls"] = f"{unlisted.calls:,} of the function"
    return _report(source, problem, values, lines, json)


ga = climb = _search
