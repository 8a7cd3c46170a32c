"""Keeps every tab's sheets up to date with the pack's files, starting with what is on screen.

The foreground worker loads the pack and draws what is on screen, and nothing else, so that it is
warm and free when a file is saved. Background workers draw the rest.
"""

import asyncio
import traceback
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from printkit.draw.workers import over_limit
from printkit.preview.file_watcher import Watcher
from printkit.preview.load_pack import WindowStyle, load, not_loaded
from printkit.preview.sheet_list import ShownSheet
from printkit.preview.tabs import ShownPack, Tab
from printkit.preview.worker_tasks import Part, RenderRequest, RenderResult, render
from printkit.problems import Location, Problem, UsageError
from printkit.processes import LimitError, Worker, WorkerBugError, usable_cores

_MOST_BACKGROUND_WORKERS = 4
_CACHE_SIZE = 800  # sheets and parts, so that undoing an edit or a choice costs no drawing
_TICKETS_KEPT = 50


class PreviewSession:
    def __init__(self, folder: Path, given: Mapping[str, Any]) -> None:
        """`given` has the options of the command line, which a tab may override."""
        self.folder = folder
        self.given = {"only": (), **given}  # An `only` in pack.yaml is for builds.
        self.is_closed = False
        self._watcher = Watcher(folder)
        self.assets = self._watcher.latest.assets
        self.portrait_worker = Worker()
        #: By each answered download's ticket, why it was refused. Empty if it was not.
        self.refusals: dict[str, str] = {}
        self._tabs: list[Tab] = []  # the one used last comes first
        self._style: WindowStyle | None = None  # None until the files as they are have been read
        self._revision = 0  # counts the changes that a tab may see
        self._in_foreground: ShownSheet | None = None
        self._warmed_up: set[str] = set()
        self._cache: dict[str, tuple[Part, ...]] = {}
        self._change = asyncio.Event()

    @property
    def packs(self) -> list[ShownPack]:
        return list(dict.fromkeys(tab.pack for tab in self._tabs))

    def switch_to(self, folder: Path) -> None:
        """Shows another pack, in every tab."""
        self.folder = folder.resolve()
        self._watcher.move_to(self.folder)
        self._outdate()

    async def style(self) -> WindowStyle:
        if not self._style:
            with self.open_tab(self.packs[0].choices if self._tabs else {}) as tab:
                await self.until(lambda: not tab.pack.is_loading)
                return tab.pack.loaded.style
        return self._style

    @contextmanager
    def open_tab(self, choices: Mapping[str, Any]) -> Iterator[Tab]:
        tab = Tab(self._pack_with(choices) or ShownPack(choices, not_loaded(self.folder)))
        self._tabs.insert(0, tab)
        self._wake()
        try:
            yield tab
        finally:
            self._tabs.remove(tab)
            self._wake()

    def update(
        self, tab: Tab, choices: Mapping[str, Any], on_screen: Mapping[str, Collection[int]]
    ) -> None:
        tab.on_screen = on_screen
        if on_screen:
            self._tabs.sort(key=lambda each: each is not tab)
        if choices != tab.pack.choices:
            tab.pack = self._pack_with(choices) or tab.pack.with_choices(choices)
            self._revision += 1
        self._wake()

    def answer(self, ticket: str, refusal: str) -> None:
        """Tells a tab how a download ended, which its browser does not."""
        self.refusals = dict([*self.refusals.items(), (ticket, refusal)][-_TICKETS_KEPT:])
        self._announce()

    def find_part(self, digest: str) -> Part | None:
        shown = (each.drawn_parts for pack in self.packs for each in pack.sheets)
        parts = (part for each in (*shown, *self._cache.values()) for part in each)
        return next((part for part in parts if part.digest == digest), None)

    async def changes(self) -> AsyncIterator[None]:
        """Yields now, and whenever there is more to see, for as long as the session runs."""
        seen = None
        while not self.is_closed:
            if seen == self._revision:
                await self._change.wait()
            else:
                seen = self._revision
                yield

    async def until(self, condition: Callable[[], bool]) -> None:
        """Returns at once if the session ends."""
        while not (condition() or self.is_closed):
            await self._change.wait()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watcher.run(self._outdate))
                while True:
                    await self._work_until_assets_change()
        finally:
            self.is_closed = True
            self._wake()

    def _pack_with(self, choices: Mapping[str, Any]) -> ShownPack | None:
        return next((pack for pack in self.packs if pack.choices == choices), None)

    def _assets_have_changed(self) -> bool:
        return self._watcher.latest.assets != self.assets

    async def _work_until_assets_change(self) -> None:
        """Workers cache fonts, pictures and templates by path, so last only while those do."""
        self.assets = self._watcher.latest.assets
        self._warmed_up.clear()
        foreground, count = Worker(), min(usable_cores(), _MOST_BACKGROUND_WORKERS)
        background = [Worker(background=True) for _ in range(count)]
        try:
            async with asyncio.TaskGroup() as tasks:
                loops = [tasks.create_task(self._work_in_background(each)) for each in background]
                loops.append(tasks.create_task(self._work_in_foreground(foreground)))
                await self.until(self._assets_have_changed)
                for loop in loops:
                    loop.cancel()
        finally:
            for worker in (foreground, self.portrait_worker, *background):
                worker.stop()
            self._in_foreground, self.portrait_worker = None, Worker()
            self._outdate()

    async def _work_in_foreground(self, worker: Worker) -> None:
        while True:
            if self._assets_have_changed() or not await self._do_most_urgent(worker):
                await self._change.wait()

    async def _do_most_urgent(self, worker: Worker) -> bool:
        """Returns whether there was anything to do."""
        for tab in self._tabs:
            if tab.pack.is_outdated:
                await self._load(worker, tab.pack)
                return True
            for shown, parts in tab.due_on_screen():
                self._in_foreground = shown
                shown.requested.update(parts)
                if (await self._draw(worker, tab.pack, shown, parts)).new:
                    self._warmed_up.add(shown.id)
                self._in_foreground = None
                return True
        lone = self._tabs[0].only_sheet if self._tabs else None
        if not lone or lone.problems or lone.id in self._warmed_up:
            return False
        self._warmed_up.add(lone.id)  # It is likely to be edited next.
        await _render(worker, RenderRequest(lone.sheet, lone.settings, self.assets, (), [0]))
        return True

    async def _work_in_background(self, worker: Worker) -> None:
        while True:
            if due := self._next_in_background():
                pack, shown = due
                shown.is_started = True
                await self._draw(worker, pack, shown, None)
            else:
                await self._change.wait()

    def _next_in_background(self) -> tuple[ShownPack, ShownSheet] | None:
        for tab in self._tabs:
            # A sheet that is alone on screen has the machine to itself while it is drawn.
            lone = tab.only_sheet
            if lone and (lone is self._in_foreground or any(tab.due_on_screen())):
                return None
            for shown in tab.due_sheets():
                if shown is not self._in_foreground:
                    return tab.pack, shown
        return None

    async def _load(self, worker: Worker, pack: ShownPack) -> None:
        pack.is_outdated = False
        job = partial(load, self.folder, self.given, pack.choices, self.assets)
        try:
            # For a selection, the pages of the whole pack may have to be counted.
            pack.show(await worker.call(job, limited=bool(self.given["only"])))
        except (LimitError, UsageError, WorkerBugError) as error:
            pack.show(replace(pack.loaded, problems=(_failure("the pack", error),), edition=None))
        if pack in self.packs and not pack.is_loading:
            self._style = pack.loaded.style
        self._announce()

    async def _draw(
        self, worker: Worker, pack: ShownPack, shown: ShownSheet, only: set[int] | None
    ) -> RenderResult:
        cache = dict(self._cache)
        request = RenderRequest(shown.sheet, shown.settings, self.assets, frozenset(cache), only)
        result = await _render(worker, request)
        for key, parts in shown.update(result, cache).items():
            self._cache.pop(key, None)  # so that it becomes the newest
            self._cache[key] = parts
        for key in list(self._cache)[:-_CACHE_SIZE]:
            del self._cache[key]
        pack.sheets.recount()
        self._announce()
        return result

    def _outdate(self) -> None:
        self._style = None
        for pack in self.packs:
            pack.outdate()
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
