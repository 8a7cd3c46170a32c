import os

import pytest
from filelock import FileLock

from printkit.draw import workers
from printkit.gc_tuning import collect_rarely
from printkit.i18n import activate
from printkit.theme import Theme
from tests.pages import opened, run


def pytest_sessionstart():
    """Tests draw in their own process, which keeps its figures, templates and styles."""
    workers.CORES = 1
    collect_rarely()


@pytest.fixture
def plain_theme():
    """For tests that compose a sheet themselves: another test's fonts would spoil cached art."""
    activate(Theme())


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
            if not (out / "pack.pdf").exists():
                # The secret of Yonkers is also looked for in its SVG files and in the terminal.
                svg = ["--svg"] * (pack == "yonkers")
                result = run("build", pack, "--out", out, *options, *svg)
                assert result.exit_code == 0, result.output
                out.with_suffix(".txt").write_text(result.output, "utf-8")
        return opened(out)

    return built
