"""Kinds of value that the config and its studies share."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from fdclab.errors import require
from fdclab.settings import Whole


def _distinct(items: list[Any]) -> list[Any]:
    require(len(set(items)) == len(items), "an item is listed twice")
    return items


def whole(low: int, high: int) -> Any:
    return Annotated[Whole, Field(ge=low, le=high)]


def some(kind: Any) -> Any:
    return Annotated[list[kind], Field(min_length=1), AfterValidator(_distinct)]


def matching(pattern: str, advice: str) -> Any:
    def checked(text: str) -> str:
        require(re.fullmatch(pattern, text), f"{text!r} is not allowed: {advice}")
        return text

    return Annotated[str, AfterValidator(checked)]


Count = whole(1, 2000)
Runs = whole(2, 10**7)
Degree = whole(1, 9)
Sizes = Annotated[some(whole(2, 2048)), Field(min_length=2)]
