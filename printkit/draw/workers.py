"""Spreads sheets over the machine's cores, and gathers the problems of all."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from functools import partial
from typing import Protocol, Self, TypeVar

from printkit.draw.drawn import DrawnSheet
from printkit.garbage import collect_rarely
from printkit.plan.sheets import Press, Sheet
from printkit.problems import ContentError, Problems

Result = TypeVar("Result")
Work = Callable[[Sheet, Press], Result]

_MOST_WORKERS = 8  # each holds its own copy of the layout engine


class Progress(Protocol):
    def expect(self, steps: int) -> None: ...

    def finished(self, step: str) -> None: ...


def draw(sheet: Sheet, press: Press) -> DrawnSheet:
    from printkit.draw.sheet import draw_sheet  # slow to import, and needs Pango

    return draw_sheet(sheet, press)


def lay_out(sheet: Sheet, press: Press) -> int:
    from printkit.draw.sheet import lay_out_sheet

    return lay_out_sheet(sheet, press)


def fill_in(sheet: Sheet, press: Press) -> None:
    """As far as the HTML, which needs no Pango."""
    from printkit.draw.easel import Easel
    from printkit.draw.templates import Templates

    for page in sheet.compose(press):
        Templates(press.theme.template_folders).fill_page(page, sheet, press, Easel())


def count_pages(sheet: Sheet, press: Press) -> int:
    return len(sheet.compose(press))


class Workers:
    def __init__(self, problems: Problems, progress: Progress | None = None) -> None:
        self._problems = problems
        self._progress = progress
        self._pool: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def run(self, work: Work[Result], tasks: Mapping[Sheet, Press]) -> dict[Sheet, Result]:
        """The result for each sheet, but for those whose problems were recorded instead."""
        if self._progress:
            self._progress.expect(len(tasks))
        results = {}
        for sheet, outcome in self._outcomes(work, tasks):
            if isinstance(outcome, ContentError):
                self._problems.extend(outcome.problems)
            else:
                results[sheet] = outcome
            if self._progress:
                self._progress.finished(sheet.title)
        return results

    def _outcomes(
        self, work: Work[Result], tasks: Mapping[Sheet, Press]
    ) -> Iterator[tuple[Sheet, Result | ContentError]]:
        if len(tasks) > 1 and not self._pool:
            size = min(os.cpu_count() or 1, _MOST_WORKERS)
            self._pool = ProcessPoolExecutor(size, initializer=_start_worker)
        attempt = partial(_attempt, work)
        if not self._pool:
            return ((sheet, attempt(sheet, press)) for sheet, press in tasks.items())
        futures = {self._pool.submit(attempt, sheet, tasks[sheet]): sheet for sheet in tasks}
        return ((futures[future], future.result()) for future in as_completed(futures))


def _start_worker() -> None:
    collect_rarely()
    # A worker has nothing to tidy, so Ctrl-C ends it at once and without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _attempt(work: Work[Result], sheet: Sheet, press: Press) -> Result | ContentError:
    try:
        return work(sheet, press)
    except ContentError as error:
        return error
    finally:
        if sheet.batch:
            gc.collect()  # A layout is full of cycles, and many more batches may follow.
