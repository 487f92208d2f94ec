"""Which columns of a table hold the genotype, and which the fitness."""

import re
from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from fdclab.errors import require, require_choice
from fdclab.io.tables.cells import is_counter, plain
from fdclab.io.tables.numbers import MISSING

SEQUENCE_NAMES = {"sequence", "sequences", "seq", "genotype", "genotypes", "genome", "bitstring"}


def _named(table: pd.DataFrame, name: str) -> str:
    matches = [c for c in table if c == name] or [c for c in table if plain(c) == plain(name)]
    if not matches:
        require_choice("column", name, table.columns)
    require(len(matches) == 1, f"{len(matches)} columns are called {name!r}; rename all but one")
    return matches[0]


def _mostly(marks: pd.Series) -> bool:
    return len(marks) > 0 and marks.mean() > 0.5


def _is_number(values: pd.Series) -> bool:
    return _mostly(
        values[~values.str.casefold().isin(MISSING)].str.fullmatch(r"[-+−]?[\d.,\s]+([eE][-+]?\d+)?")
    )


def _is_sequence(values: pd.Series) -> bool:
    lengths = values.str.len()
    symbols = values.str.fullmatch(r"[01]+|[^\d.,]+|0\d+")
    return (
        lengths.median() > 1
        and _mostly(lengths == lengths.median())
        and _mostly(symbols)
        and values.nunique() > 2
    )


def _is_locus(values: pd.Series) -> bool:
    return (
        values.nunique() <= min(64, max(2, len(values) // 2))
        and not values.str.contains(r"\d[.,]\d*[1-9]").any()
    )


def _numbered_loci(sample: pd.DataFrame) -> list[list[str]]:
    """Groups of columns such as pos1, pos2, ..."""
    groups = defaultdict(list)
    for name in sample:
        if re.search(r"\d", name) and _is_locus(sample[name]):
            groups[re.sub(r"\d+", "", name.casefold())].append(name)
    return [names for names in groups.values() if len(names) > 1]


def _genotype(sample: pd.DataFrame) -> list[str]:
    require(len(sample.columns), "no column is left to hold the genotype")
    by_name = [[name] for name in sample if plain(name) in SEQUENCE_NAMES]
    by_content = [[name] for name in sample if _is_sequence(sample[name]) and not _is_locus(sample[name])]
    # With no name to go by, every column left must be a locus of one kind, or one might be a batch number.
    symbols = [set(sample[name].str.upper()) for name in sample]
    alike = all(s == symbols[0] for s in symbols) or all(cell.isalpha() for s in symbols for cell in s)
    rest = [list(sample)] if symbols and alike and all(_is_locus(sample[name]) for name in sample) else []
    only = [list(sample)] if len(symbols) == 1 else []
    numbered = [names for names in _numbered_loci(sample) if not names[0].startswith("column ")]
    found = by_name or only or (numbered + by_content) or rest
    require(
        len(found) == 1,
        f"cannot tell which of {', '.join(map(repr, sample))} hold the genotype; name them with --genotype",
    )
    return found[0]


def choose(table: pd.DataFrame, genotype: Sequence[str], fitness: str | None) -> tuple[list[str], str]:
    """The columns as named, or else the only reading that fits."""
    loci = [_named(table, name) for name in genotype]
    if fitness is None and "fitness" in map(plain, table):
        fitness = "fitness"
    fitness = fitness and _named(table, fitness)
    twice = table.columns[table.columns.duplicated() & (table.columns != "")]
    require(
        (loci and fitness) or twice.empty,
        f"several columns are called {twice[:1].tolist()}; rename all but one",
    )
    others = [name for name in table if name and name not in (fitness, *loci, *twice)]
    sample = table[others].sample(min(len(table), 2000), random_state=0).astype(object)
    counters = [name for name in others if is_counter(table[name].iloc[:2000])]
    if fitness is None:
        numbers = [
            name
            for name in others
            if _is_number(sample[name])
            and plain(name) not in SEQUENCE_NAMES
            and not sample[name].str.fullmatch("[01]+").all()
        ]
        numbered = {
            name for names in _numbered_loci(sample) for name in names if not name.startswith("column ")
        }
        numbers = [name for name in numbers if name not in numbered]
        require(
            numbers, f"none of the columns {', '.join(map(repr, table))} holds numbers to take as fitness"
        )
        numbers = [name for name in numbers if name not in counters] or numbers
        require(
            len(numbers) == 1,
            f"fitness could be any of {', '.join(map(repr, numbers))}; name one with --fitness",
        )
        fitness = numbers[0]
    return loci or _genotype(
        sample.drop(
            columns=[fitness, *(c for c in counters if plain(c) not in SEQUENCE_NAMES)], errors="ignore"
        )
    ), fitness
