"""What a column could be, judging by a sample of its cells."""

import re
from collections import Counter
from functools import cached_property

from fdclab.io.tables import names
from fdclab.io.tables.cells import Table
from fdclab.io.tables.genotypes import symbol
from fdclab.io.tables.layout import HEAD, is_counter
from fdclab.io.tables.numbers import is_missing, mostly_numbers
from fdclab.io.tables.scans import is_scan


class Profile:
    def __init__(self, table: Table, sample: Table, place: int) -> None:
        self.table, self.sample, self.place, self.name = table, sample, place, table.names[place]
        self.stem = names.stem(self.name)

    def __repr__(self) -> str:
        return self.table.label(self.place)

    def named(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.fullmatch(self.name))

    def _all(self, pattern: str) -> bool:
        return all(re.fullmatch(pattern, text) for text in self.symbols)

    @cached_property
    def cells(self) -> list[str]:
        return list(self.sample.column(self.place))

    @cached_property
    def symbols(self) -> set[str]:
        return {symbol(cell).upper() for cell in set(self.cells) if not is_missing(cell)}

    @cached_property
    def varies(self) -> bool:
        """A rare symbol may be missing from the sample."""
        if len(set(self.cells)) > 1:
            return True
        cells = self.table.column(self.place).padded(len(self.cells[0].encode()) + 1)
        return bool((cells != cells[0]).any())

    @cached_property
    def numbers_rows(self) -> bool:
        if not self.name:  # a DataFrame's index, perhaps after sorting or filtering
            return self._all(r"0|[1-9]\d*")
        first = list(self.table[:HEAD].column(self.place)) if len(self.symbols) == len(self.cells) else []
        return is_counter(first) and not self.named(names.SEQUENCE)

    @cached_property
    def is_number(self) -> bool:
        padded = any(re.fullmatch(r"0\d+", text) for text in self.symbols)
        return mostly_numbers(self.symbols) and not padded and not self.named(names.SEQUENCE)

    @cached_property
    def is_binary(self) -> bool:
        return self._all("[01]+")

    @cached_property
    def has_fractions(self) -> bool:
        return self.is_number and not self._all(r"[^.]*")

    @cached_property
    def has_few_values(self) -> bool:
        return len(self.symbols) <= min(64, max(2, len(self.cells) // 2))

    @cached_property
    def is_locus(self) -> bool:
        return (self.has_few_values or self.kind == "letters") and not self.has_fractions

    @cached_property
    def kind(self) -> str:
        return "numbers" if self._all(r"-?\d+") else "letters" if self._all(".") else "words"

    @cached_property
    def is_scan(self) -> bool:
        return is_scan(self.cells)

    @cached_property
    def is_sequence(self) -> bool:
        """Mostly of one length, and unlike labels such as s01 or measurements such as 105."""
        few_digits = len(set("".join(self.symbols))) < 7
        shape = r"[^\d.,]{2,}|[01]{2,}|0\d+" + (r"|\d{3,}" if few_digits else "")
        lengths = Counter(len(cell) for cell in self.cells if re.fullmatch(shape, cell))
        return 2 * max(lengths.values(), default=0) > len(self.cells) and not self.is_locus
