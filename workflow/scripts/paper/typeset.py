import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from replication import PROJECT, job, read_figures
import typst


def typeset(facts: dict[str, Any], results: str) -> dict[str, Any]:
    """Typst reads only from one folder, so the sources and the figures are gathered in one."""
    with TemporaryDirectory() as temporary:
        folder = shutil.copytree(PROJECT / "paper", Path(temporary, "paper"), copy_function=shutil.copyfile)
        folder.chmod(0o700)  # an installation's may be read-only
        (folder / "facts.json").write_text(json.dumps(facts))
        for name in read_figures():
            for kind in ("png", "pdf"):
                shutil.copyfile(f"{results}/{name}.{kind}", folder / f"{name.replace('/', '-')}.{kind}")
        compiler = typst.Compiler(folder / "paper.typ", ignore_system_fonts=True)
        return {kind: compiler.compile(format=kind) for kind in ("html", "pdf")}


if __name__ == "__main__":
    job.run(snakemake, typeset)
