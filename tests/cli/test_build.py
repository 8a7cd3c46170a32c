import os
import subprocess
import sys
from multiprocessing import active_children

import pytest

from printkit.bind.book import bind
from printkit.games.blank import GAME
from tests.packs import write_pack
from tests.pages import build, files_in, run

SOME = ["--only", "card:bill", "--only", "spider", "--only", "building:shop", "--svg"]
SPAWNING = """
import multiprocessing
from printkit.cli import app
multiprocessing.set_start_method("spawn")
app()
"""
KILLED_WHILE_WRITING = """
import os
from printkit.cli import app
os.fsync = lambda descriptor: os._exit(9)
app()
"""


def call(program, *arguments, **environment):
    command = [sys.executable, "-c", program, "build", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True).returncode


def test_the_same_input_gives_the_same_bytes_in_spawned_workers_too(tmp_path):
    build(tmp_path / "here", *SOME)
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    assert call(SPAWNING, "--out", tmp_path / "there", *SOME, **elsewhere) == 0
    assert files_in(tmp_path / "here") == files_in(tmp_path / "there")


def test_a_killed_or_failed_build_leaves_the_earlier_output_whole(tmp_path):
    out = tmp_path / "out"
    build(out, "--only", "range-map:general")
    before = files_in(out)
    assert (
        call(KILLED_WHILE_WRITING, "--out", out, "--only", "range-map:general", "--ink", "mono")
        == 9
    )
    pack = write_pack(tmp_path / "pack", manifest="title: 猫\nextends: left-416-dead\n")
    failed = run("build", pack, "--out", out, "--only", "range-map:general")
    assert (failed.exit_code, failed.stdout[:13]) == (1, "pack.yaml:1: ")
    assert files_in(out) == before
    build(out, "--only", "range-map:general", "--ink", "color", "--paper", "Letter")
    assert files_in(out).keys() == before.keys()
    assert files_in(out) != before


def test_the_call_overrides_the_packs_defaults(tmp_path):
    pack = write_pack(tmp_path / "p", manifest="title: T\nextends: left-416-dead\nplayers: 2\n")
    assert len(build(tmp_path / "a", pack, "--only", "player-sheet").manifest) == 2
    assert len(build(tmp_path / "b", pack, "--only", "player-sheet", "--players", 3).manifest) == 3


@pytest.mark.parametrize("one_page", [False, True])
def test_the_cover_counts_the_pages_of_a_poster_that_runs_on(tmp_path, monkeypatch, one_page):
    files = {
        "rules/own.md": "## Keep quiet\n\nNoise draws them.\n",
        "templates/blank/poster.html": '{% extends "blank/poster.html" %}'
        "{% block flow %}<p>And so on.</p>{% endblock %}",
    }
    for kind in GAME.sheet_kinds():  # the cover's too
        monkeypatch.setitem(vars(kind), "one_page", one_page)
    printed = build(tmp_path / "out", write_pack(tmp_path, files, "title: Hush\nextends: blank"))
    first, last = (entry["page"] for entry in printed.manifest if entry["kind"] == "poster")
    assert f"{first}–{last}" in printed.text_of("cover")


@pytest.mark.parametrize(("large_from", "has_workers"), [(0, False), (10**9, True)])
def test_a_large_pack_is_bound_once_the_workers_have_ended(
    tmp_path, monkeypatch, two_cores, large_from, has_workers
):
    def bind_noting_workers(*arguments):
        for process in set(active_children()) - others:
            process.join(0 if has_workers else 30)
        alive.append(bool(set(active_children()) - others))
        return bind(*arguments)

    alive, others = [], set(active_children())
    monkeypatch.setattr("printkit.pipeline.build._LARGE_PACK", large_from)
    monkeypatch.setattr("printkit.pipeline.build.bind", bind_noting_workers)
    assert build(tmp_path, "blank").text_of("cover")
    assert alive == [has_workers]
    assert (tmp_path / "test-page.pdf").exists()
