"""Checked settings. A field states its default, its limits and its help once, for every interface."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from fdclab.errors import InputError, hint, require


def _not_boolean(value: object) -> object:
    require(not isinstance(value, bool), f"expected a number, not {value}")
    return value


Whole = Annotated[int, BeforeValidator(_not_boolean)]
Probability = Annotated[float, Field(ge=0, le=1), BeforeValidator(_not_boolean)]


def _explained(error: Any) -> str:
    key, given = ".".join(str(part) for part in error["loc"] if part != "[key]"), error["input"]
    if error["type"] == "value_error":
        message = str(error["ctx"]["error"])
    elif error["type"] == "string_type" and isinstance(given, int | float):
        message = f"expected text, not the number {given}; put it in quotes"
    else:
        message = error["msg"].removeprefix("Input ") + f", not {given!r:.60}" * (error["type"] != "missing")
    # A message from nested settings starts with the rest of its key.
    nested = " " not in message.partition(": ")[0]
    return f"{key}{'.' if nested else ': '}{message}" if key else message


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False, serialize_by_alias=True)

    def __init__(self, /, *values: Any, **named: Any) -> None:
        try:
            super().__init__(
                **dict(zip([*type(self).model_fields][: len(values)], values, strict=True)), **named
            )
        except ValidationError as error:
            raise InputError(_explained(error.errors()[0])) from None

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given if isinstance(given, dict) else ():
            if key not in known:
                raise InputError(f"{key}: unknown setting; {hint(key, known)}")
        return given

    def but(self, **changes: Any) -> Self:
        """A copy with some settings changed, and checked again."""
        return type(self)(**dict(self) | changes)
