"""What the article's cells display: prose, and numbered figures and tables."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pandas as pd
from IPython.display import Image, Markdown, display

from fdclab.analysis.evidence import MissingError
from fdclab.article.results import Results, markdown_table

ORIGINALS = {"jones": "Jones & Forrest's", "koljonen": "Koljonen's"}


def say(*sentences: str | bool) -> None:
    """One paragraph. Write `condition and "..."` for a sentence that is true only under a condition."""
    if text := " ".join(" ".join(sentence.split()) for sentence in sentences if isinstance(sentence, str)):
        show(text)


def show(markdown: str) -> None:
    display(Markdown(markdown))


def _caption(title: str, text: str, origin: str, rule: str) -> None:
    say(f"> **{title}.** {text} *{origin}; rule* `{rule}`.")


def if_measured() -> suppress:
    """Leave out a passage about something that this config does not measure."""
    return suppress(MissingError)


class Article(Results):
    def __init__(self) -> None:
        # In Jupyter, the working directory is the notebook's own.
        super().__init__(
            os.environ.get("FDCLAB_RESULTS")
            or next(filter(Path.is_dir, map(Path, ["results", "../results"])), ".")
        )
        self._figures, self._tables = count(1), count(1)

    def show_figure(self, name: str) -> None:
        folder, _, stem = name.partition("/")
        origin = (
            f"{ORIGINALS[folder]} Figure {stem.removeprefix('figure')}"
            if folder in ORIGINALS
            else "In neither paper"
        )
        display(Image(str(self.folder / f"{name}.png"), retina=True), metadata={"figure": name})
        _caption(f"Figure {next(self._figures)}", self.captions[name], origin, f"draw_{folder}_{stem}")

    def show_table(self, table: pd.DataFrame, caption: str, origin: str, rule: str) -> None:
        _caption(f"Table {next(self._tables)}", caption, origin, rule)
        show(markdown_table(table))
