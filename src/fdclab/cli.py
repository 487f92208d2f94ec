"""The `fdclab` command. Each subcommand imports what it needs, so that `--help` is instant."""

import argparse
import os
import sys
from typing import Any

from fdclab.errors import reported
from fdclab.process import start_lean

GA_SETTINGS: dict[str, dict[str, tuple[type, str]]] = {
    "settings of either GA": {
        "mutation": (float, "chance of flipping each bit (0.01 elite, 0.001 generational)")
    },
    "settings of the elite GA": {
        "elite": (int, "size of the elite (32)"),
        "offspring": (int, "children in a generation (16)"),
        "budget": (int, "most evaluations in a run (800)"),
        "ties": (str, "who stays on a tie: older (default) or newer"),
        "distinct": (bool, "keep equal genomes out of the elite"),
    },
    "settings of the generational GA": {
        "population": (int, "size of the population (50)"),
        "generations": (int, "generations after the first (25)"),
        "crossover": (float, "share of pairs crossed (0.7)"),
        "win_probability": (float, "chance that the fitter wins a tournament (0.75)"),
        "drawing": (str, "how tournaments are drawn: replacement (default) or shuffle"),
        "elitism": (bool, "carry the best genome over"),
    },
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> None:  # type: ignore[override]
        self.exit(2, f"error: {message}; see {self.prog} --help\n")


def _source_options() -> Parser:
    parser = Parser(add_help=False)
    parser.add_argument(
        "source", help="a built-in problem such as srd:bits=8,target=127, a table file, or file.py:name"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--minimize", action="store_true", help="lower fitness is better")
    parser.add_argument(
        "--optimum", action="append", default=[], metavar="GENOTYPE", help="an optimum; repeat for more"
    )
    parser.add_argument("--seed", type=int, default=1, help="seed of the random streams (1)")
    function = parser.add_argument_group("for a function")
    function.add_argument("--bits", type=int, help="length of the bit string")
    function.add_argument(
        "--vectorized", action="store_true", help="it takes a matrix with a genotype in each row"
    )
    table = parser.add_argument_group("for a table, where it is ambiguous")
    table.add_argument(
        "--genotype",
        action="append",
        default=[],
        metavar="COLUMN",
        help="the sequence column; repeat for loci",
    )
    table.add_argument("--fitness", metavar="COLUMN", help="the fitness column")
    table.add_argument("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,")
    table.add_argument("--sheet", help="the sheet of a workbook")
    return parser


def _parser() -> Parser:
    parser = Parser(
        prog="fdclab", description="Fitness distance correlation (FDC), and genetic algorithms to test it on."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="run the workflow in this directory; arguments go to snakemake")
    problems = commands.add_parser("problems", help="list the built-in problems")
    problems.add_argument("name", nargs="?", help="show this problem's full definition")

    fdc = commands.add_parser(
        "fdc", parents=[_source_options()], help="correlate fitness with distance to the optimum"
    )
    fdc.add_argument("--method", choices=["pearson", "spearman", "weighted"], default="pearson")
    fdc.add_argument(
        "--samples",
        type=int,
        metavar="N",
        help="points to draw (all of a table or of 2^12 points, else 4000)",
    )
    fdc.add_argument("--plot", metavar="FILE", help="draw fitness against distance, as .png, .pdf or .svg")

    ga = commands.add_parser("ga", parents=[_source_options()], help="run a GA, beside random search")
    ga.add_argument("--algorithm", choices=["elite", "generational"], default="elite")
    ga.add_argument("--runs", type=int, default=1000, metavar="N", help="independent runs (1000)")
    for title, settings in GA_SETTINGS.items():
        group = ga.add_argument_group(title)
        for name, (kind, text) in settings.items():
            how: dict[str, Any] = {"action": "store_true"} if kind is bool else {"type": kind}
            group.add_argument(f"--{name.replace('_', '-')}", default=argparse.SUPPRESS, help=text, **how)
    return parser


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        from fdclab.workflow import PROJECT

        os.execv(
            sys.executable,
            [
                sys.executable,
                "-m",
                "snakemake",
                "--snakefile",
                f"{PROJECT}/workflow/Snakefile",
                *sys.argv[2:],
            ],
        )
    options = _parser().parse_args()
    options.settings = {
        name: getattr(options, name) for group in GA_SETTINGS.values() for name in group if name in options
    }
    start_lean()
    try:
        with reported():
            from fdclab import commands

            print(getattr(commands, options.command)(options))
    except KeyboardInterrupt:
        sys.exit(130)
