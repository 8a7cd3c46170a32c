"""Knows the state of every file that a pack's pages depend on, and when it changes."""

import asyncio
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from watchfiles import Change, awatch

from printkit.problems import ContentError, Problem, Problems
from printkit.read.chain import read_chain
from printkit.resources import FONTS, TEMPLATES

#: For each file, numbers that no later version of it will have.
Stamps = Mapping[str, tuple[int, ...]]

_CONTENT_ENDINGS = (".yaml", ".yml", ".csv", ".xlsx", ".md")
_LITTER = re.compile(
    r"""(?ix)
      \.(git|hg|svn|venv|idea|vscode|printkit|ds_store) | node_modules | __pycache__
    | ~\$.* | \.~lock\..* | \.?\#.* | .*~ | .*\.(sw.|tmp|bak)  # editors' locks and spare copies
    | .*\.(pdf|json|svg)  # what a build writes
    """
)
_QUIET_MS = 15  # after the last event of a save
_LONGEST_BURST_MS = 500
_RECOUNT_MS = 2000


@dataclass(frozen=True)
class Survey:
    folders: tuple[Path, ...]
    stamps: Stamps
    chain_faults: tuple[Problem, ...] = ()

    @property
    def materials(self) -> Stamps:
        """Pictures, fonts and templates: all but the content, which is read afresh each time."""
        return {
            file: stamp
            for file, stamp in self.stamps.items()
            if not file.lower().endswith(_CONTENT_ENDINGS)
        }


def survey(pack: Path) -> Survey:
    faults: tuple[Problem, ...] = ()
    try:
        chain = [layer.folder.path for layer in read_chain(pack, Problems())]
    except ContentError as error:
        chain, faults = [pack], error.problems
    folders = tuple(folder.resolve() for folder in (*chain, TEMPLATES, FONTS))
    return Survey(folders, dict(each for folder in folders for each in _stamps(folder)), faults)


class Watcher:
    def __init__(self, pack: Path) -> None:
        self._pack = pack
        self.latest = survey(pack)

    async def run(self, changed: Callable[[], None]) -> None:
        """Calls `changed` after each save, for ever."""
        while True:
            with suppress(FileNotFoundError):  # a folder went as the watch on it began
                await self._follow(self.latest.folders, changed)
            await asyncio.sleep(_LONGEST_BURST_MS / 1000)

    async def _follow(self, folders: tuple[Path, ...], changed: Callable[[], None]) -> None:
        """Until the pack extends other folders than these."""
        bursts = awatch(
            *filter(Path.is_dir, folders),
            watch_filter=_matters,
            step=_QUIET_MS,
            debounce=_LONGEST_BURST_MS,
            rust_timeout=_RECOUNT_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        async with aclosing(bursts):
            async for events in bursts:
                # Shared drives and replaced folders raise no events, so quiet spells count too.
                before, self.latest = self.latest, survey(self._pack)
                saved = any(file in self.latest.stamps for _, file in events)
                if saved or self.latest != before:
                    changed()
                if self.latest.folders != folders:
                    return


def _matters(_: Change, file: str) -> bool:
    return not _LITTER.fullmatch(Path(file).name)


def _stamps(root: Path) -> Iterator[tuple[str, tuple[int, ...]]]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = filterfalse(_LITTER.fullmatch, subfolders)
        for file in (Path(folder, name) for name in filterfalse(_LITTER.fullmatch, names)):
            with suppress(OSError):  # gone already, or a broken link
                facts = file.stat()
                yield str(file), (facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino)
