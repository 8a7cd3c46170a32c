"""A worker process that stays warm between jobs, keeps to limits, and ends with its parent."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from types import ModuleType
from typing import TypeVar

from printkit.call_stack import with_roomy_stack
from printkit.gc_tuning import collect_rarely
from printkit.problems import ContentError, UsageError

Result = TypeVar("Result")

#: What a limited job may take: seconds of processor time, and bytes more than the worker had.
MAX_SECONDS, MAX_MEMORY = 60, 1_000_000_000
_SECONDS_BETWEEN_CHECKS = 0.1
_BACKGROUND_NICENESS = 10
_STARTING = threading.Lock()
_is_preloaded = False


class LimitError(Exception):
    """A job was stopped. The message says what it did, as in "took over 60 seconds"."""


class WorkerBugError(Exception):
    """A job raised an unexpected exception. The worker's traceback is in the notes."""


def usable_cores() -> int:
    """All of them, or as many as PYTHON_CPU_COUNT says. Python itself reads that only from 3.13."""
    asked = os.environ.get("PYTHON_CPU_COUNT", "")
    return (int(asked) if asked.isdecimal() else os.cpu_count()) or 1


def preload(modules: Sequence[str]) -> None:
    """Makes workers safe to start from any thread, and starts them with these modules imported.

    Another process imports them, while this one carries on. It is for a program to call, not a
    library, as it sets how all of the program's processes start.
    """
    global _is_preloaded
    if sys.platform != "win32":
        from multiprocessing import forkserver

        multiprocessing.set_start_method("forkserver", force=True)
        multiprocessing.set_forkserver_preload(list(modules))
        # The server inherits this, or Ctrl-C during its imports would print a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            with _same_import_path():
                forkserver.ensure_running()
            _is_preloaded = True
        except OSError:  # Its socket needs a temporary folder, and one with a short name.
            multiprocessing.set_start_method("spawn", force=True)
        finally:
            signal.signal(signal.SIGINT, handler)


def is_preloaded() -> bool:
    return _is_preloaded


class Worker:
    """Runs jobs one at a time. Its process starts when needed, and again after it has ended."""

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._thread = ThreadPoolExecutor(1)
        self._process: multiprocessing.Process | None = None
        self._is_stopped = False

    def start(self) -> multiprocessing.Process:
        if self._process is None:
            self._pipe, theirs = multiprocessing.Pipe()
            with theirs:
                arguments = theirs, self._background
                process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
                with _main_module_hidden(), _same_import_path():
                    process.start()
            self._process = process
        return self._process

    def submit(self, job: Callable[[], Result], *, limited: bool = False) -> Future[Result]:
        """`job` must be picklable."""
        return self._thread.submit(self._run, job, limited)

    async def call(self, job: Callable[[], Result], *, limited: bool = False) -> Result:
        import asyncio  # which a build does not need

        return await asyncio.wrap_future(self.submit(job, limited=limited))

    def stop(self) -> None:
        """Ends the process for good, in the middle of a job if need be."""
        self._is_stopped = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()

    def join(self) -> None:
        """Waits until a stopped worker has given back its thread and its memory."""
        self._thread.shutdown()
        self._end_process()

    def _run(self, job: Callable[[], Result], limited: bool) -> Result:
        process = self.start()
        try:
            if self._is_stopped:  # while it was starting
                raise EOFError
            self._pipe.send(job)
            if limited and (excess := self._wait_within_limits(process.pid)):
                self._end_process()
                raise LimitError(excess)
            outcome: Result | Exception = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._end_process()
            raise UsageError(
                "A worker process ended before its work was done. If the machine is short of "
                "memory, close other programs, or print fewer sheets at once with --only."
            ) from error
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _wait_within_limits(self, pid: int | None) -> str | None:
        """Watches from outside, which works on every platform and inside C libraries too."""
        import psutil

        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            seconds, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            while not self._pipe.poll(_SECONDS_BETWEEN_CHECKS):
                if sum(process.cpu_times()[:2]) - seconds > MAX_SECONDS:
                    return f"took over {MAX_SECONDS} seconds"
                if process.memory_info().rss - memory > MAX_MEMORY:
                    return f"took over {MAX_MEMORY // 1_000_000:,} MB of memory"
        return None

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Keeps a spawned worker from running the caller's script again, as it would to import it.

    So a script needs no `__main__` guard, and a job must come from a module that has a name.
    """
    with _STARTING:
        main = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


@contextmanager
def _same_import_path() -> Iterator[None]:
    """A new Python would import from the working folder first, which may be a stranger's pack."""
    settings = {"PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update(before)


def _serve(pipe: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent stops its workers.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if background and sys.platform != "win32":
        os.nice(_BACKGROUND_NICENESS)
    collect_rarely()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], object]) -> object:
    try:
        return with_roomy_stack(job)
    except (ContentError, UsageError) as error:
        return error
    except OSError as error:  # such as a full disk
        return UsageError(str(error))
    except MemoryError:
        raise
    except Exception as error:  # which may not be picklable
        bug = WorkerBugError(f"{type(error).__name__}: {error}")
        bug.add_note(traceback.format_exc())
        return bug


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
