"""The config and versions of the latest run in a results folder."""

import json
import platform
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from replication import PROJECT

from fdclab.files import replacing


def _commit() -> str | None:
    """Of the clone, marked if it has edits; or the one that the package was installed from."""
    if (PROJECT / ".git").exists() and shutil.which("git"):
        command = ["git", "-C", str(PROJECT), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip() or None
    for installed in distributions(name="fdclab"):
        return json.loads(installed.read_text("direct_url.json") or "{}").get("vcs_info", {}).get("commit_id")
    return None


def write(config: dict[str, Any], results: str) -> None:
    run = {
        "seed": config["seed"],
        "commit": _commit(),
        "python": platform.python_version(),
        "packages": dict(sorted((package.name.lower(), package.version) for package in distributions())),
        "config": config,
    }
    Path(results).mkdir(parents=True, exist_ok=True)
    with replacing(f"{results}/provenance.json") as partial:
        partial.write_text(json.dumps(run, indent=1) + "\n")
