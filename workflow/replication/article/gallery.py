"""The copies of the results that the repository shows: in the README, and in docs/results.md."""

import re
from pathlib import Path
from typing import Any

from replication import PROJECT, read_figures, read_yaml, tables
import jinja2
from PIL import Image

FINDINGS = re.compile(r"(?<=<!-- results -->\n).*?(?=<!-- /results -->)", re.DOTALL)
# Enough for a screen, and small enough for a repository.
SCALE = 0.65
COLOURS = 64


def pages(facts: dict[str, Any]) -> dict[Path, str]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PROJECT / "paper"),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    templates.globals |= facts
    templates.globals["items"] = read_yaml(PROJECT / "paper/items.yaml")
    templates.globals["captions"] = read_yaml(PROJECT / "paper/captions.yaml")
    readme = PROJECT / "README.md"
    return {
        readme: FINDINGS.sub(
            lambda _: templates.get_template("findings.md").render(), readme.read_text("utf-8")
        ),
        PROJECT / "docs/results.md": templates.get_template("results.md").render(),
    }


def renew(results: Path) -> None:
    for path, text in pages(tables.read(results / "paper.json")).items():
        path.write_text(text, "utf-8")
    for name in read_figures():
        image = Image.open(results / f"{name}.png").convert("RGB")
        image.thumbnail((SCALE * image.width, SCALE * image.height), Image.Resampling.LANCZOS)
        small = image.quantize(COLOURS, Image.Quantize.FASTOCTREE)
        small.save(PROJECT / f"docs/figures/{name.replace('/', '-')}.png", optimize=True)
