"""The questions, in a real pseudo-terminal."""

import os
import subprocess
import sys

import pytest

from tests.pages import problems
from tests.scaffold.helpers import loaded, snapshot

pty = pytest.importorskip("pty")

END_OF_INPUT = "\x04"


def typed(arguments, *answers):
    """The exit status and the screen, after typing each answer."""
    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen([sys.executable, "-m", "printkit", *arguments], **streams) as process:
        os.close(terminal)
        # The end of input turns a question too many into a failure, not a hang.
        os.write(keyboard, ("".join(f"{answer}\n" for answer in answers) + END_OF_INPUT).encode())
        screen = b"".join(iter(lambda: _read(keyboard), b""))
    os.close(keyboard)
    return process.returncode, screen.decode()


def _read(keyboard):
    try:
        return os.read(keyboard, 4096)
    except OSError:  # How Linux says that the other end has closed.
        return b""


def test_a_wrong_answer_is_explained_and_asked_again(pack):
    answers = ["Søren", "Weary Plumber", "9", "6", "Bazooka", "shotgun", "", "Mind: the pipes"]
    status, screen = typed(["new", "survivor"], *answers)
    assert status == 0, screen
    assert "each score is from 3 to 8" in screen
    assert "There is no `Bazooka`" in screen
    made = loaded(pack / "survivors/soren.yaml")
    assert (made["name"], made["fa"], made["nfa"]) == ("Søren", 6, 5)
    assert (made["main_weapon"], made["quote"]) == ("Shotgun", "Mind: the pipes")
    assert f"Goal [{made['goal']}]" in screen
    assert problems(pack) == []


def test_flags_are_not_asked_again(pack):
    flags = ["--concept", "Calm Teacher", "--fa", "4", "--main-weapon", "Uzi"]
    status, screen = typed(["new", "survivor", "Meg", *flags], "Find the bus.")
    assert status == 0, screen
    assert loaded(pack / "survivors/meg.yaml")["goal"] == "Find the bus."


def test_giving_up_writes_nothing(pack):
    before = snapshot(pack)
    status, screen = typed(["new", "survivor", "Meg"], "Calm Teacher")
    assert status != 0
    assert "Traceback" not in screen
    assert snapshot(pack) == before


def test_init_offers_the_spreadsheet_and_the_workflow(tmp_path):
    status, screen = typed(["init", str(tmp_path)], "y", "")
    assert status == 0, screen
    assert (tmp_path / "survivors/survivors.xlsx").exists()
    assert not (tmp_path / ".github").exists()
