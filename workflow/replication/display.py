"""A build's progress in a few lines. Snakemake's full account still goes to its log file."""

import csv
import logging
import time
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from replication.record import log_of

HIDDEN = {"workflow_started", "run_info", "resources_info"}
CHATTER = ("Assuming unrestricted", "Building DAG", "Using shell")
# Roughly how many ordinary jobs each of these is worth, for the estimate of the time left.
EFFORT = {
    "koljonen_meta_shard": 6,
    "koljonen_runs": 3,
    "jones_ga": 3,
    "control_runs": 14,
    "measures_runs": 12,
}
BAR = "{percentage:3.0f}% |{bar:20}| {elapsed} gone, about {remaining} left{postfix}"


class Display(logging.Filter):
    """Replaces Snakemake's terminal output, except in a dry run or with --verbose or --logger."""

    def __init__(self, workflow: Any) -> None:
        super().__init__()
        self.workflow, self.total, self.done, self.began = workflow, 0, 0, 0.0
        self.interrupted = False
        self.running: dict[int, str] = {}
        if not (workflow.output_settings.dryrun or workflow.output_settings.verbose):
            for handler in logging.getLogger("snakemake.logging").handlers:
                if isinstance(handler, logging.StreamHandler) and handler.name == "DefaultStreamHandler":
                    handler.addFilter(self)
                    self.stream = handler.stream

    def start(self) -> None:
        self.total = sum(EFFORT.get(job.name, 1) for job in self.workflow.dag.needrun_jobs())
        self.began = time.monotonic()

    def filter(self, record: Any) -> bool:
        event = getattr(record, "event", None)
        if not self.total:
            return event not in HIDDEN and not str(record.msg).startswith(CHATTER)
        if str(record.msg).startswith("Terminating processes on user request"):
            print("\nInterrupted. Run the same command to go on.", file=self.stream)
            self.interrupted = True
        if self.interrupted:
            return False
        if event == "job_info":
            self.running[record.jobid] = record.rule_name
        elif event == "job_finished":
            self._advance(EFFORT.get(self.running.pop(record.job_id, ""), 1))
        elif event == "job_error":
            where = f" Its log is {log_of(record.output[0])}." if record.output else ""
            print(f"Rule {record.rule_name} failed.{where}", file=self.stream)
        # A job prints its own cause, and Snakemake would add only that it exited.
        return (
            record.levelno > logging.INFO
            and event != "job_error"
            and "CalledProcessError" not in str(record.msg)
        )

    def _advance(self, effort: int) -> None:
        """A terminal gets one line that changes, and a log a line for each tenth."""
        self.done += effort
        rules = ", ".join(dict.fromkeys(self.running.values()))[:28]
        line = tqdm.format_meter(
            self.done, self.total, time.monotonic() - self.began, bar_format=BAR, postfix=rules
        )
        if self.stream.isatty():
            print(f"\033[K{line}", end="\r" if self.done < self.total else "\n", file=self.stream, flush=True)
        elif 10 * self.done // self.total > 10 * (self.done - effort) // self.total:
            print(line, file=self.stream, flush=True)

    def finish(self, results: str) -> None:
        """The tally and the file to open, of what this build asked for and so knows to be current."""
        made = [str(path) for job in self.workflow.dag.jobs for path in job.output]
        if (ledger := f"{results}/claims.csv") in made:
            with Path(ledger).open(encoding="utf-8") as file:
                tally = Counter(row["verdict"] for row in csv.DictReader(file))
            counts = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
            print(f"{tally.total()} claims: {counts}.")
        pages = [path for path in made if path.endswith(".html")]
        images = [path for path in made if path.endswith(".png")]
        best = pages[:5] or [ledger] * (ledger in made) or images * (len(images) == 1) or [f"{results}/"]
        print(f"Open {', '.join(best)}", flush=True)
