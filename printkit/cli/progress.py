"""Shows how far a long job has got: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 3


class _Lines:
    def __init__(self, verb: str) -> None:
        self._verb = verb
        self._done = self._total = 0
        self._last_line = time.monotonic()

    def expect(self, steps: int) -> None:
        self._total += steps

    def finished(self, step: str) -> None:
        self._done += 1
        if time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            print(f"{self._verb} {self._done}/{self._total} {step}".rstrip(), file=sys.stderr)
            self._last_line = time.monotonic()


class _Bar:
    def __init__(self, display: "Progress") -> None:
        self._display = display
        self._task = display.add_task("", total=0)
        self._total = 0

    def expect(self, steps: int) -> None:
        self._total += steps
        self._display.update(self._task, total=self._total, refresh=True)

    def finished(self, step: str) -> None:
        self._display.update(self._task, advance=1, description=step, refresh=True)


@contextmanager
def showing_progress(verb: str) -> Iterator[_Bar | _Lines]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield _Lines(verb)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    with Progress(
        TextColumn(verb),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True, markup=False, highlight=False, emoji=False),
        transient=True,
        auto_refresh=False,  # forking would be unsafe beside its thread
    ) as display:
        yield _Bar(display)
