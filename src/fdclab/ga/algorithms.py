"""The two GAs by name."""

from dataclasses import fields
from typing import Any

from fdclab.errors import require, require_choice
from fdclab.ga.elite import EliteGA
from fdclab.ga.generational import GenerationalGA
from fdclab.ga.runs import GA

ALGORITHMS: dict[str, Any] = {"elite": EliteGA, "generational": GenerationalGA}


def algorithm(name: str, settings: dict[str, Any]) -> GA:
    known = {other: [field.name for field in fields(kind)] for other, kind in ALGORITHMS.items()}
    for key in settings:
        for other in known:
            require(
                key in known[name] or key not in known[other],
                f"{key} is a setting of algorithm {other}, not of {name}",
            )
        require_choice(f"setting of the {name} GA", key, known[name])
    return ALGORITHMS[name](**settings)
