"""Between Snakemake and a script's function."""

import gc
import os
import signal
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

from replication import tables

from fdclab import progress
from fdclab.errors import exit_on_input_error, require

TRIGGERS = ("code", "depends")  # params that only tell Snakemake when to run a job again


def _arguments(snakemake: Any) -> dict[str, Any]:
    arguments = {name: tables.read(paths) for name, paths in snakemake.input.items()}
    for name, value in snakemake.params.items():
        if name not in TRIGGERS:
            # A setting comes with its path in the config.
            arguments[name] = value[1] if isinstance(value, tuple) else value
    return arguments


def _require_latest(log: TextIO) -> None:
    """A job can outlive a killed Snakemake. If a later run has made the same job again, it has a new log."""
    is_latest = os.path.samestat(os.fstat(log.fileno()), Path(log.name).stat())
    require(is_latest, "a later run has taken this job over, so its results are discarded")


def run(
    snakemake: Any, function: Callable[..., Any], write: Callable[[Any, Path], None] = tables.write
) -> None:
    """Call `function` with the rule's params and its input files, read, by name. Write what it returns.

    For several outputs, it returns a dictionary with their names.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # end on Ctrl-C without a traceback
    with exit_on_input_error(), Path(snakemake.log[0]).absolute().open("w", buffering=1) as log:
        progress.BAR.update(file=log, disable=False, mininterval=5, position=0)
        # A user's function may change the working directory.
        outputs = [Path(path).absolute() for path in snakemake.output]
        try:
            result = function(**_arguments(snakemake))
            _require_latest(log)
            parts = [result[name] for name in snakemake.output.keys()] if outputs[1:] else [result]  # noqa: SIM118
            for part, path in zip(parts, outputs, strict=False):
                write(part, path)
        except Exception:
            traceback.print_exc(file=log)
            raise
        print(f"\n{time.process_time():.1f} CPU seconds", file=log)
    gc.freeze()  # or the collector walks every module once more on the way out
