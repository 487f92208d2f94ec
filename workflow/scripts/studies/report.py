from base64 import b64encode
from pathlib import Path
from typing import Any

from replication import PROJECT, job, tables
import jinja2

COST = "Mean evaluations: the least, median and most over repetitions. A failed run costs the budget."
SECTIONS = {
    "fdc": ("Fitness distance correlation", "Negative r means that fitness leads towards the optimum."),
    "scatter": (
        "Fitness against distance",
        "Up to twelve sources, and 4000 points of each. The line joins the means.",
    ),
    "ga": ("Search cost against r", f"{COST} If some source suits no GA, all get the hill climber."),
    "climb": ("The hill climber's cost against r", COST),
    "costs": ("Your costs against r", "The least, median and most of each source's costs."),
    "sweep": ("Population sweep", "Mean evaluations by elite and offspring size, for up to twelve sources."),
    "meta": ("Meta-GA", "Cost and population size, averaged over the meta-GA's last generations."),
    "coding": (
        "Gray against binary",
        "Here r is to the optimum. Error is the standard error of the cost.",
    ),
}


def report(
    folder: str,
    name: str,
    names: list[str],
    varied: list[Any],
    label: str,
    options: dict[str, Any],
    goal: dict[str, Any],
) -> str:
    sections = []
    for key in names:
        title, text = SECTIONS[key]
        table = tables.read(f"{folder}/{key}.csv")
        if key == "fdc":
            table = table.assign(value=varied)
        table = table.dropna(axis=1, how="all")
        section = {"key": key, "title": title, "text": text, "rows": len(table)}
        if key not in ("scatter", "sweep"):
            section["table"] = table.to_html(index=False, na_rep="", float_format="{:.4g}".format, border=0)
        sections.append(section | {"image": b64encode(Path(folder, f"{key}.png").read_bytes()).decode()})
    chosen = {key: value for key, value in (options | goal).items() if value is not None}
    return jinja2.Template((PROJECT / "workflow/report/study.html").read_text(), autoescape=True).render(
        name=name, label=label, chosen=chosen, sections=sections
    )


if __name__ == "__main__":
    job.run(snakemake, report)
