"""Runs the notebook in this process, as a Jupyter kernel would need two dozen more packages and a socket."""

import ast
import os
from base64 import b64encode
from io import BytesIO
from typing import Any

from replication import PROJECT, job
import jupytext
import nbformat
from matplotlib import pyplot


def run_cell(code: str, names: dict[str, Any]) -> dict[str, str]:
    """What the cell shows, by media type: the plot that it draws, or else the value that it ends with."""
    tree = ast.parse(code)
    last = ast.unparse(tree.body.pop()) if isinstance(tree.body[-1], ast.Expr) else "None"
    exec(ast.unparse(tree), names)
    value = eval(last, names)
    if pyplot.get_fignums():
        png = BytesIO()
        pyplot.savefig(png, bbox_inches="tight")
        pyplot.close()
        return {"image/png": b64encode(png.getvalue()).decode()}
    if hasattr(value, "_repr_png_"):
        return {"image/png": b64encode(value._repr_png_()).decode()}
    return {} if value is None else {"text/html": value._repr_html_()}


def execute(results: str) -> str:
    os.environ["FDCLAB_RESULTS"] = results
    pyplot.style.use("default")  # so that a user's matplotlibrc cannot change a result
    pyplot.switch_backend("agg")
    notebook = jupytext.read(PROJECT / "paper/paper.py")
    names: dict[str, Any] = {}
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"  # or it would be random
        if cell.cell_type == "code":
            shown = run_cell(cell.source, names)
            cell.outputs = [nbformat.v4.new_output("display_data", shown)] if shown else []
    return nbformat.writes(notebook)


if __name__ == "__main__":
    job.run(snakemake, execute)
