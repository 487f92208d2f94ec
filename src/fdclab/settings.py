"""Checked settings. A field states its default, its limits and its help once, for every interface."""

from inspect import Parameter, Signature
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from .errors import InputError, hint, require


def _not_boolean(value: object) -> object:
    """Pydantic would take True for 1, and YAML reads `yes` as True."""
    require(not isinstance(value, bool), f"expected a number, not {value}")
    return value


Whole = Annotated[int, BeforeValidator(_not_boolean)]
Probability = Annotated[float, Field(ge=0, le=1), BeforeValidator(_not_boolean)]


def _explained(error: Any) -> str:
    """One of pydantic's errors, as a line that starts with the setting's key."""
    # Pydantic adds "[key]" to the path when the fault is in a mapping's key.
    key = ".".join(str(part) for part in error["loc"] if part != "[key]")
    given = error["input"]
    if error["type"] == "value_error":
        message = str(error["ctx"]["error"])
    elif error["type"] == "missing":
        message = error["msg"]
    elif error["type"] == "string_type" and isinstance(given, int | float):
        message = f"expected text, not the number {given}; put it in quotes"
    else:
        message = f"{error['msg'].removeprefix('Input ')}, not {given!r:.60}"
    if not key:
        return message
    # A message from nested settings starts with the rest of its key, as in "elite: should be ...".
    nested = " " not in message.partition(": ")[0]
    return f"{key}.{message}" if nested else f"{key}: {message}"


class Settings(BaseModel):
    """Fields that are checked and then frozen. They may be given by name, or in order."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False, serialize_by_alias=True)

    def __init__(self, /, *values: Any, **named: Any) -> None:
        names = list(type(self).model_fields)[: len(values)]
        require(len(values) == len(names), f"{type(self).__name__} takes at most {len(names)} settings")
        try:
            super().__init__(**dict(zip(names, values, strict=True)), **named)
        except ValidationError as error:
            raise InputError(_explained(error.errors()[0])) from None

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        """Give each class an `__init__` of its own, so that `help()` shows its fields as its signature."""
        kind = Parameter.POSITIONAL_OR_KEYWORD
        # The types are left to the docstring, because an annotation would print its validators.
        parameters = [
            Parameter(name, kind, default=field.default) for name, field in cls.model_fields.items()
        ]

        def __init__(self: Settings, /, *values: Any, **named: Any) -> None:
            Settings.__init__(self, *values, **named)

        __init__.__signature__ = Signature([Parameter("self", kind), *parameters])  # type: ignore[attr-defined]
        cls.__init__ = __init__  # type: ignore[method-assign]

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        """Refuse an unknown key, with a hint that pydantic's own refusal would lack."""
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if isinstance(given, dict):
            for key in given:
                if key not in known:
                    raise InputError(f"{key}: unknown setting; {hint(key, known)}")
        return given

    def but(self, **changes: Any) -> Self:
        """Copy the settings with some changed, and check them again.

        Parameters
        ----------
        **changes
            The new values, by name.

        Returns
        -------
        Settings
            Of the same class.

        Examples
        --------
        >>> fdclab.EliteGA(elite=8).but(offspring=4).elite
        8
        """
        return type(self)(**dict(self) | changes)
