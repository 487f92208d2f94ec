"""What the rules and their scripts share."""

from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]


def read_yaml(path: str | Path) -> Any:
    import yaml  # which most jobs do without

    return yaml.load(Path(path).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
