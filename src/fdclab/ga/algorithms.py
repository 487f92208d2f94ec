"""The two GAs by name."""

from dataclasses import fields
from typing import Any

from fdclab.errors import require_choice
from fdclab.ga.elite import EliteGA
from fdclab.ga.generational import GenerationalGA
from fdclab.ga.runs import GA

ALGORITHMS: dict[str, Any] = {"elite": EliteGA, "generational": GenerationalGA}


def algorithm(name: str, settings: dict[str, Any]) -> GA:
    for key in settings:
        require_choice(f"setting of the {name} GA", key, [field.name for field in fields(ALGORITHMS[name])])
    return ALGORITHMS[name](**settings)
