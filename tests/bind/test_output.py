import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from printkit.bind.output import write_output
from printkit.problems import UsageError
from tests.pages import files_in, run

FIRST = {"pack.pdf": b"one", "card.pdf": b"one"}


def test_a_build_replaces_and_removes_only_what_builds_wrote(tmp_path):
    write_output(tmp_path, "pack", FIRST)
    write_output(tmp_path, "selection", {"selection.pdf": b"card"})
    (tmp_path / "notes.pdf").write_bytes(b"mine")
    write_output(tmp_path, "pack", {"pack.pdf": b"two"})
    assert files_in(tmp_path) == {
        "pack.pdf": b"two",
        "selection.pdf": b"card",
        "notes.pdf": b"mine",
    }


@pytest.mark.parametrize("built_before", [False, True])
def test_someones_own_file_in_the_way_stops_the_build(tmp_path, built_before):
    if built_before:
        write_output(tmp_path, "pack", FIRST)
    (tmp_path / "pack.pdf").write_bytes(b"annotated")
    before = files_in(tmp_path)
    with pytest.raises(UsageError, match=r"pack\.pdf was not written by printkit"):
        write_output(tmp_path, "pack", {"card.pdf": b"two", "pack.pdf": b"two"})
    assert files_in(tmp_path) == before


def test_a_changed_file_that_is_no_longer_built_is_kept(tmp_path):
    write_output(tmp_path, "pack", FIRST)
    (tmp_path / "card.pdf").write_bytes(b"annotated")
    write_output(tmp_path, "pack", {"pack.pdf": b"two"})
    assert files_in(tmp_path)["card.pdf"] == b"annotated"


def test_a_full_disk_leaves_the_earlier_output_whole(tmp_path, monkeypatch):
    write_output(tmp_path, "pack", FIRST)
    room = iter([True, False])

    def fsync(descriptor):
        if not next(room):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(UsageError, match="No space left"):
        write_output(tmp_path, "pack", dict.fromkeys(FIRST, b"two"))
    assert files_in(tmp_path) == FIRST


def test_builds_at_once_leave_the_whole_of_one(tmp_path):
    builds = [dict.fromkeys(FIRST, bytes([number]) * 50_000) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda build: write_output(tmp_path, "pack", build), builds))
    assert files_in(tmp_path) in builds


def test_a_file_where_the_folder_should_be_is_a_clear_error(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(UsageError, match="Cannot write to"):
        write_output(tmp_path / "out", "pack", FIRST)


@pytest.mark.parametrize("held", ["pack.pdf", "gone.pdf"])
def test_a_file_that_is_held_open_leaves_the_earlier_output_whole(tmp_path, monkeypatch, held):
    first = {"card.pdf": b"one", "gone.pdf": b"one", "dropped.pdf": b"one", "pack.pdf": b"one"}
    second = dict.fromkeys(("card.pdf", "added.pdf", "pack.pdf"), b"two")
    write_output(tmp_path, "pack", first)

    def as_on_windows(change):
        def refusing(*paths):
            if paths[-1] == tmp_path / held:
                raise PermissionError(errno.EACCES, "Access is denied")
            change(*paths)

        return refusing

    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", as_on_windows(Path.replace))
        patched.setattr(Path, "unlink", as_on_windows(Path.unlink))
        with pytest.raises(UsageError, match=f"{held}: Access is denied. Close any program"):
            write_output(tmp_path, "pack", second)
    assert files_in(tmp_path) == first
    write_output(tmp_path, "pack", second)
    assert files_in(tmp_path) == second


def test_someones_file_is_kept_on_a_disk_that_ignores_case(tmp_path, monkeypatch):
    (tmp_path / "card.pdf").write_bytes(b"mine")
    # There, the file is listed as it was typed, and opens under any spelling.
    monkeypatch.setattr(Path, "iterdir", lambda folder: iter([folder / "Card.pdf"]))
    with pytest.raises(UsageError, match="was not written by printkit"):
        write_output(tmp_path, "pack", FIRST)
    assert (tmp_path / "card.pdf").read_bytes() == b"mine"


def test_a_ledger_cannot_name_a_file_outside_its_folder(tmp_path):
    (tmp_path / "pack.pdf").write_bytes(b"one")
    write_output(tmp_path / "out", "pack", {"pack.pdf": b"one"})
    ledger = tmp_path / "out/.printkit/pack"
    ledger.write_text(ledger.read_text().replace("pack.pdf", "../pack.pdf"))
    write_output(tmp_path / "out", "pack", {"card.pdf": b"two"})
    assert files_in(tmp_path) == {"pack.pdf": b"one"}


@pytest.mark.parametrize("command", ["build", "balance"])
def test_an_unwritable_folder_is_reported_before_any_work(tmp_path, monkeypatch, command):
    (tmp_path / "file").touch()  # Unlike permissions, this stops root too.
    monkeypatch.delattr("printkit.draw.workers.Workers.map")
    result = run(command, "left-416-dead", "--out", tmp_path / "file/out")
    assert result.exit_code == 2
    assert "Cannot write to" in result.output


def test_a_failure_among_the_gms_files_puts_the_others_back(tmp_path):
    write_output(tmp_path, "screen", {"pages/a.png": b"one", "gm/pages/b.png": b"one"})
    (tmp_path / "gm/pages/b.png").write_bytes(b"annotated")
    with pytest.raises(UsageError, match=r"b\.png was not written by printkit"):
        write_output(tmp_path, "screen", {"pages/a.png": b"two", "gm/pages/b.png": b"two"})
    assert files_in(tmp_path / "pages") == {"a.png": b"one"}


@pytest.mark.parametrize("inner", ["pages", "gm"])
def test_nothing_is_written_through_a_linked_folder(tmp_path, inner):
    for name in ("out", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "out" / inner).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UsageError, match="is a link"):
        write_output(tmp_path / "out", "screen", {f"{inner}/a.png": b"one"})
    assert not any((tmp_path / "elsewhere").iterdir())
