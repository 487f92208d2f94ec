"""A study's HTML report."""

from base64 import b64encode
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

SECTIONS = {
    "fdc": ("Fitness distance correlation", "Negative r means that fitness leads towards the optimum."),
    "scatter": (
        "Fitness against distance",
        "Up to twelve sources and 4000 points of each, jittered for display.",
    ),
    "ga": (
        "GA cost against r",
        "Mean evaluations: the least, median and most over repetitions. A failed run costs the budget.",
    ),
    "sweep": ("Population sweep", "Mean evaluations by elite and offspring size, for up to twelve sources."),
    "meta": ("Meta-GA", "Cost and population size, averaged over the meta-GA's last generations."),
    "coding": (
        "Gray against binary",
        "The source as given counts as binary. Error is the standard error of the cost.",
    ),
}


def report(name: str, label: str, template: str, **files: Any) -> str:
    """`files` holds each table by its name, and its figure as 'name_png'."""
    sections = []
    for key, (title, text) in SECTIONS.items():
        if key in files:
            table: pd.DataFrame = files[key].dropna(axis=1, how="all")
            html = (
                ""
                if key in ("scatter", "sweep")
                else table.to_html(index=False, na_rep="", float_format="{:.4g}".format, border=0)
            )
            image = b64encode(Path(files[f"{key}_png"]).read_bytes()).decode()
            sections.append(
                {"key": key, "title": title, "text": text, "table": html, "rows": len(table), "image": image}
            )
    return jinja2.Template(template, autoescape=True).render(name=name, label=label, sections=sections)
