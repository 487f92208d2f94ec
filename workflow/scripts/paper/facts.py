import json
from collections.abc import Callable
from typing import Any

from replication import job
from replication.article import extensions, ledger, papers
from replication.article.results import Facts, Results
from replication.claims.evidence import MissingError
import numpy as np

import fdclab

PASSAGES: list[Callable[[Results], Any]] = [
    ledger.ledger,
    ledger.tally,
    ledger.printed_r,
    ledger.sensitivity,
    papers.problems,
    papers.variance,
    papers.samples,
    papers.tanese,
    papers.tournament,
    papers.classes,
    papers.ridge,
    papers.targets,
    papers.control,
    extensions.prediction,
    extensions.pbo,
    extensions.one_size,
    extensions.gains,
    extensions.families,
    extensions.counterexample,
    extensions.codings,
    extensions.permutations,
    extensions.unknown,
    extensions.parents,
    extensions.scaling,
    extensions.sizing,
]


def facts(results: str) -> Facts:
    """Each passage under its name, or None if the config leaves its subject out."""
    folder = Results(results)
    found: Facts = {"settings": folder.settings, "version": fdclab.__version__}
    for passage in PASSAGES:
        try:
            found[passage.__name__] = passage(folder)
        except MissingError:
            found[passage.__name__] = None
    return json.loads(json.dumps(found, default=np.generic.item))


if __name__ == "__main__":
    job.run(snakemake, facts)
