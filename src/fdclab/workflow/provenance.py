"""The record of how a results folder was made."""

import json
import platform
import shutil
import subprocess
from importlib.metadata import distribution, distributions
from pathlib import Path
from typing import Any

from fdclab.workflow import PROJECT


def _commit() -> str | None:
    """Of the checkout, marked if it has edits; or the one that the package was installed from."""
    if (PROJECT / ".git").exists() and shutil.which("git"):
        command = ["git", "-C", str(PROJECT), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip() or None
    return (
        json.loads(distribution("fdclab").read_text("direct_url.json") or "{}")
        .get("vcs_info", {})
        .get("commit_id")
    )


def record(config: dict[str, Any], results: str) -> None:
    from fdclab.workflow.files import write

    packages = dict(sorted((package.name.lower(), package.version) for package in distributions()))
    run = {
        "seed": config["seed"],
        "commit": _commit(),
        "python": platform.python_version(),
        "packages": packages,
    }
    Path(results).mkdir(parents=True, exist_ok=True)
    write(json.dumps(run | {"config": config}, indent=1) + "\n", f"{results}/provenance.json")
