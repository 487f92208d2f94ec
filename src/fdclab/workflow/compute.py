"""The program behind a rule: `python -m fdclab.workflow.compute CALL FILES`, both in JSON.

It calls one library function with the rule's settings and its input files by name, and writes the result.
A rule with several outputs gets a dictionary of results by the same names.
"""

import json
import os
import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from fdclab.errors import reported
from fdclab.workflow.files import read, write


def run(save: Callable[[Any, dict[str, str], dict[str, Any]], None]) -> None:
    os.environ["FDCLAB_JOB"] = "1"
    call, files = map(json.loads, sys.argv[1:])
    with reported():
        inputs = {name: read(path) for name, path in files["input"].items()}
        save(resolve_name(call["function"])(**call["settings"], **inputs), files["output"], call)


def _write_all(result: Any, outputs: dict[str, str], call: dict[str, Any]) -> None:
    for name, path in outputs.items():
        write(result[name] if len(outputs) > 1 else result, path)


if __name__ == "__main__":
    run(_write_all)
