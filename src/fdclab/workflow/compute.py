"""A job that calls one library function, with the rule's settings and its input files by name."""

from pkgutil import resolve_name
from typing import Any

from fdclab.workflow.files import read, write


def result_of(call: dict[str, Any], inputs: dict[str, Any]) -> Any:
    return resolve_name(call["function"])(
        **call["settings"], **{name: read(path) for name, path in inputs.items()}
    )


def run(call: dict[str, Any], files: dict[str, Any]) -> None:
    """For several outputs, the function returns a dictionary with their names."""
    result = result_of(call, files["input"])
    for name, path in files["output"].items():
        write(result[name] if len(files["output"]) > 1 else result, path)
