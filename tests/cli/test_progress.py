import io
import sys

from printkit.cli import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown(stream, monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream)
    with progress.showing_progress("Drawing") as work:
        work.expect(1)
        work.expect(2)
        work.finished("[b]Meg[/b]")
    return stream.getvalue()


def test_a_terminal_gets_a_bar_with_titles_as_typed(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen = shown(Terminal(), monkeypatch)
    assert "1/3" in screen
    assert "[b]Meg[/b]" in screen


def test_a_log_gets_a_line_only_after_a_quiet_spell(monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 3600)
    assert shown(io.StringIO(), monkeypatch) == ""
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", -1)
    assert shown(io.StringIO(), monkeypatch) == "Drawing 1/3 [b]Meg[/b]\n"
