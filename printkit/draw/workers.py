"""Shares sheets and other jobs among the machine's cores, and gathers the problems of all."""

import gc
import itertools
import pickle
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from printkit.call_stack import with_roomy_stack
from printkit.draw.drawn_sheet import DrawnSheet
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
class _Batch:
    """Tasks that were queued together."""

    number: int
    tasks: Sequence[Task[Any]]
    results: dict[int, Any] = field(default_factory=dict)
    queue: "WorkQueue | None" = None
    sent_to: set[Worker] = field(default_factory=set)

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
        self._batches: list[_Batch] = []
        self._running: dict[Worker, tuple[Future[Any], _Batch, int]] = {}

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
        return self.queue(work, tasks)()

    def queue(
        self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]
    ) -> Callable[[], dict[Sheet, Result]]:
        """As `run`, when its result is called. Until then, cores with nothing to do begin on it."""
        batch = self._queued(
            [
                Task(partial(_attempt, work, *each), each[0].title, each[1].theme.own_templates)
                for each in tasks.items()
            ]
        )

        def gather() -> dict[Sheet, Result]:
            results = {}
            for sheet, outcome in zip(tasks, self._results(batch), strict=True):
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
        """Is to `map` as `queue` is to `run`."""
        return partial(self._results, self._queued(tasks))

    def _queued(self, tasks: Sequence[Task[Any]]) -> _Batch:
        if self._progress:
            self._progress.expect(len(tasks))
        self._batches.append(batch := _Batch(next(self._numbers), tasks))
        return batch

    def _results(self, batch: _Batch) -> list[Any]:
        try:
            if self._does_itself(batch.tasks):
                for number, task in enumerate(batch.tasks):
                    self._record(batch, number, with_roomy_stack(task.job))
            while batch.unfinished:
                self._give_work(batch)
                self._take_results()
        except BaseException:
            self.stop()
            self._batches.clear()
            raise
        self._batches.remove(batch)
        return [batch.results[number] for number in range(len(batch.tasks))]

    def _does_itself(self, tasks: Sequence[Task[Any]]) -> bool:
        """One worker gains nothing, unless it is warm already or must keep a job within limits."""
        is_warm = self._workers or is_preloaded()
        return self._wanted == 1 and not is_warm and not any(task.templates for task in tasks)

    @property
    def _wanted(self) -> int:
        return min(sum(batch.unfinished for batch in self._batches), self._most)

    def _give_work(self, urgent: _Batch) -> None:
        if not self._running:
            self._start(self._wanted)
        for place, worker in enumerate(self._workers):
            for batch in () if worker in self._running else (urgent, *self._batches):
                batch.queue = batch.queue or WorkQueue(len(batch.tasks), len(self._workers))
                if (number := batch.queue.next_for(place)) is not None:
                    self._running[worker] = self._submit(worker, batch, number), batch, number
                    break

    def _submit(self, worker: Worker, batch: _Batch, number: int) -> Future[Any]:
        new_jobs = None if worker in batch.sent_to else batch.jobs
        batch.sent_to.add(worker)
        kept = [each.number for each in self._batches]
        job = partial(_run_one, batch.number, number, new_jobs, kept)
        return worker.submit(job, limited=bool(batch.tasks[number].templates))

    def _take_results(self) -> None:
        # With no timeout, Windows would not notice Ctrl-C.
        wait([future for future, _, _ in self._running.values()], 1, FIRST_COMPLETED)
        for worker in [worker for worker, (future, *_) in self._running.items() if future.done()]:
            future, batch, number = self._running.pop(worker)
            try:
                self._record(batch, number, future.result())
            except LimitError as error:
                task = batch.tasks[number]
                raise ContentError(over_limit(task.title, task.templates, error)) from error

    def _record(self, batch: _Batch, number: int, result: object) -> None:
        batch.results[number] = result
        if self._progress:
            self._progress.finished(batch.tasks[number].title)

    def _start(self, count: int) -> None:
        """Starts all at once, as forking is unsafe once a worker's thread is running."""
        if len(self._workers) < count:
            self.stop()
            self._wait_for_stopped()
            self._workers = [Worker() for _ in range(count)]
            for worker in self._workers:
                worker.start()


class WorkQueue:
    """Gives each worker a run of neighbouring tasks, and then the far end of the longest run.

    Neighbouring sheets share figures, templates and styles, which a worker makes only once.
    """

    def __init__(self, tasks: int, workers: int) -> None:
        starts = [tasks * worker // workers for worker in range(workers)]
        self._runs = [deque(range(*ends)) for ends in itertools.pairwise([*starts, tasks])]

    def next_for(self, worker: int) -> int | None:
        """The number of a task, or None if all are taken."""
        if own := self._runs[worker % len(self._runs)]:  # More may have started since.
            return own.popleft()
        longest = max(self._runs, key=len)
        return longest.pop() if longest else None


#: In a worker, by batch. It is sent all the jobs of a batch with the first that it is to do.
_jobs: dict[int, list[Callable[[], Any]]] = {}


def _run_one(batch: int, number: int, new_jobs: bytes | None, kept: Collection[int]) -> Any:
    for finished in _jobs.keys() - kept:
        del _jobs[finished]
    if new_jobs:
        _jobs[batch] = pickle.loads(new_jobs)
    return _jobs[batch][number]()


def _attempt(work: Work[Result], sheet: Sheet, settings: PageSettings) -> Result | Problems:
    problems = Problems()
    try:
        with problems.catching():
            return work(sheet, settings)
        return problems
    finally:
        if sheet.batch and not sheet.light:
            gc.collect()  # A layout is full of cycles, and many more batches may follow.
