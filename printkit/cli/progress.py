"""Shows how far a long job has got: a bar on a terminal, and a line now and then in a log."""

import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

_SECONDS_BETWEEN_LINES = 3


class ProgressBar:
    def __init__(self, verb: str) -> None:
        self._verb = verb
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._bar = Progress(
            TextColumn(verb),
            BarColumn(),
            MofNCompleteColumn(),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            auto_refresh=False,  # its thread would be unsafe to fork
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", total=0)
        self._done = self._total = 0
        self._last_line = time.monotonic()

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()

    def expect(self, steps: int) -> None:
        self._total += steps
        self._bar.update(self._task, total=self._total, refresh=True)

    def finished(self, step: str) -> None:
        self._done += 1
        self._bar.update(self._task, completed=self._done, description=step, refresh=True)
        quiet_for = time.monotonic() - self._last_line
        if not self._console.is_terminal and quiet_for > _SECONDS_BETWEEN_LINES:
            self._console.print(f"{self._verb} {self._done}/{self._total} {step}")
            self._last_line = time.monotonic()
