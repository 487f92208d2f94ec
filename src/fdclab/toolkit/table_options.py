"""What a user may say about a table. They are apart from the reader, so that listing them needs no pandas."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from ..settings import Settings

Columns = Annotated[list[str], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)]


class TableOptions(Settings, use_attribute_docstrings=True):
    """A field's docstring is its option's help."""

    genotype: Columns = []
    """for a table: the genotype's column or a pattern; repeat for more"""
    fitness: str | None = None
    """for a table: the fitness column"""
    decimal: Literal[".", ","] | None = None
    """for a table: the decimal mark, a point or a comma"""
    sheet: str | None = None
    """for a workbook: the sheet"""
    where: dict[str, str | float] = {}
    """for a table: keep the rows with this value in this column"""
    average: bool = False
    """for a table: average a genotype's rows over all conditions"""
    log: Columns = []
    """for a table: measure this variable by its logarithm; repeat for more"""
