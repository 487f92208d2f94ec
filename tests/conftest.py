import shutil

import pytest
from helpers import QUICK, snakemake
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "quick_build" in item.fixturenames and not item.get_closest_marker("slurm"):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def quick_build(tmp_path_factory):
    """One quick build for all the workflow tests, in a path with a space. They must leave it as it is."""
    folder = tmp_path_factory.mktemp("quick build")
    result = snakemake(folder, *QUICK)
    (folder / "output.txt").write_text(result.stderr + result.stdout)
    return folder


@pytest.fixture
def built(quick_build, tmp_path):
    """A copy of the quick build to change."""
    return shutil.copytree(quick_build, tmp_path / "a copy")
