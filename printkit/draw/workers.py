"""Shares sheets and other jobs among the machine's cores, and gathers the problems of all."""

import gc
import itertools
import pickle
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from printkit.call_stack import with_roomy_stack
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.work_queue import WorkQueue
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem, Problems
from printkit.processes import LimitError, Worker, is_preloaded, usable_cores

Result = TypeVar("Result")
Work = Callable[[Sheet, PageSettings], Result]

CORES = usable_cores()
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
    group: str = ""  # tasks that are quicker for being done by one worker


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


@dataclass(eq=False)
class _Request:
    """Tasks that were queued together."""

    number: int
    tasks: Sequence[Task[Any]]
    results: dict[int, Any] = field(default_factory=dict)
    sent_to: set[Worker] = field(default_factory=set)

    @cached_property
    def queue(self) -> WorkQueue:
        return WorkQueue(task.group for task in self.tasks)

    @cached_property
    def jobs(self) -> bytes:
        # Every job refers to the pack's content. Pickled together, they have one copy of it.
        return pickle.dumps([task.job for task in self.tasks])

    @property
    def unfinished(self) -> int:
        return len(self.tasks) - len(self.results)


class Workers:
    """A pool that starts its processes when there is work for them."""

    def __init__(
        self, problems: Problems, progress: Progress | None = None, most: int = _MOST_WORKERS
    ) -> None:
        self._problems = problems
        self._progress = progress
        self._most = min(CORES, most)
        self._workers: list[Worker] = []
        self._stopped: list[Worker] = []
        self._numbers = itertools.count()
        self._requests: list[_Request] = []
        self._running: dict[Worker, tuple[Future[Any], _Request, int]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._wait_for_stopped()

    def stop(self) -> None:
        """Ends the processes, without waiting for the system to take back their memory."""
        while self._workers:
            self._stopped.append(worker := self._workers.pop())
            worker.stop()
        self._running.clear()

    def _wait_for_stopped(self) -> None:
        while self._stopped:
            self._stopped.pop().join()

    def run(self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]) -> dict[Sheet, Result]:
        """The result for each sheet, but for those whose problems were recorded instead."""
        return self.run_later(work, tasks)()

    def run_later(
        self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]
    ) -> Callable[[], dict[Sheet, Result]]:
        """As `run`, when its result is called. Until then, idle cores begin on the latest."""
        request = self._queued([_sheet_task(work, *each) for each in tasks.items()])

        def gather() -> dict[Sheet, Result]:
            results = {}
            for sheet, outcome in zip(tasks, self._results(request), strict=True):
                if isinstance(outcome, Problems):
                    self._problems.extend(outcome)
                else:
                    results[sheet] = outcome
                    if isinstance(outcome, DrawnSheet):
                        self._problems.extend(outcome.warnings)
            return results

        return gather

    def map(self, tasks: Sequence[Task[Result]]) -> list[Result]:
        """The results, in the order of the tasks. The first to raise stops the others."""
        return self.map_later(tasks)()

    def map_later(self, tasks: Sequence[Task[Result]]) -> Callable[[], list[Result]]:
        """As `map`, when its result is called."""
        return partial(self._results, self._queued(tasks))

    def _queued(self, tasks: Sequence[Task[Any]]) -> _Request:
        if self._progress:
            self._progress.expect(len(tasks))
        self._requests.append(request := _Request(next(self._numbers), tasks))
        return request

    def _results(self, request: _Request) -> list[Any]:
        try:
            if self._does_itself(request.tasks):
                for number, task in enumerate(request.tasks):
                    self._record(request, number, with_roomy_stack(task.job))
            while request.unfinished:
                self._give_work(request)
                self._take_results()
        except BaseException:
            self.stop()
            self._requests.clear()
            raise
        self._requests.remove(request)
        return [request.results[number] for number in range(len(request.tasks))]

    def _does_itself(self, tasks: Sequence[Task[Any]]) -> bool:
        """One worker gains nothing, unless it is warm already or must keep a job within limits."""
        is_warm = self._workers or is_preloaded()
        return self._wanted == 1 and not is_warm and not any(task.templates for task in tasks)

    @property
    def _wanted(self) -> int:
        return min(sum(request.unfinished for request in self._requests), self._most)

    def _give_work(self, urgent: _Request) -> None:
        if not self._running:
            self._start(self._wanted)
        for place, worker in enumerate(self._workers):
            for request in () if worker in self._running else (urgent, *reversed(self._requests)):
                if (number := request.queue.next_for(place)) is not None:
                    self._running[worker] = self._submit(worker, request, number), request, number
                    break

    def _submit(self, worker: Worker, request: _Request, number: int) -> Future[Any]:
        new_jobs = None if worker in request.sent_to else request.jobs
        request.sent_to.add(worker)
        kept = [each.number for each in self._requests]
        job = partial(_run_one, request.number, number, new_jobs, kept)
        return worker.submit(job, limited=bool(request.tasks[number].templates))

    def _take_results(self) -> None:
        # With no timeout, Windows would not notice Ctrl-C.
        wait([future for future, _, _ in self._running.values()], 1, FIRST_COMPLETED)
        for worker in [worker for worker, (future, *_) in self._running.items() if future.done()]:
            future, request, number = self._running.pop(worker)
            try:
                self._record(request, number, future.result())
            except LimitError as error:
                task = request.tasks[number]
                raise ContentError(over_limit(task.title, task.templates, error)) from error

    def _record(self, request: _Request, number: int, result: object) -> None:
        request.results[number] = result
        if self._progress:
            self._progress.finished(request.tasks[number].title)

    def _start(self, count: int) -> None:
        """Starts all at once, as forking is unsafe once a worker's thread is running."""
        if len(self._workers) < count:
            self.stop()
            self._wait_for_stopped()
            self._workers = [Worker() for _ in range(count)]
            for worker in self._workers:
                worker.start()


#: In a worker, by request. It is sent all the jobs of a request with the first that it is to do.
_jobs: dict[int, list[Callable[[], Any]]] = {}


def _run_one(request: int, number: int, new_jobs: bytes | None, kept: Collection[int]) -> Any:
    for finished in _jobs.keys() - kept:
        del _jobs[finished]
    if new_jobs:
        _jobs[request] = pickle.loads(new_jobs)
    return _jobs[request][number]()


def _sheet_task(
    work: Work[Result], sheet: Sheet, settings: PageSettings
) -> Task[Result | Problems]:
    job = partial(_attempt, work, sheet, settings)
    return Task(job, sheet.title, settings.theme.own_templates, sheet.art_group)


def _attempt(work: Work[Result], sheet: Sheet, settings: PageSettings) -> Result | Problems:
    problems = Problems()
    try:
        with problems.catching():
            return work(sheet, settings)
        return problems
    finally:
        if sheet.batch and not sheet.light:
            gc.collect()  # A layout is full of cycles, and many more batches may follow.
