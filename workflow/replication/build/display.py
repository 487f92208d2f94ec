"""A build's progress in a few lines. Snakemake's full account still goes to its log file."""

import csv
import logging
import time
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

HIDDEN = {"workflow_started", "run_info", "resources_info"}
CHATTER = ("Assuming unrestricted", "Building DAG", "Using shell")
# Roughly how many ordinary jobs each of these is worth, for the estimate of the time left.
EFFORT = {
    "koljonen_meta_shard": 12,
    "koljonen_runs": 3,
    "jones_ga": 3,
    "control_runs": 14,
    "measures_runs": 12,
}
BAR = "{percentage:3.0f}% |{bar:20}| {elapsed} gone, about {remaining} left{postfix}"
NAMES_WIDTH = 28  # which keeps that line within 80 columns
CLEAR_LINE = "\033[K"
MOST_PAGES = 5


class Display(logging.Filter):
    """Replaces Snakemake's terminal output, except in a dry run or with --verbose or --logger."""

    def __init__(self, workflow: Any) -> None:
        super().__init__()
        self.workflow = workflow
        self.total = 0
        self.done = 0
        self.began = 0.0
        self.interrupted = False
        self.running: dict[int, str] = {}
        if not (workflow.output_settings.dryrun or workflow.output_settings.verbose):
            for handler in logging.getLogger("snakemake.logging").handlers:
                if isinstance(handler, logging.StreamHandler) and handler.name == "DefaultStreamHandler":
                    handler.addFilter(self)
                    self.stream = handler.stream

    def start(self) -> None:
        self.total = sum(_effort(job.name) for job in self.workflow.dag.needrun_jobs())
        self.began = time.monotonic()

    def filter(self, record: Any) -> bool:
        event = getattr(record, "event", None)
        message = str(record.msg)
        if not self.total:
            return event not in HIDDEN and not message.startswith(CHATTER)
        if message.startswith("Terminating processes on user request"):
            print("\nInterrupted. Run the same command to go on.", file=self.stream)
            self.interrupted = True
        if self.interrupted:
            return False
        if event == "job_info":
            self.running[record.jobid] = record.rule_name
        elif event == "job_finished":
            self._advance(_effort(self.running.pop(record.job_id, "")))
        elif event == "job_error":
            print(
                f"Rule {record.rule_name} failed. Its log is {self._from_start(record.log[0])}.",
                file=self.stream,
            )
            return self.workflow.output_settings.show_failed_logs
        # A job prints its own cause, and Snakemake would add only that it exited.
        return record.levelno > logging.INFO and "CalledProcessError" not in message

    def _advance(self, effort: int) -> None:
        """A terminal gets one line that changes, and a log a line for each tenth."""
        tenths_before = 10 * self.done // self.total
        self.done += effort
        rules = ", ".join(dict.fromkeys(self.running.values()))[:NAMES_WIDTH]
        elapsed = time.monotonic() - self.began
        line = tqdm.format_meter(self.done, self.total, elapsed, bar_format=BAR, postfix=rules)
        if self.stream.isatty():
            print(
                CLEAR_LINE + line, end="\r" if self.done < self.total else "\n", file=self.stream, flush=True
            )
        elif 10 * self.done // self.total > tenths_before:
            print(line, file=self.stream, flush=True)

    def _from_start(self, path: str) -> str:
        """With --directory, the user is not in the working directory."""
        return str(Path(path).absolute()) if self.workflow.overwrite_workdir else path

    def finish(self, results: str) -> None:
        """The tally and the file to open, of what this build asked for and so knows to be current."""
        made = [str(path) for job in self.workflow.dag.jobs for path in job.output]
        pages = [path for path in made if path.endswith(".html")]
        ledgers = [path for path in made if path == f"{results}/claims.csv"]
        images = [path for path in made if path.endswith(".png")]
        for ledger in ledgers:
            with Path(ledger).open(encoding="utf-8") as file:
                tally = Counter(row["verdict"] for row in csv.DictReader(file))
            counts = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
            print(f"{tally.total()} claims: {counts}.")
        to_open = pages[:MOST_PAGES] or ledgers
        if not to_open:
            to_open = images if len(images) == 1 else [results]
        print(f"Open {', '.join(map(self._from_start, to_open))}", flush=True)


def _effort(rule: str) -> int:
    return EFFORT.get(rule.removeprefix("sensitivity_"), 1)
