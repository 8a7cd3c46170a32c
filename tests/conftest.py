import os

import pytest
from filelock import FileLock

from printkit.draw import workers
from printkit.gc_tuning import collect_rarely
from tests.pages import build, opened


def pytest_sessionstart():
    """Tests draw in their own process, which keeps its figures, templates and styles."""
    workers.CORES = 1
    collect_rarely()


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "CORES", 2)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """Gives a bundled pack's default build, which is made once for all of pytest's processes."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def built(pack, *options):
        out = shared / "".join(("bundled-", pack, *options))
        with FileLock(out.with_suffix(".lock")):
            return opened(out) if (out / "pack.pdf").exists() else build(out, pack, *options)

    return built
