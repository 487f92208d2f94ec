"""The package installed from a wheel and from git, and run far from the checkout.

FDCLAB_TEST_PYTHON names one more interpreter to try, such as the newest that numba supports.
"""

import os
import shutil
import subprocess
import sys

import pytest
from helpers import QUICK, ROOT, run

from fdclab.workflow.files import read
from fdclab.workflow.reference import differences

PYTHONS = [sys.executable, *filter(None, [os.environ.get("FDCLAB_TEST_PYTHON")])]
# No network, and a mount that even root cannot write to. $0 is the installation.
CONFINED = [
    "unshare",
    "--map-root-user",
    "--net",
    "--mount",
    "sh",
    "-c",
    'mount --bind -o ro "$0" "$0" && exec "$@"',
]


def requirement(route, folder):
    if route == "git":
        return f"git+{ROOT.as_uri()}"
    run(["uv", "build", "--out-dir", folder, ROOT])
    return next(folder.glob("*.whl"))


@pytest.mark.slow
@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installation_builds_everything_in_an_empty_directory(route, python, quick_build, tmp_path):
    installed, work = tmp_path / "read only", tmp_path / "my work"
    if not shutil.which("unshare") or subprocess.run([*CONFINED, tmp_path, "true"], check=False).returncode:
        pytest.skip("needs Linux user namespaces")
    run(["uv", "venv", "--python", python, installed])
    run(
        ["uv", "pip", "install", "--compile-bytecode", "--python", installed, requirement(route, tmp_path)],
        cwd=tmp_path,
    )
    work.mkdir()
    shutil.copy(QUICK[1], work)
    bare = {"PATH": os.defpath, "HOME": str(tmp_path / "home")}
    run(
        [*CONFINED, installed, installed / "bin/fdclab", "run", "--cores", "2", "--configfile", "quick.yaml"],
        cwd=work,
        env=bare,
    )

    assert (work / "results/quick/paper.pdf").is_file()
    for table in ("claims", "koljonen/meta", "extensions/measures"):
        ours, theirs = (read(f"{folder}/results/quick/{table}.csv") for folder in (work, quick_build))
        assert list(differences(table, ours, theirs)) == []
