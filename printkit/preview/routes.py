"""The preview's routes. Each names what it serves: none takes a path from the request."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from printkit.options import Options
from printkit.preview.downloads import files_of, zipped
from printkit.preview.editor.routes import Editor
from printkit.preview.guard import MIDDLEWARE
from printkit.preview.menu import TAB_OPTIONS
from printkit.preview.page_content_hash import fingerprint
from printkit.preview.session import PreviewSession
from printkit.preview.session_json import browser_state
from printkit.preview.tabs import Tab
from printkit.preview.worker_tasks import portrait, rasterise
from printkit.problems import ContentError, UsageError
from printkit.processes import LimitError, Worker

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_ANY_FILE = "application/octet-stream"
_WIDTH: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=16, le=5000)])  # pixels
_USUAL_WIDTH = 1200
_SWITCH = {"true": True, "false": False}
_REFUSALS = {ValidationError: 400, ContentError: 409, UsageError: 409, LimitError: 500}


class _Report(BaseModel):
    """What a tab says of itself, whenever that changes."""

    query: str
    on_screen: dict[str, list[NonNegativeInt]]


class Routes:
    """`worker` rasterises, since PDFium cannot be shared among threads."""

    def __init__(self, session: PreviewSession, worker: Worker) -> None:
        self._session = session
        self._worker = worker

    @property
    def app(self) -> Starlette:
        routes = [
            Route("/", static_file(_STATIC / "index.html")),
            *(Route(f"/static/{file.name}", static_file(file)) for file in _STATIC.iterdir()),
            Route("/theme.css", self._theme),
            Route("/emblem.svg", self._emblem),
            Route("/fonts/{face}", self._font),
            # Not an event stream: a browser allows one server only six of those in all its tabs.
            WebSocketRoute("/live", self._follow),
            Route("/pages/{digest}/{page:int}/{number:int}.png", self._picture),
            Route("/portraits/{digest}.png", self._portrait),
            Route("/files.zip", self._download),
            Route("/files/{name}", self._download),
            *Editor(self._session).routes(static_file),
        ]
        return Starlette(
            routes=routes,
            middleware=MIDDLEWARE,
            exception_handlers={
                error: partial(_refusal, status) for error, status in _REFUSALS.items()
            },
        )

    async def _theme(self, request: Request) -> Response:
        style = await self._session.style()
        return Response(style.css(fingerprint(style, self._session.assets)), media_type="text/css")

    async def _emblem(self, request: Request) -> Response:
        return Response((await self._session.style()).emblem, media_type="image/svg+xml")

    async def _font(self, request: Request) -> Response:
        file = (await self._session.style()).fonts.get(request.path_params["face"])
        if file is None or not file.is_file():
            raise HTTPException(404)
        return FileResponse(file, media_type="font/sfnt")

    async def _follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with self._session.open_tab(_choices(socket.query_params)) as tab:
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self._send_states(socket, tab))
                async for message in socket.iter_text():
                    report = _Report.model_validate_json(message)
                    self._session.update(tab, _choices(QueryParams(report.query)), report.on_screen)
                sending.cancel()

    async def _send_states(self, socket: WebSocket, tab: Tab) -> None:
        sent = None
        with suppress(WebSocketDisconnect):
            async for _ in self._session.changes():
                state = json.dumps(browser_state(self._session, tab.pack))
                if state != sent:
                    await socket.send_text(sent := state)

    async def _picture(self, request: Request) -> Response:
        width = _WIDTH.validate_python(request.query_params.get("width", _USUAL_WIDTH))
        digest, page, number = (request.path_params[key] for key in ("digest", "page", "number"))
        part = self._session.find_part(digest)
        if part is None or page >= len(part.pages):
            raise HTTPException(404)
        png = await self._worker.call(partial(rasterise, part, page, number, width), limited=True)
        return Response(png, media_type="image/png")

    async def _portrait(self, request: Request) -> Response:
        for edition in filter(None, (pack.last_good for pack in self._session.packs)):
            for who in edition.menu.characters:
                if who.digest == request.path_params["digest"]:
                    job = partial(portrait, who.likeness, edition.settings.theme)
                    png = await self._session.portrait_worker.call(job)
                    return Response(png, media_type="image/png")
        raise HTTPException(404)

    async def _download(self, request: Request) -> Response:
        query, refusal = request.query_params, ""
        try:
            files = await files_of(self._session, _choices(query), query.getlist("only"))
            if (name := request.path_params.get("name")) is None:
                return Response(await run_in_threadpool(zipped, files), media_type=_ANY_FILE)
            if name not in files:
                raise UsageError("With these choices, the pack has no such file.")
            return Response(files[name], media_type=_ANY_FILE)
        except Exception as error:
            refusal = str(error) or type(error).__name__
            raise
        finally:
            self._session.answer(query.get("ticket", ""), refusal)


def static_file(file: Path) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        # Not guessed: some Windows machines call a script plain text, and it would not run.
        return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix])

    return endpoint


def _choices(query: QueryParams) -> dict[str, Any]:
    """The options in an address. Loading the pack checks them, and the tab shows any fault."""
    return {
        name: _SWITCH.get(text, text) if isinstance(getattr(Options, name), bool) else text
        for name, text in query.items()
        if name in TAB_OPTIONS
    }


async def _refusal(status: int, request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), status)
