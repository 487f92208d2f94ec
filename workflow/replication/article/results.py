"""A results folder as the article reads it, and numbers as the article writes them."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from replication import tables
import pandas as pd

Facts = dict[str, Any]


class Results:
    def __init__(self, folder: str) -> None:
        self.settings = tables.read(f"{folder}/settings.json")
        self.table = cache(lambda name: tables.read(f"{folder}/{name}.csv"))


def number(value: float, places: int = 2) -> str:
    """With a true minus sign."""
    return f"{value:z,.{places}f}".replace("-", "−") if math.isfinite(value) else "undefined"


def whole(value: float) -> str:
    return number(value, 0)


def percent(share: float, places: int = 0) -> str:
    return f"{number(100 * share, places)}%"


def span(values: Any, show: Callable[[float], str] = number) -> str:
    return " to ".join(dict.fromkeys([show(min(values)), show(max(values))]))


def each(values: pd.Series, show: Callable[[float], str] = number) -> Facts:
    """A value for each GA or family, under its name."""
    return values.map(show).to_dict()


def as_rows(table: pd.DataFrame) -> list[list[str]]:
    return [list(table), *table.fillna("").astype(str).to_numpy().tolist()]
