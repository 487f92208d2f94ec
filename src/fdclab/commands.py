"""What the subcommands of `fdclab` do. Each returns the text to print."""

import json
import math
import os
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fdclab.errors import require, require_choice
from fdclab.landscape import correlation
from fdclab.landscape.cautions import cautions
from fdclab.landscape.measured import Measured
from fdclab.problems.base import Problem
from fdclab.problems.catalogue import describe
from fdclab.sources.load import for_ga, load


def problems(options: Namespace) -> str:
    manual = {entry["name"]: entry for entry in describe()}
    if options.name:
        require_choice("problem", options.name, manual)
    paragraphs = []
    for entry in [manual[options.name]] if options.name else manual.values():
        lines = [entry["summary"], *[entry["definition"]] * bool(options.name), f"Source: {entry['source']}"]
        body = "\n".join(
            textwrap.fill(line, 100, initial_indent="    ", subsequent_indent="    ") for line in lines
        )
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


def _source(options: Namespace) -> Problem | Measured:
    table = {name: getattr(options, name) for name in ("genotype", "fitness", "decimal", "sheet")}
    return load(options.source, options.minimize, options.optimum, options.bits, options.vectorized, **table)


def _report(
    options: Namespace,
    source: Problem | Measured,
    values: dict[str, Any],
    lines: dict[str, str],
    warnings: list[str],
) -> str:
    notes = source.notes() if isinstance(source, Measured) else []
    if options.json:
        values = {
            key: None if isinstance(value, float) and math.isnan(value) else value
            for key, value in values.items()
        }
        rows = (
            {"left_out": source.left_out, "repeated": source.repeated} if isinstance(source, Measured) else {}
        )
        return json.dumps({"source": options.source} | values | rows | {"notes": notes, "warnings": warnings})
    table = [
        *lines.items(),
        *(("note", note) for note in notes),
        *(("warning", warning) for warning in warnings),
    ]
    return "\n".join(
        [
            f"{options.source}, {'minimised' if source.minimize else 'maximised'}",
            *(f"  {key:<12}{text}" for key, text in table),
        ]
    )


def _plot(result: correlation.FDC, label: str, path: Path) -> None:
    from fdclab.experiments.frequencies import frequencies
    from fdclab.figures.studies import scatter
    from fdclab.figures.style import save
    from fdclab.workflow.files import replacing

    with replacing(path) as partial:
        save(scatter(frequencies(result, most=20_000).assign(label=label)), partial, path.suffix[1:].lower())


def fdc(options: Namespace) -> str:
    if options.plot:
        require(
            Path(options.plot).suffix.lower() in (".png", ".pdf", ".svg"),
            f"--plot {options.plot}: end it in .png, .pdf or .svg",
        )
        require(Path(options.plot).parent.is_dir(), f"--plot {options.plot}: there is no such folder")
    with _output_to_stderr():
        source = _source(options)
        result = correlation.fdc(source, options.method, options.samples, options.seed)
        values, warnings = result.summary(), cautions(result)
    constant = result.distribution.fitness.min() == result.distribution.fitness.max()
    require(
        not (constant and (result.exact or result.distribution.to_best_seen)),
        f"{options.source}: fitness is constant, so r is undefined",
    )
    if options.plot:
        _plot(result, options.source, Path(options.plot))
    interval = "exact" if result.exact else f"95% interval {result.low:+.4f} to {result.high:+.4f}"
    lines = {"r": "undefined" if math.isnan(result.r) else f"{result.r:+.4f} ({result.method}, {interval})"}
    if not (result.exact or math.isnan(result.exact_r)):
        lines["exact r"] = f"{result.exact_r:+.4f} over the whole space"
    optima = f"{result.optima:,}" if result.optima < 10**9 else f"2^{math.log2(result.optima):.4g}"
    return _report(
        options,
        source,
        values,
        lines | {"difficulty": result.difficulty, "points": f"{result.points:,}", "optima": optima},
        warnings,
    )


def ga(options: Namespace) -> str:
    from fdclab.experiments.performance import performance
    from fdclab.ga.algorithms import algorithm

    search = algorithm(options.algorithm, options.settings)
    with _output_to_stderr():
        source = _source(options)
        problem = for_ga(source)
        require(
            problem.optima != problem.size,
            f"{options.source}: fitness is constant, so there is nothing to search for",
        )
        v = performance(search, problem, options.runs, options.seed)
    lines = {"GA": f"{options.algorithm}, runs {v['runs']:,}, budget {v['budget']:,}"}
    if problem.goal is not None:
        lines["success"] = (
            f"{v['success']:.1%} (95% interval {v['success_low']:.1%} to {v['success_high']:.1%}); "
            f"random search {v['random_success']:.1%}"
        )
        interval = (
            f" (95% interval {v['evaluations_low']:.1f} to {v['evaluations_high']:.1f})"
            if v["runs"] > 1
            else ""
        )
        lines["evaluations"] = (
            f"{v['mean_evaluations']:.1f}{interval}; random search {v['random_evaluations']:.1f}"
        )
    lines["best"] = f"{v['best']:.6g}; {v['mean_best']:.6g} in the average run"
    warnings = ["The optimum is unknown, so no run counts as a success. Give it with --optimum."] * (
        problem.goal is None
    )
    return _report(options, source, {"algorithm": options.algorithm} | v, lines, warnings)
