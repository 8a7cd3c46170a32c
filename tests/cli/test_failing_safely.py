import asyncio
import multiprocessing
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from printkit import processes
from printkit.draw.workers import Workers
from printkit.pipeline.extra_files import extras
from printkit.pipeline.job import prepare
from printkit.preview.session import PreviewSession
from printkit.problems import ContentError, Problems
from tests.packs import write_pack
from tests.pages import only, run

ENDLESS = "body::after { content: 'x'; display: grid; grid-template-columns: repeat(9999999, 1px) }"


def die(sheet, settings):
    os._exit(9)


def endless_pack(folder, style, monkeypatch):
    monkeypatch.setattr(processes, "MAX_MEMORY", 200_000_000)
    return write_pack(folder / "pack", {f"templates/{style}": ENDLESS})


def test_a_packs_style_cannot_lay_out_one_sheet_without_end(tmp_path, monkeypatch):
    pack = endless_pack(tmp_path, "theme.css", monkeypatch)
    result = run("build", pack, "--out", tmp_path / "out", *only("range-map:general"))
    assert result.exit_code == 1
    assert "templates/theme.css:1: Drawing “Range map” took over 200 MB" in result.output
    assert not (tmp_path / "out").exists()


def test_nor_the_reading_edition(tmp_path, monkeypatch):
    job = prepare(str(endless_pack(tmp_path, "reading.css", monkeypatch)), {}, Problems())
    with Workers(Problems()) as workers, pytest.raises(ContentError, match="edition” took over"):
        next(file for file in extras(job, workers) if file.name == "rules.pdf").pdf({})


def test_nor_a_sheet_in_the_preview(tmp_path, monkeypatch):
    pack = endless_pack(tmp_path, "theme.css", monkeypatch)
    session = PreviewSession(write_pack(pack, {"decks/omens.csv": "Name\nCrow"}, "game: blank"), {})

    async def first_problem():
        running = asyncio.create_task(session.run())
        with session.open_tab({}) as tab:
            await session.until(lambda: bool(tab.pack.problems))
            running.cancel()
            return tab.pack.problems[0]

    # Workers are started from threads here, where forking is unsafe.
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    monkeypatch.setattr("printkit.preview.session._MOST_BACKGROUND_WORKERS", 1)
    assert "took over 200 MB" in asyncio.run(first_problem()).message


def test_a_worker_that_dies_gives_a_plain_message(tmp_path, monkeypatch, two_cores):
    monkeypatch.setattr("printkit.pipeline.build.draw", die)
    result = run("build", "left-416-dead", "--out", tmp_path, *only("spider", "range-map:general"))
    assert result.exit_code == 2
    assert result.output.startswith("printkit: A worker process ended before its work was done.")


@pytest.mark.parametrize(
    "arguments",
    [
        ["init", "a/new"],
        ["init", "a/new", "--spreadsheet", "xlsx"],
        ["new", "survivor", "Meg"],
    ],
)
def test_a_full_disk_gives_a_plain_message_and_changes_nothing(tmp_path, arguments):
    resource = pytest.importorskip("resource")
    before = list(write_pack(tmp_path).rglob("*"))
    result = subprocess.run(
        [sys.executable, "-B", "-m", "printkit", *arguments],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert result.returncode == 2
    (message,) = result.stderr.splitlines()
    assert "Check that the disk has room" in message
    assert list(tmp_path.rglob("*")) == before


def test_a_build_runs_no_python_from_the_pack_that_it_is_started_in(tmp_path):
    traps = {f"{name}.py": "open('sprung', 'w')" for name in ("multiprocessing", "numpy")}
    write_pack(tmp_path, traps)
    script = shutil.which("printkit", path=sysconfig.get_path("scripts"))
    command = [script, "build", "--only", "test-page"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert not (tmp_path / "sprung").exists()
