"""Keeps the sheets on show up to date with the pack's files, starting with what is on screen.

The foreground worker loads the pack and draws what is on screen, and nothing else, so that it is
warm and free when a file is saved. Background workers draw the rest.
"""

import asyncio
import os
import traceback
from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from printkit.draw.workers import over_limit
from printkit.preview.file_watcher import Watcher
from printkit.preview.load_pack import LoadedPack, WindowStyle, load, not_loaded
from printkit.preview.sheet_list import SheetList, ShownSheet
from printkit.preview.worker_tasks import Part, RenderRequest, RenderResult, render
from printkit.problems import Location, Problem, UsageError
from printkit.processes import LimitError, Worker, WorkerBugError

_MOST_BACKGROUND_WORKERS = 4
_CACHE_SIZE = 800  # sheets and parts, so that undoing an edit or a switch costs no drawing


class PreviewSession:
    def __init__(self, folder: Path, choices: Mapping[str, Any]) -> None:
        self.choices = dict(choices)
        self.pack: LoadedPack = not_loaded(folder)
        self.sheets = SheetList()
        self.is_loading = True
        self._revision = 0  # counts changes to all the above
        self._is_closed = False
        self.folder = folder
        self._watcher = Watcher(folder)
        self.assets = self._watcher.latest.assets
        self._is_outdated = True
        self._on_screen: Mapping[str, Collection[int]] = {}
        self._in_foreground: ShownSheet | None = None
        self._warmed_up: set[str] = set()
        self._cache: dict[str, tuple[Part, ...]] = {}
        self._change = asyncio.Event()

    @property
    def problems(self) -> list[Problem]:
        drawing = (shown.problems for shown in self.sheets if self.pack.edition)
        return sorted(set(self.pack.problems).union(*drawing))

    @property
    def _needs_new_workers(self) -> bool:
        return self._is_outdated and self._watcher.latest.assets != self.assets

    def switch_to(self, folder: Path) -> None:
        """Shows another pack, in every tab."""
        self.folder = folder.resolve()
        self._watcher.move_to(self.folder)
        self._outdate()

    async def style(self) -> WindowStyle:
        async for _ in self.changes():
            if not self.is_loading:
                break
        return self.pack.style

    def choose(self, choices: Mapping[str, Any]) -> None:
        self.choices |= choices
        self._outdate()

    def focus(self, on_screen: Mapping[str, Collection[int]]) -> None:
        """`on_screen` has the pages in view for each sheet's id, in the order to draw them."""
        self._on_screen = on_screen
        self._wake()

    async def changes(self) -> AsyncIterator[None]:
        """Yields now, and whenever there is more to see, for as long as the session runs."""
        seen = None
        while not self._is_closed:
            if seen == self._revision:
                await self._change.wait()
            else:
                seen = self._revision
                yield

    async def finished(self, id_: str | None) -> list[ShownSheet]:
        """One sheet, or else the pack's, once drawn. None at all if the pack has errors."""
        async for _ in self.changes():
            if self.is_loading:
                continue
            if not self.pack.edition:
                break
            wanted = [each for each in self.sheets if (each.id == id_ if id_ else each.in_pack)]
            if all(shown.is_done for shown in wanted):
                return wanted
            for shown in wanted:
                shown.is_wanted = True
            self._wake()
        return []

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watcher.run(self._outdate))
                while True:
                    await self._work_until_assets_change()
        finally:
            self._is_closed = True
            self._wake()

    async def _work_until_assets_change(self) -> None:
        """Workers cache fonts, pictures and templates by path, so last only while those do."""
        self.assets = self._watcher.latest.assets
        self._warmed_up.clear()
        foreground, count = Worker(), min(os.cpu_count() or 1, _MOST_BACKGROUND_WORKERS)
        background = [Worker(background=True) for _ in range(count)]
        try:
            async with asyncio.TaskGroup() as tasks:
                loops = [tasks.create_task(self._work_in_background(each)) for each in background]
                loops.append(tasks.create_task(self._work_in_foreground(foreground)))
                while not self._needs_new_workers:
                    await self._change.wait()
                for loop in loops:
                    loop.cancel()
        finally:
            self._is_outdated, self._in_foreground = True, None
            for worker in (foreground, *background):
                worker.stop()

    async def _work_in_foreground(self, worker: Worker) -> None:
        while True:
            if self._is_outdated and not self._needs_new_workers:
                await self._load(worker)
            elif not self._is_outdated and (due := self._next_on_screen()):
                self._in_foreground, parts = due
                self._in_foreground.requested.update(parts)
                if (await self._draw(worker, self._in_foreground, parts)).new:
                    self._warmed_up.add(self._in_foreground.id)
                self._in_foreground = None
            elif not self._is_outdated and (shown := self._next_to_warm_up()):
                self._warmed_up.add(shown.id)
                await _render(
                    worker, RenderRequest(shown.sheet, shown.settings, self.assets, (), [0])
                )
            else:
                await self._change.wait()

    async def _work_in_background(self, worker: Worker) -> None:
        while True:
            if shown := self._next_off_screen():
                shown.is_started = True
                await self._draw(worker, shown, None)
            else:
                await self._change.wait()

    def _next_on_screen(self) -> tuple[ShownSheet, set[int]] | None:
        for id_, pages in self._on_screen.items():
            shown = self.sheets.by_id.get(id_)
            if not shown or shown.is_done or (shown.is_started and len(self._on_screen) > 1):
                continue
            if self.pack.edition and (parts := shown.parts_with(pages) - shown.requested):
                return shown, parts
        return None

    def _next_to_warm_up(self) -> ShownSheet | None:
        """The one sheet on screen, if it is sound and the foreground worker has yet to draw it."""
        if len(self._on_screen) != 1 or not self.pack.edition:
            return None
        shown = self.sheets.by_id.get(next(iter(self._on_screen)))
        return None if not shown or shown.problems or shown.id in self._warmed_up else shown

    def _next_off_screen(self) -> ShownSheet | None:
        # A sheet that is alone on screen has the machine to itself while it is drawn.
        must_wait = len(self._on_screen) == 1 and (self._in_foreground or self._next_on_screen())
        if self.is_loading or not self.pack.edition or must_wait:
            return None
        due = (
            shown
            for shown in self.sheets
            if (shown.in_pack or shown.is_wanted or shown.id in self._on_screen)
            and not (shown.is_started or shown.is_done or shown is self._in_foreground)
        )
        return min(due, key=lambda shown: shown.id not in self._on_screen, default=None)

    async def _load(self, worker: Worker) -> None:
        self._is_outdated = False
        try:
            self.pack = await worker.call(partial(load, self.folder, dict(self.choices)))
        except (UsageError, WorkerBugError) as error:
            self.pack = replace(self.pack, problems=(_failure("the pack", error),), edition=None)
        if self.pack.edition:
            self.sheets.show(self.pack.edition)
        self.is_loading = self._is_outdated
        self._announce()

    async def _draw(self, worker: Worker, shown: ShownSheet, only: set[int] | None) -> RenderResult:
        cache = dict(self._cache)
        request = RenderRequest(shown.sheet, shown.settings, self.assets, frozenset(cache), only)
        result = await _render(worker, request)
        for key, parts in shown.update(result, cache).items():
            self._cache.pop(key, None)  # so that it becomes the newest
            self._cache[key] = parts
        for key in list(self._cache)[:-_CACHE_SIZE]:
            del self._cache[key]
        self.sheets.recount()
        self._announce()
        return result

    def _outdate(self) -> None:
        self._is_outdated = self.is_loading = True
        self._announce()

    def _announce(self) -> None:
        self._revision += 1
        self._wake()

    def _wake(self) -> None:
        self._change.set()
        self._change.clear()


async def _render(worker: Worker, request: RenderRequest) -> RenderResult:
    templates = request.settings.theme.own_templates
    try:
        return await worker.call(partial(render, request), limited=bool(templates))
    except LimitError as error:
        return RenderResult(problems=[over_limit(request.sheet.title, templates, error)])
    except (UsageError, WorkerBugError) as error:
        return RenderResult(problems=[_failure(request.sheet.name, error)])


def _failure(subject: str, error: Exception) -> Problem:
    message = f"printkit failed on {subject}. {error}"
    if isinstance(error, WorkerBugError):
        traceback.print_exception(error)
        message += " That is a bug; the terminal has more."
    return Problem(Location("printkit", line=0), "bug", message)
