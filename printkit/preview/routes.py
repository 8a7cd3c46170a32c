"""The preview's HTTP routes. Each names what it serves: none takes a path from the request."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from printkit.options import MAX_PLAYERS, MIN_PLAYERS, Ink, Paper
from printkit.preview.editor.routes import Editor
from printkit.preview.guard import MIDDLEWARE
from printkit.preview.session import PreviewSession
from printkit.preview.session_json import browser_state
from printkit.preview.worker_tasks import bind_parts, rasterise
from printkit.problems import Severity, UsageError
from printkit.processes import LimitError, Worker

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_WIDTH: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=16, le=5000)])  # pixels
_USUAL_WIDTH = 1200
_ON_SCREEN = TypeAdapter(dict[str, list[NonNegativeInt]])


class _Choices(BaseModel):
    model_config = ConfigDict(extra="forbid")

    paper: Paper | None = None
    ink: Ink | None = None
    players: int | None = Field(None, ge=MIN_PLAYERS, le=MAX_PLAYERS)


class Routes:
    """`worker` rasterises and binds, since PDFium cannot be shared among threads."""

    def __init__(self, session: PreviewSession, worker: Worker) -> None:
        self._session = session
        self._worker = worker

    @property
    def app(self) -> Starlette:
        routes = [
            Route("/", static_file(_STATIC / "index.html")),
            *(Route(f"/static/{file.name}", static_file(file)) for file in _STATIC.iterdir()),
            *Editor(self._session).routes(static_file),
            Route("/theme.css", self._theme),
            Route("/emblem.svg", self._emblem),
            Route("/fonts/{face}", self._font),
            Route("/events", self._events),
            Route("/pages/{digest}/{page:int}/{number:int}.png", self._picture),
            Route("/pack.pdf", self._download),
            Route("/sheets/{id}.pdf", self._download),
            Route("/choices", self._choose, methods=["PUT"]),
            Route("/on-screen", self._focus, methods=["PUT"]),
        ]
        return Starlette(
            routes=routes,
            middleware=MIDDLEWARE,
            exception_handlers=dict.fromkeys((ValidationError, LimitError, UsageError), _refusal),
        )

    async def _theme(self, request: Request) -> Response:
        return Response((await self._session.style()).css, media_type="text/css")

    async def _emblem(self, request: Request) -> Response:
        return Response(self._session.pack.style.emblem, media_type="image/svg+xml")

    async def _font(self, request: Request) -> Response:
        file = self._session.pack.style.fonts.get(request.path_params["face"])
        if file is None or not file.is_file():
            raise HTTPException(404)
        return FileResponse(file, media_type="font/sfnt")

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._states(), media_type="text/event-stream")

    async def _states(self) -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        async for _ in self._session.changes():
            yield f"data: {json.dumps(browser_state(self._session))}\n\n"

    async def _picture(self, request: Request) -> Response:
        width = _WIDTH.validate_python(request.query_params.get("width", _USUAL_WIDTH))
        digest, page, number = (request.path_params[key] for key in ("digest", "page", "number"))
        sheets = self._session.sheets
        parts = (part for shown in sheets for part in shown.drawn_parts)
        part = next((part for part in parts if part.digest == digest), None)
        last = sum(len(entry.pages) for entry in sheets.contents)
        if part is None or page >= len(part.drawn.pages) or number > last:
            raise HTTPException(404)
        png = await self._worker.call(partial(rasterise, part, page, number, width), limited=True)
        return Response(png, media_type="image/png")

    async def _download(self, request: Request) -> Response:
        session, id_ = self._session, request.path_params.get("id")
        wanted = await session.finished(id_)
        errors = [p for p in session.pack.problems if p.severity is Severity.ERROR]
        if errors := errors or sorted(p for shown in wanted for p in shown.problems):
            raise HTTPException(409, "\n".join(map(str, errors)))
        if not wanted:
            raise HTTPException(404)
        sheets = {shown.sheet: shown.drawn_parts for shown in wanted}
        pdf = await self._worker.call(partial(bind_parts, wanted[0].settings, sheets))
        saved_as = f'attachment; filename="{"selection" if id_ else "pack"}.pdf"'
        return Response(
            pdf, headers={"Content-Disposition": saved_as}, media_type="application/pdf"
        )

    async def _choose(self, request: Request) -> Response:
        choices = _Choices.model_validate_json(await request.body())
        self._session.choose(choices.model_dump(exclude_none=True))
        return Response(status_code=204)

    async def _focus(self, request: Request) -> Response:
        self._session.focus(_ON_SCREEN.validate_json(await request.body()))
        return Response(status_code=204)


def static_file(file: Path) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        # Not guessed: some Windows machines call a script plain text, and it would not run.
        return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix])

    return endpoint


async def _refusal(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 400 if isinstance(error, ValidationError) else 500)
