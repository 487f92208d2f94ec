"""The package installed from a wheel and from git, and run far from the checkout."""

import os
import shutil
import subprocess
import sys

from replication.tables import read
import pytest
from helpers import QUICK, ROOT, run, script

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


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installation_works_in_any_directory(route, quick_build, tmp_path):
    """The wheel also typesets the article. FDCLAB_TEST_PYTHON names another interpreter for the git route."""
    installed, work = tmp_path / "read only", tmp_path / "my work"
    if not shutil.which("unshare") or subprocess.run([*CONFINED, tmp_path, "true"], check=False).returncode:
        pytest.skip("needs Linux user namespaces")
    if route == "wheel":
        run(["uv", "build", "--out-dir", tmp_path, ROOT])
        python, requirement, target = sys.executable, next(tmp_path.glob("*.whl")), "paper"
        shutil.copytree(
            quick_build / "results", work / "results", ignore=shutil.ignore_patterns("paper.*", "figure7.*")
        )
    else:
        python, requirement = os.environ.get("FDCLAB_TEST_PYTHON", sys.executable), f"git+{ROOT.as_uri()}"
        target = "koljonen_figure7"
    run(["uv", "venv", "--python", python, installed])
    pinned = run(["uv", "export", "--project", ROOT, "--frozen", "--no-emit-project", "--no-hashes"]).stdout
    (tmp_path / "pinned.txt").write_text(pinned)
    run(
        [
            "uv",
            "pip",
            "install",
            "--compile-bytecode",
            "-c",
            "pinned.txt",
            "--python",
            installed,
            requirement,
        ],
        cwd=tmp_path,
    )

    (work / "default").mkdir(parents=True)  # neither a profile nor modules, whatever their names
    for name in ("random.py", "signal.py"):
        (work / name).write_text("raise SystemExit('imported')")
    shutil.copy(QUICK[1], work)
    arguments = ["run", target, "--cores", "2", "--configfile", "quick.yaml"]
    bare = {"PATH": os.defpath, "HOME": str(tmp_path / "home")}
    run([*CONFINED, installed, installed / "bin/fdclab", *arguments], cwd=work, env=bare)

    assert (work / "results/quick/paper.pdf").is_file() == (route == "wheel")
    ours, theirs = (read(folder / "results/quick/koljonen/figure7.csv") for folder in (work, quick_build))
    assert list(script("paper/verify")["differences"]("figure7", ours, theirs)) == []
