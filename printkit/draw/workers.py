"""Shares sheets and other jobs among the machine's cores, and gathers the problems of all."""

import gc
import os
import pickle
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from printkit.draw.drawn_sheet import DrawnSheet
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem, Problems
from printkit.processes import LimitError, Worker

Result = TypeVar("Result")
Work = Callable[[Sheet, PageSettings], Result]

CORES = os.cpu_count() or 1
_MOST_WORKERS = 8  # each holds its own copy of the layout engine


class Progress(Protocol):
    def expect(self, steps: int) -> None: ...

    def finished(self, step: str) -> None: ...


@dataclass(frozen=True)
class Task(Generic[Result]):
    job: Callable[[], Result]
    title: str = ""
    #: The folders of packs' own templates that it uses. With any, it runs within limits.
    templates: Sequence[Path] = ()


def over_limit(title: str, templates: Sequence[Path], error: LimitError) -> Problem:
    files = [
        file.relative_to(folder.parent).as_posix()
        for folder in templates
        for file in sorted(folder.rglob("*.*"))
    ]
    message = (
        f"Drawing “{title}” {error}, so it was stopped. Look for a huge size, count or nesting "
        f"in the pack's own templates and styles: {', '.join(files)}."
    )
    return Problem(Location(files[0] if len(files) == 1 else "templates"), "template", message)


class Workers:
    """A pool that starts its processes when there is work for them."""

    def __init__(
        self, problems: Problems, progress: Progress | None = None, most: int = _MOST_WORKERS
    ) -> None:
        self._problems = problems
        self._progress = progress
        self._most = min(CORES, most)
        self._workers: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
        while self._workers:
            self._workers.pop().join()

    def run(self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]) -> dict[Sheet, Result]:
        """The result for each sheet, but for those whose problems were recorded instead."""
        outcomes = self.map(
            [
                Task(partial(_attempt, work, *each), each[0].title, each[1].theme.own_templates)
                for each in tasks.items()
            ]
        )
        results = {}
        for sheet, outcome in zip(tasks, outcomes, strict=True):
            if isinstance(outcome, Problems):
                self._problems.extend(outcome)
            else:
                results[sheet] = outcome
                if isinstance(outcome, DrawnSheet):
                    self._problems.extend(outcome.warnings)
        return results

    def map(self, tasks: Sequence[Task[Result]]) -> list[Result]:
        """The results, in the order of the tasks. The first to raise stops the others."""
        if self._progress:
            self._progress.expect(len(tasks))
        results = {}
        try:
            for number, result in self._as_finished(tasks):
                results[number] = result
                if self._progress:
                    self._progress.finished(tasks[number].title)
        except BaseException:
            self.stop()
            raise
        return [results[number] for number in range(len(tasks))]

    def _as_finished(self, tasks: Sequence[Task[Result]]) -> Iterator[tuple[int, Result]]:
        count = min(len(tasks), self._most)
        if count == 1 and not (self._workers or any(task.templates for task in tasks)):
            yield from enumerate(task.job() for task in tasks)  # One worker would gain nothing.
            return
        self._start(count)
        # Every job refers to the pack's content. Pickled together, they have one copy of it.
        jobs = pickle.dumps([task.job for task in tasks])
        queue = WorkQueue(len(tasks), len(self._workers))
        running: dict[Future[Result], tuple[int, int]] = {}

        def give_work(worker: int, new_jobs: bytes | None = None) -> None:
            if (number := queue.next_for(worker)) is not None:
                job, limited = partial(_run_one, number, new_jobs), bool(tasks[number].templates)
                running[self._workers[worker].submit(job, limited=limited)] = worker, number

        for worker in range(len(self._workers)):
            give_work(worker, jobs)
        while running:
            # With no timeout, Windows would not notice Ctrl-C.
            for future in wait(running, 1, FIRST_COMPLETED).done:
                worker, number = running.pop(future)
                try:
                    result = future.result()
                except LimitError as error:
                    task = tasks[number]
                    raise ContentError(over_limit(task.title, task.templates, error)) from error
                give_work(worker)
                yield number, result

    def _start(self, count: int) -> None:
        """Starts all at once, as forking is unsafe once a worker's thread is running."""
        if len(self._workers) < count:
            self.stop()
            self._workers = [Worker() for _ in range(count)]
            for worker in self._workers:
                worker.start()


class WorkQueue:
    """Gives each worker a run of neighbouring tasks, and then the far end of the longest run.

    Neighbouring sheets share figures, templates and styles, which a worker makes only once.
    """

    def __init__(self, tasks: int, workers: int) -> None:
        starts = [tasks * worker // workers for worker in range(workers)]
        self._runs = [deque(range(*ends)) for ends in pairwise([*starts, tasks])]

    def next_for(self, worker: int) -> int | None:
        """The number of a task, or None if all are taken."""
        if own := self._runs[worker]:
            return own.popleft()
        longest = max(self._runs, key=len)
        return longest.pop() if longest else None


_jobs: list[Callable[[], Any]] = []  # in a worker, which is sent them all with its first


def _run_one(number: int, new_jobs: bytes | None) -> Any:
    if new_jobs:
        _jobs[:] = pickle.loads(new_jobs)
    return _jobs[number]()


def _attempt(work: Work[Result], sheet: Sheet, settings: PageSettings) -> Result | Problems:
    problems = Problems()
    try:
        with problems.catching():
            return work(sheet, settings)
        return problems
    finally:
        if sheet.batch:
            gc.collect()  # A layout is full of cycles, and many more batches may follow.
