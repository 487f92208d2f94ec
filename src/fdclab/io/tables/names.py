"""What the name of a column says about it."""

import re
from collections.abc import Sequence

from fdclab.errors import require, require_choice

UNIT = r"\s*[(\[](a\.? ?u\.?|%|rel\w*\.?|norm\w*\.?|log\w*|[nµμm]m|\w+/\w+|\w+\^?[-⁻][1¹])[)\]]"
FITNESS = re.compile(rf"(?i)fitness({UNIT})?")
SCORE = re.compile(r"(?i)(dms_)?score")
SEQUENCE = re.compile(r"(?i)((mutated_)?sequences?|seq|genotypes?|genome|bitstring)(\s*[(\[].*)?")
MUTATIONS = re.compile(r"(?i).*(mut|variant|hgvs|subs|change|genotype).*")
DISTANCE = re.compile(r"(?i)(.*[\W_])?(dist|distances?|hamming)([\W_].*)?")
# Columns that describe a measurement and not a genotype, and those with no name.
BOOKKEEPING = re.compile(
    r"(?i)(.*[\W_])?(id|index|unnamed|name|label|barcode|notes?|comments?|remarks?|date|batch|plate|well|run|rep|replicate"
    r"|condition|flag|qc|reads|counts?|num|bin|distance|hamming)([\W_].*)?|n_.*|"
)


def _plain(name: str) -> str:
    """Without its case or its unit."""
    return re.sub(r"\s*[(\[].*", "", name).strip().casefold()


def stem(name: str) -> str | None:
    """What numbered columns such as pos1 and pos2 have in common."""
    numbered = re.search(r"\d", name) and not name.startswith("column ")
    return re.sub(r"\d+", "#", name.casefold()) if numbered else None


def heads_a_table(cell: str, fitness: str | None) -> bool:
    return _plain(cell) == _plain(fitness or "fitness") or cell in ("genotype", "sequence")


def places(wanted: Sequence[str], header: Sequence[str]) -> list[int]:
    """Of the columns that a user named."""
    header = [name or f"column {place + 1}" for place, name in enumerate(header)]
    exactly: dict[str, list[int]] = {}
    for place, name in enumerate(header):
        exactly.setdefault(name, []).append(place)
    found = []
    for name in wanted:
        matches = exactly.get(name) or [
            at for at, other in enumerate(header) if _plain(other) == _plain(name)
        ]
        if not matches:
            require_choice("column", name, header)
        require(len(matches) == 1, f"{len(matches)} columns are called {name!r}; rename all but one")
        found += matches
    return found
