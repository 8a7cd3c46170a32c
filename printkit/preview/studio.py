"""Keeps the board up to date with the files, starting with what is on screen.

The front worker reads the pack and draws what is on screen, and nothing else, so that it is warm
and free when a file is saved. The others draw the rest.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.options import Options
from printkit.preview.board import Board, Slot
from printkit.preview.proofs import Delivery, Order, Proof, fulfil
from printkit.preview.reading import Reading, plain_look, read
from printkit.preview.watching import Watcher
from printkit.preview.worker import Worker, WorkerError
from printkit.problems import Location, Problem

_MOST_BACK_WORKERS = 4
_SHELF_ROOM = 800  # sheets and pages, so that undoing an edit or a switch costs no drawing


class Studio:
    def __init__(self, folder: Path, choices: Mapping[str, Any]) -> None:
        self.choices = dict(choices)
        self.reading = Reading(plain_look(folder), Options())
        self.board = Board()
        self.is_reading = True
        self._revision = 0  # counts changes to all the above
        self._is_closed = False
        self._folder = folder
        self._watcher = Watcher(folder)
        self.materials = self._watcher.latest.materials
        self._is_outdated = True
        self._on_screen: Mapping[str, Collection[int]] = {}
        self._urgent: Slot | None = None
        self._rehearsed: set[str] = set()
        self._shelf: dict[str, tuple[Proof, ...]] = {}
        self._change = asyncio.Event()

    @property
    def problems(self) -> list[Problem]:
        drawing = (slot.problems for slot in self.board.slots.values() if self.reading.edition)
        return sorted(set(self.reading.problems).union(*drawing))

    @property
    def _needs_new_workers(self) -> bool:
        return self._is_outdated and self._watcher.latest.materials != self.materials

    def choose(self, choices: Mapping[str, Any]) -> None:
        self.choices |= choices
        self._outdate()

    def focus(self, on_screen: Mapping[str, Collection[int]]) -> None:
        """`on_screen` has the pages in view for each slot's id, in the order to draw them."""
        self._on_screen = on_screen
        self._wake()

    async def changes(self) -> AsyncIterator[None]:
        """Yields now, and whenever there is more to see, for as long as the studio runs."""
        seen = None
        while not self._is_closed:
            if seen == self._revision:
                await self._change.wait()
            else:
                seen = self._revision
                yield

    async def finished(self, id_: str | None) -> list[Slot]:
        """One slot, or else the pack's, once drawn. None at all if the pack has errors."""
        async for _ in self.changes():
            if self.is_reading:
                continue
            slots = [s for s in self.board.slots.values() if (s.id == id_ if id_ else s.in_pack)]
            if not self.reading.edition:
                break
            if all(slot.is_done for slot in slots):
                return slots
            for slot in slots:
                slot.is_wanted = True
            self._wake()
        return []

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watcher.run(self._outdate))
                while True:
                    await self._run_shift()
        finally:
            self._is_closed = True
            self._wake()

    async def _run_shift(self) -> None:
        """Workers cache fonts, pictures and templates by path, so last only while those do."""
        self.materials = self._watcher.latest.materials
        self._rehearsed.clear()
        front, hands = Worker(), min(os.cpu_count() or 1, _MOST_BACK_WORKERS)
        back = [Worker(background=True) for _ in range(hands)]
        try:
            async with asyncio.TaskGroup() as tasks:
                jobs = [tasks.create_task(self._work_at_back(worker)) for worker in back]
                jobs.append(tasks.create_task(self._work_at_front(front)))
                while not self._needs_new_workers:
                    await self._change.wait()
                for job in jobs:
                    job.cancel()
        finally:
            self._is_outdated, self._urgent = True, None
            for worker in (front, *back):
                worker.stop()

    async def _work_at_front(self, worker: Worker) -> None:
        while True:
            if self._is_outdated and not self._needs_new_workers:
                await self._read(worker)
            elif not self._is_outdated and (urgent := self._next_on_screen()):
                self._urgent, pages = urgent
                self._urgent.tried.update(pages)
                if (await self._draw(worker, self._urgent, pages)).new:
                    self._rehearsed.add(self._urgent.id)
                self._urgent = None
            elif not self._is_outdated and (slot := self._next_to_rehearse()):
                self._rehearsed.add(slot.id)
                await _attempt(worker, Order(slot.sheet, slot.settings, self.materials, (), [0]))
            else:
                await self._change.wait()

    async def _work_at_back(self, worker: Worker) -> None:
        while True:
            if slot := self._next_off_screen():
                slot.is_taken = True
                await self._draw(worker, slot, None)
            else:
                await self._change.wait()

    def _next_on_screen(self) -> tuple[Slot, set[int]] | None:
        for id_, pages in self._on_screen.items():
            slot = self.board.slots.get(id_)
            if not slot or slot.is_done or (slot.is_taken and len(self._on_screen) > 1):
                continue
            if self.reading.edition and (untried := set(pages) - slot.tried):
                return slot, untried
        return None

    def _next_to_rehearse(self) -> Slot | None:
        """The one sheet on screen, if the front worker has yet to warm up on it."""
        if len(self._on_screen) != 1 or not self.reading.edition:
            return None
        (id_,) = self._on_screen
        return None if id_ in self._rehearsed else self.board.slots.get(id_)

    def _next_off_screen(self) -> Slot | None:
        # One sheet on screen is being worked on, and deserves the machine to itself.
        must_wait = len(self._on_screen) == 1 and (self._urgent or self._next_on_screen())
        if self.is_reading or not self.reading.edition or must_wait:
            return None
        due = (
            slot
            for slot in self.board.slots.values()
            if (slot.in_pack or slot.is_wanted or slot.id in self._on_screen)
            and not (slot.is_taken or slot.is_done or slot is self._urgent)
        )
        return min(due, key=lambda slot: slot.id not in self._on_screen, default=None)

    async def _read(self, worker: Worker) -> None:
        self._is_outdated = False
        try:
            self.reading = await worker.call(read, self._folder, dict(self.choices))
        except WorkerError as error:
            self.reading = replace(self.reading, problems=(_bug("the pack", error),), edition=None)
        if self.reading.edition:
            self.board.lay_out(self.reading.edition)
        self.is_reading = self._is_outdated
        self._announce()

    async def _draw(self, worker: Worker, slot: Slot, only: set[int] | None) -> Delivery:
        known = dict(self._shelf)
        order = Order(slot.sheet, slot.settings, self.materials, frozenset(known), only)
        delivery = await _attempt(worker, order)
        for key, proofs in slot.receive(delivery, known).items():
            self._shelf.pop(key, None)  # so that it becomes the newest
            self._shelf[key] = proofs
        for key in list(self._shelf)[:-_SHELF_ROOM]:
            del self._shelf[key]
        self.board.recount()
        self._announce()
        return delivery

    def _outdate(self) -> None:
        self._is_outdated = self.is_reading = True
        self._announce()

    def _announce(self) -> None:
        self._revision += 1
        self._wake()

    def _wake(self) -> None:
        self._change.set()
        self._change.clear()


async def _attempt(worker: Worker, order: Order) -> Delivery:
    try:
        return await worker.call(fulfil, order)
    except WorkerError as error:
        return Delivery(problems=[_bug(order.sheet.name, error)])


def _bug(subject: str, error: WorkerError) -> Problem:
    message = f"printkit failed on {subject}. That is a bug; the terminal has more. {error}"
    return Problem(Location("printkit", line=0), "bug", message)
