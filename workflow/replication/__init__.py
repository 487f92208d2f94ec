"""What the rules and their scripts share."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
