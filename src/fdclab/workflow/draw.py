"""The program behind a rule that draws. It is apart from `compute`, so that a change of style reruns no GA."""

from typing import Any

from matplotlib.figure import Figure

from fdclab.figures.style import save, stamp
from fdclab.workflow.compute import run
from fdclab.workflow.files import replacing


def _save_all(figure: Figure, outputs: dict[str, str], call: dict[str, Any]) -> None:
    if call["label"]:
        stamp(figure, call["label"])
    for kind, path in outputs.items():
        with replacing(path) as partial:
            save(figure, partial, kind)


if __name__ == "__main__":
    run(_save_all)
