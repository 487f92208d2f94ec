"""The command line. Only the subcommand that is named is imported, so `fdclab --help` is instant."""

import argparse
import gc
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn, get_origin

from ...errors import exit_on_input_error

COMMANDS = {
    "fdc": "correlate fitness with distance to the optimum",
    "ga": "run a GA, beside random search",
    "climb": "run a hill climber, beside random search",
    "problems": "list the built-in problems",
    "run": "run the workflow in this directory; arguments go to snakemake",
}
METAVARS = {"optima": "GENOTYPE", "where": "COLUMN=VALUE"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}; see {self.prog} --help\n")


def _add_settings(parser: Parser, title: str, fields: Any, remark: str = "") -> None:
    """An option for each field. Those left out keep the model's default, and the model checks the rest."""
    group = parser.add_argument_group(title, remark)
    for name, field in fields.items():
        how = {"help": field.description, "dest": name}
        if field.annotation is bool:
            how["action"] = "store_true"
        if get_origin(field.annotation) in (list, dict):
            how |= {"action": "append", "metavar": METAVARS.get(name, "COLUMN")}
        group.add_argument("--optimum" if name == "optima" else f"--{name.replace('_', '-')}", **how)


def _add_options(parser: Parser, command: str) -> None:
    """Of `fdc`, `ga` or `climb`."""
    from ... import HillClimber
    from ...search.base import RUNS
    from ..sources import Source

    # So that a point such as -1,2 is a value and not an option, as it is from Python 3.14 on.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    add = parser.add_argument
    fields = dict(Source.model_fields)
    add("source", help=fields.pop("source").description)
    _add_settings(parser, "reading the source", fields)
    add("--json", action="store_true", help="print one JSON object")
    add("--seed", type=int, help="seed of the random streams")

    if command == "fdc":
        add("--effort", type=int, help="most calls of your function in all")
        add("--method", help="pearson, spearman or weighted (pearson)")
        add("--samples", type=int, help="points to draw, where not all are used")
        add("--points", help="random, or local-optima for the ends of climbs (random)")
        add(
            "--distance",
            help="for a table: hamming, euclidean, manhattan or gower; "
            "for permutations: adjacency, position or reinsert",
        )
        add("--reference", metavar="GENOTYPE", help="measure to this genotype, such as a wild type")
        add("--plot", metavar="FILE", help="draw fitness against distance, as .png, .pdf or .svg")
        add("--title", help="the plot's title")
        return

    add(
        "--effort", type=int, help="most calls of your function to find or check the optimum, before the runs"
    )
    add("--runs", type=int, help=f"independent runs ({RUNS})")
    add("--target", type=float, metavar="FITNESS", help="a run succeeds on reaching this fitness")
    add("--threads", type=int, help="cores to use, with the same results (all)")
    if command == "climb":
        _add_settings(parser, "the hill climber", HillClimber.model_fields)
    else:
        from ..algorithms import GAS, EliteGA, GenerationalGA

        add("--algorithm", choices=GAS, default="elite")
        defaults = f"The defaults are {EliteGA()!r} and {GenerationalGA()!r}."
        _add_settings(parser, "the GA", EliteGA.model_fields | GenerationalGA.model_fields, defaults)


def _parse() -> dict[str, Any]:
    parser = Parser(
        prog="fdclab", description="Fitness distance correlation (FDC), and searches to test it on."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, text in COMMANDS.items():
        command = commands.add_parser(name, help=text, argument_default=argparse.SUPPRESS)
        if name == "problems":
            command.add_argument("name", nargs="?", help="show this problem's full definition")
        elif sys.argv[1:2] == [name]:
            _add_options(command, name)
    return vars(parser.parse_args())


def _run_workflow(arguments: list[str]) -> NoReturn:
    """A clone's own workflow if this is one, and otherwise the one that came with the package."""
    package = Path(__file__).parents[2]
    folders = (Path.cwd(), package / "project", package.parents[1])
    workflow = next(folder / "workflow" for folder in folders if (folder / "workflow/replication").is_dir())
    # With -P and a whole path, no file or folder here is mistaken for a module or a profile.
    where = [f"--snakefile={workflow}/Snakefile", f"--workflow-profile={workflow}/profiles/default"]
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *where, *arguments])


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        _run_workflow(sys.argv[2:])
    # Most of a short command is imports, and much of that is the collector or idle BLAS threads.
    gc.set_threshold(500_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        options = _parse()
        with exit_on_input_error(), os.fdopen(os.dup(1), "w") as output:
            from . import commands

            # A user's function may print, and so may the programs that it starts. That goes to stderr.
            os.dup2(2, 1)
            print(getattr(commands, options.pop("command"))(**options), file=output)
    except KeyboardInterrupt:
        os._exit(130)  # the shell's code for Ctrl-C, without waiting for threads
    gc.freeze()  # so that leaving collects nothing
