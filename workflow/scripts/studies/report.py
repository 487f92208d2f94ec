from base64 import b64encode
from pathlib import Path
from typing import Any

import jinja2
from replication import job, tables

COST = "Mean evaluations: the least, median and most over repetitions. A failed run costs the budget."
SECTIONS = {
    "fdc": ("Fitness distance correlation", "Negative r means that fitness leads towards the optimum."),
    "scatter": (
        "Fitness against distance",
        "Up to twelve sources, and 4000 points of each. The line joins the means.",
    ),
    "ga": ("Search cost against r", f"{COST} A source that no GA accepts gets the hill climber."),
    "climb": ("The hill climber's cost against r", COST),
    "sweep": ("Population sweep", "Mean evaluations by elite and offspring size, for up to twelve sources."),
    "meta": ("Meta-GA", "Cost and population size, averaged over the meta-GA's last generations."),
    "coding": (
        "Gray against binary",
        "Here r is to the optimum. Error is the standard error of the cost.",
    ),
}


def report(
    results: str,
    name: str,
    names: list[str],
    varied: list[Any],
    label: str,
    options: dict[str, Any],
    goal: dict[str, Any],
    template: Path,
) -> str:
    folder, sections = Path(results, "studies", name), []
    for key, (title, text) in SECTIONS.items():
        if key not in names:
            # What a dropped experiment left would pass for a result of this study.
            for file in (
                *folder.glob(f".{key}.*.made"),
                *(folder / f"{key}.{kind}" for kind in ("csv", "png", "pdf")),
            ):
                file.unlink(missing_ok=True)
            continue
        table = tables.read(folder / f"{key}.csv")
        if key == "fdc":
            table = table.assign(value=varied)
        table = table.dropna(axis=1, how="all")
        section = {"key": key, "title": title, "text": text, "rows": len(table)}
        if key not in ("scatter", "sweep"):
            section["table"] = table.to_html(index=False, na_rep="", float_format="{:.4g}".format, border=0)
        sections.append(section | {"image": b64encode((folder / f"{key}.png").read_bytes()).decode()})
    chosen = {key: value for key, value in (options | goal).items() if value is not None}
    return jinja2.Template(template.read_text(), autoescape=True).render(
        name=name, label=label, chosen=chosen, sections=sections
    )


if __name__ == "__main__":
    job.run(snakemake, report)
