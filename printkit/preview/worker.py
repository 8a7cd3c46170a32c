"""A process that stays warm between jobs, and can be stopped in the middle of one."""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

from printkit.gc_tuning import collect_rarely

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

if sys.platform == "win32":
    _PROCESSES = multiprocessing.get_context("spawn")
else:
    _PROCESSES = multiprocessing.get_context("forkserver")
_BACKGROUND_NICENESS = 10


class WorkerError(Exception):
    """A job met a bug in printkit, or its process died."""


def preload(modules: Sequence[str]) -> None:
    """Have new workers start with these imported, where the platform can."""
    if sys.platform != "win32":
        _PROCESSES.set_forkserver_preload(list(modules))
        # It inherits this, or Ctrl-C during its imports would print a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, handler)


class Worker:
    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._turns = ThreadPoolExecutor(1)
        self._stopped = False
        self._process: multiprocessing.process.BaseProcess | None = None

    async def call(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        work = partial(job, *args, **kwargs)
        return await asyncio.wrap_future(self._turns.submit(self._exchange, work))

    def stop(self) -> None:
        self._stopped = True
        self._turns.shutdown(wait=False, cancel_futures=True)
        if self._process:
            self._process.kill()

    def _exchange(self, work: Callable[[], Result]) -> Result:
        if self._process is None:
            self._start()
        try:
            self._pipe.send(work)
            outcome: Result | WorkerError = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._process = None
            raise WorkerError("The process that was drawing has died.") from error
        if isinstance(outcome, WorkerError):
            raise outcome
        return outcome

    def _start(self) -> None:
        self._pipe, theirs = _PROCESSES.Pipe()
        with theirs:
            process = _PROCESSES.Process(target=_serve, args=(theirs, self._background))
            process.start()
        self._process = process
        if self._stopped:  # while it was starting
            process.kill()


def _serve(pipe: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to deal with.
    if background and sys.platform != "win32":
        os.nice(_BACKGROUND_NICENESS)
    collect_rarely()
    with suppress(EOFError, OSError):  # The server has gone.
        while True:
            work = pipe.recv()
            try:
                pipe.send(work())
            except Exception as error:
                traceback.print_exc()
                pipe.send(WorkerError(f"{type(error).__name__}: {error}"))
