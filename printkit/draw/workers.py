"""Spreads sheets over the machine's cores, and gathers the problems of all."""

import gc
import os
import pickle
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from functools import lru_cache
from typing import Protocol, Self, TypeVar

from printkit.draw.rota import Rota
from printkit.gc_tuning import collect_rarely
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Problems

Result = TypeVar("Result")
Work = Callable[[Sheet, PageSettings], Result]
_Task = tuple[Sheet, PageSettings]

_MOST_WORKERS = 8  # each holds its own copy of the layout engine


class Progress(Protocol):
    def expect(self, steps: int) -> None: ...

    def finished(self, step: str) -> None: ...


class Workers:
    def __init__(self, problems: Problems, progress: Progress | None = None) -> None:
        self._problems = problems
        self._progress = progress
        self._pool: Executor | None = None
        self._size = min(os.cpu_count() or 1, _MOST_WORKERS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def run(self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]) -> dict[Sheet, Result]:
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
        self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]
    ) -> Iterator[tuple[Sheet, Result | ContentError]]:
        if len(tasks) > 1 and not self._pool:
            self._pool = ProcessPoolExecutor(self._size, initializer=_start_worker)
        if self._pool:
            return _shared_out(work, list(tasks.items()), self._pool, self._size)
        return ((sheet, _attempt(work, sheet, settings)) for sheet, settings in tasks.items())


def _shared_out(
    work: Work[Result], tasks: Sequence[_Task], pool: Executor, workers: int
) -> Iterator[tuple[Sheet, Result | ContentError]]:
    """A sheet is submitted when one is finished, so goes to the worker that finished."""
    # Every sheet refers to the pack's content. Sent together, they have one copy of it.
    parcel, rota = pickle.dumps(tasks), Rota(len(tasks), workers)
    running: dict[Future[Result | ContentError], tuple[int, Sheet]] = {}

    def employ(worker: int) -> None:
        if (number := rota.next_for(worker)) is not None:
            running[pool.submit(_attempt_from, work, parcel, number)] = worker, tasks[number][0]

    for worker in range(workers):
        employ(worker)
    while running:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            worker, sheet = running.pop(future)
            employ(worker)
            yield sheet, future.result()


def _start_worker() -> None:
    collect_rarely()
    # A worker has nothing to tidy, so Ctrl-C ends it at once and without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


@lru_cache(maxsize=1)
def _opened(parcel: bytes) -> Sequence[_Task]:
    tasks: Sequence[_Task] = pickle.loads(parcel)
    return tasks


def _attempt_from(work: Work[Result], parcel: bytes, number: int) -> Result | ContentError:
    return _attempt(work, *_opened(parcel)[number])


def _attempt(work: Work[Result], sheet: Sheet, settings: PageSettings) -> Result | ContentError:
    try:
        return work(sheet, settings)
    except ContentError as error:
        return error
    finally:
        if sheet.batch:
            gc.collect()  # A layout is full of cycles, and many more batches may follow.
