"""A job that draws a figure. It is apart from `compute`, so that a change of style reruns no GA."""

from typing import Any

from fdclab.figures.style import save, stamp
from fdclab.workflow.compute import result_of
from fdclab.workflow.files import replacing


def run(call: dict[str, Any], files: dict[str, Any]) -> None:
    figure = result_of(call, files["input"])
    if call["label"]:
        stamp(figure, call["label"])
    for kind, path in files["output"].items():
        with replacing(path) as partial:
            save(figure, partial, kind)
