import gc
import os
from functools import cache

import pytest
from filelock import FileLock

from printkit.draw import workers
from printkit.gc_tuning import collect_rarely
from printkit.i18n import activate
from printkit.theme import Theme
from tests import read_once
from tests.pages import opened, run


def pytest_sessionstart():
    """Tests draw in their own process, which keeps its figures, templates and styles."""
    workers.CORES = 1
    read_once.install()
    collect_rarely()


@pytest.fixture(scope="module", autouse=True)
def _short_collections():
    """What has outlived a file of tests is in a cache, and need not be scanned again."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def plain_theme():
    """For tests that compose a sheet themselves: another test's fonts would spoil cached art."""
    activate(Theme())


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "CORES", 2)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives a named build, which is made once for all of pytest's processes."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    @cache  # with the text that has been read from it
    def built(name, *arguments):
        out = shared / f"built-{name}"
        with FileLock(out.with_suffix(".lock")):
            if not (out / "pack.pdf").exists():
                result = run("build", "--out", out, *arguments)
                assert result.exit_code == 0, result.output
                out.with_suffix(".txt").write_text(result.output, "utf-8")
        return opened(out)

    return built


@pytest.fixture(scope="session")
def bundled(built_once):
    """Gives a bundled pack's default build."""

    def built(pack, *options):
        return built_once("".join((pack, *options)), pack, *options)

    return built
