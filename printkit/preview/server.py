"""Runs the preview on a loopback port until it is interrupted."""

import asyncio
import errno
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import uvicorn

from printkit.installed import bundled_games
from printkit.pipeline.choices import read_choices
from printkit.pipeline.job import prepare
from printkit.preview import load_pack
from printkit.preview.guard import HEADERS, HOSTS
from printkit.preview.routes import Routes
from printkit.preview.session import PreviewSession
from printkit.problems import ContentError, Problems, UsageError
from printkit.processes import Worker, preload
from printkit.read.chain import find_pack


def serve(
    reference: str | None, port: int, choices: Mapping[str, Any], ready: Callable[[str], None]
) -> None:
    """`ready` is given the address. Port 0 is any free one."""
    folder, given = find_pack(reference).resolve(), read_choices(choices)
    with _listening(port) as listener, suppress(KeyboardInterrupt):
        if given:
            # A wrong call ends here, as no saved file would mend it. Faulty content is shown.
            with suppress(ContentError):
                _ = prepare(str(folder), {"only": (), **given}, Problems()).sheets
        sheets = [f"{game}.sheets" for game in bundled_games().values()]
        preload([load_pack.__name__, "printkit.pipeline.preloaded", *sheets])
        ready(f"http://{HOSTS[0]}:{listener.getsockname()[1]}/")
        asyncio.run(_run(PreviewSession(folder, given), listener))


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOSTS[0], port))
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise UsageError(
            f"Port {port} {reason}. Choose another with --port, or any free one with --port 0."
        ) from error


async def _run(session: PreviewSession, listener: socket.socket) -> None:
    worker = Worker()
    config = uvicorn.Config(
        Routes(session, worker).app,
        headers=list(HEADERS.items()),
        log_level="error",
        lifespan="off",
        ws="wsproto",
        proxy_headers=False,
    )
    try:
        async with asyncio.TaskGroup() as tasks:
            work = tasks.create_task(session.run())
            await _Server(config, work.cancel).serve([listener])
    finally:
        worker.stop()


class _Server(uvicorn.Server):
    """Stops the session first: uvicorn would wait for ever on the requests that follow it."""

    def __init__(self, config: uvicorn.Config, stop_session: Callable[[], object]) -> None:
        super().__init__(config)
        self._stop_session = stop_session

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stop_session()
        await super().shutdown(sockets)
