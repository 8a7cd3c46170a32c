"""The editor's routes. No request names a path: only a character's id, or a picture's token."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, Field, JsonValue
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from printkit.fields import NAME
from printkit.preview.editor import saving, tasks
from printkit.preview.editor.cast import Draft, Workspace
from printkit.preview.editor.form import form
from printkit.preview.editor.photos import PHOTO
from printkit.preview.file_watcher import FileVersions, snapshot
from printkit.preview.session import PreviewSession
from printkit.problems import ContentError, UsageError
from printkit.processes import Worker
from printkit.read import limits

Endpoint = Callable[[Request], Awaitable[Response]]

_STATIC = Path(__file__).with_name("static")
_DRAFT_BYTES = 100_000
#: Each has a worker, so that the figure never waits for a card or for a row of options.
_FIGURE, _OPTIONS, _CARD = "figure", "options", "card"


class _Options(BaseModel):
    draft: Draft
    key: str
    choices: list[JsonValue] = Field(max_length=16)


class _NewPack(BaseModel):
    title: str = Field(pattern=r"\S", max_length=NAME.limit)


class Editor:
    """Its workers start when they are first needed, and end with the server."""

    def __init__(self, session: PreviewSession) -> None:
        self._session = session
        self._workers: dict[str, tuple[Worker, FileVersions]] = {}

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True)

    def routes(self, static_file: Callable[[Path], Endpoint]) -> list[BaseRoute]:
        posts: dict[str, Endpoint] = {
            "figure": partial(self._drawn, _FIGURE, tasks.figure),
            "card": partial(self._drawn, _CARD, tasks.card),
            "options": self._options,
            "save": self._save,
            "pack": self._start_pack,
            "photos": self._add_photo,
        }
        return [
            Route("/editor", static_file(_STATIC / "editor.html")),
            *(Route(f"/editor/static/{x.name}", static_file(x)) for x in _STATIC.iterdir()),
            Route("/editor/form", self._form),
            Route("/editor/faces/{id}", self._face),
            Route("/editor/photos/{token:path}", self._photo),
            *(Route(f"/editor/{name}", post, methods=["POST"]) for name, post in posts.items()),
        ]

    async def _form(self, request: Request) -> Response:
        id_, seed = (request.query_params.get(key, "") for key in ("id", "seed"))
        before = snapshot(self._session.folder)
        answer = await self._ask(_FIGURE, form, id_, seed)
        if snapshot(self._session.folder) != before:  # The version may be newer than the values.
            answer = await self._ask(_FIGURE, form, id_, seed)
        return JSONResponse(answer)

    async def _drawn(self, lane: str, task: Callable[..., Any], request: Request) -> Response:
        draft = Draft.model_validate_json(await _body(request))
        return JSONResponse(await self._ask(lane, task, draft))

    async def _options(self, request: Request) -> Response:
        asked = _Options.model_validate_json(await _body(request))
        arguments = asked.draft, asked.key, asked.choices
        return JSONResponse(await self._ask(_OPTIONS, tasks.options, *arguments))

    async def _save(self, request: Request) -> Response:
        outcome = await self._ask(
            _CARD, tasks.save, Draft.model_validate_json(await _body(request))
        )
        return JSONResponse(outcome, 200 if "file" in outcome else 409)

    async def _start_pack(self, request: Request) -> Response:
        title = _NewPack.model_validate_json(await _body(request)).title
        folder = await self._ask(_FIGURE, saving.start_pack, title)
        self._session.switch_to(folder)
        return JSONResponse({"folder": str(folder)})

    async def _face(self, request: Request) -> Response:
        svg = await self._ask(_OPTIONS, tasks.face, request.path_params["id"])
        return Response(svg, media_type="image/svg+xml")

    async def _add_photo(self, request: Request) -> Response:
        name, data = (
            request.query_params.get("name", ""),
            await _body(request, limits.PICTURE_BYTES),
        )
        return JSONResponse({PHOTO: await self._ask(_FIGURE, tasks.add_photo, name, data)})

    async def _photo(self, request: Request) -> Response:
        png = await self._ask(_FIGURE, tasks.show_photo, request.path_params["token"])
        return Response(png, media_type="image/png")

    async def _ask(self, lane: str, task: Callable[..., Any], *arguments: object) -> Any:
        folder = self._session.folder
        files = snapshot(folder)
        worker, assets = self._workers.get(lane, (None, None))
        if worker is None or assets != files.assets:  # It keeps fonts and templates by their paths.
            if worker:
                _retire(worker)
            worker = Worker()
        self._workers[lane] = worker, files.assets
        scratch = Path(self._scratch.name).resolve()
        space = Workspace(folder, scratch, hash(frozenset(files.versions.items())))
        try:
            return await worker.call(partial(tasks.run, space, task, *arguments), limited=True)
        except (ContentError, UsageError) as error:
            raise HTTPException(422, str(error)) from error


def _retire(worker: Worker) -> None:
    """Stops it after the work that it has been given, which may be a save."""
    worker.submit(int).add_done_callback(lambda _: worker.stop())


async def _body(request: Request, limit: int = _DRAFT_BYTES) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HTTPException(413, f"That has more than {limit:,} bytes, which is the limit.")
    return bytes(body)
