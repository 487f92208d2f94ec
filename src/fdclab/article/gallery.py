"""The copies of the results that the repository shows: in the README, and in docs/results.md."""

import io
import re
from pathlib import Path

from PIL import Image

from fdclab.article.findings import findings
from fdclab.article.results import Results, markdown_table

BLOCK = re.compile(r"(?<=<!-- results -->\n).*?(?=<!-- /results -->)", re.DOTALL)
PAGE = """# Results

<!-- Written by `snakemake update_reference`, and checked by `snakemake verify`. -->

The ledger and the figures of a default run. [Claims](claims.md) explains the columns and the rules. The
workflow also writes each figure at full size, as PNG and PDF, beside its data.

## The ledger

{ledger}

## Figures

{figures}
"""


def _small(path: Path) -> bytes:
    image, file = Image.open(path).convert("RGB"), io.BytesIO()
    size = (round(image.width * 0.65), round(image.height * 0.65))
    image.resize(size, Image.Resampling.LANCZOS).quantize(64, Image.Quantize.FASTOCTREE).save(
        file, "png", optimize=True
    )
    return file.getvalue()


def copies(results: Results, readme: str) -> dict[str, bytes]:
    """The content of each copy, by its path in the repository."""
    images = {name: f"figures/{name.replace('/', '-')}.png" for name in results.captions}
    figures = "\n\n".join(
        f"### {name}\n\n![{name}]({path})\n\n{results.captions[name]}" for name, path in images.items()
    )
    headline = f"{markdown_table(results.tally())}\n\n{findings(results)}\n"
    return {
        "README.md": BLOCK.sub(lambda _: headline, readme).encode(),
        "docs/results.md": PAGE.format(
            ledger=markdown_table(results.shown_ledger()), figures=figures
        ).encode(),
    } | {f"docs/{path}": _small(results.folder / f"{name}.png") for name, path in images.items()}
