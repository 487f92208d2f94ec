"""What the Snakemake rules need: settings, fingerprints, and the programs that their jobs run."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the workflow inside the package; a checkout has it two folders up.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]
