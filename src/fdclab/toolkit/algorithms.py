"""The searches by name."""

from typing import Any

from .. import EliteGA, GenerationalGA
from ..errors import require, require_choice

GAS: dict[str, Any] = {"elite": EliteGA, "generational": GenerationalGA}


def algorithm(name: str, settings: dict[str, Any]) -> EliteGA | GenerationalGA:
    require_choice("algorithm", name, GAS)
    for key in settings.keys() - GAS[name].model_fields:
        for other, kind in GAS.items():
            require(key not in kind.model_fields, f"{key} is a setting of algorithm {other}, not of {name}")
    return GAS[name](**settings)
