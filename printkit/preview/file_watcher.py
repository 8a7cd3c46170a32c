"""Watches every file that a pack's pages depend on."""

import asyncio
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

from watchfiles import Change, awatch

from printkit.problems import ContentError, Problem, Problems
from printkit.read.chain import read_chain
from printkit.resources import FONTS, TEMPLATES

#: For each file, numbers that no later version of it will have.
FileVersions = Mapping[str, tuple[int, ...]]

# Content, which is read afresh each time, and what a build writes.
_NOT_ASSETS = (".yaml", ".yml", ".csv", ".xlsx", ".md", ".pdf", ".json", ".svg")
_IGNORED = re.compile(
    r"""(?ix)
      \.(git|hg|svn|venv|idea|vscode|printkit|ds_store) | node_modules | __pycache__
    | ~\$.* | \.~lock\..* | \.?\#.* | .*~ | .*\.(sw.|tmp|bak)  # editors' locks and spare copies
    """
)
_QUIET_MS = 15  # after the last event of a save
_LONGEST_BURST_MS = 500
_RESCAN_MS = 2000


@dataclass(frozen=True)
class Snapshot:
    folders: tuple[Path, ...]
    versions: FileVersions
    chain_faults: tuple[Problem, ...] = ()  # so that mending a broken `extends` counts as a change

    @cached_property
    def assets(self) -> FileVersions:
        """Pictures, fonts and templates. A template can include any file beside it."""
        templates = tuple(f"{folder / TEMPLATES.name}{os.sep}".lower() for folder in self.folders)
        return {
            file: version
            for file, version in self.versions.items()
            if file.lower().startswith(templates) or not file.lower().endswith(_NOT_ASSETS)
        }


def snapshot(pack: Path) -> Snapshot:
    faults: tuple[Problem, ...] = ()
    try:
        chain = [layer.folder.path for layer in read_chain(pack, Problems())]
    except ContentError as error:
        chain, faults = [pack], error.problems
    folders = tuple(folder.resolve() for folder in (*chain, TEMPLATES, FONTS))
    return Snapshot(folders, dict(each for folder in folders for each in _versions(folder)), faults)


class Watcher:
    def __init__(self, pack: Path) -> None:
        self._pack = pack
        self.latest = snapshot(pack)

    def move_to(self, pack: Path) -> None:
        self._pack = pack
        self.latest = snapshot(pack)

    async def run(self, changed: Callable[[], None]) -> None:
        """Calls `changed` after each save, for ever."""
        while True:
            try:
                await self._follow(self.latest.folders, changed)
            except OSError:  # The system has no watches to spare, or a folder has just gone.
                await asyncio.sleep(_RESCAN_MS / 1000)
                self._rescan(changed)

    async def _follow(self, folders: tuple[Path, ...], changed: Callable[[], None]) -> None:
        """Until the pack extends other folders than these."""
        bursts = awatch(
            *filter(Path.is_dir, folders),
            watch_filter=_matters,
            step=_QUIET_MS,
            debounce=_LONGEST_BURST_MS,
            rust_timeout=_RESCAN_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        async with aclosing(bursts):
            async for events in bursts:
                # Shared drives and replaced folders raise no events, so quiet spells count too.
                self._rescan(changed, saved=[file for _, file in events])
                if self.latest.folders != folders:
                    return

    def _rescan(self, changed: Callable[[], None], saved: Iterable[str] = ()) -> None:
        before, self.latest = self.latest, snapshot(self._pack)
        # Where a disk's clock is coarse, two saves can leave one version.
        if self.latest != before or any(file in before.versions for file in saved):
            changed()


def _matters(_: Change, file: str) -> bool:
    return not _IGNORED.fullmatch(Path(file).name)


def _versions(root: Path) -> Iterator[tuple[str, tuple[int, ...]]]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = filterfalse(_IGNORED.fullmatch, subfolders)
        names += [name for name in subfolders if Path(folder, name).is_symlink()]
        for file in (Path(folder, name) for name in filterfalse(_IGNORED.fullmatch, names)):
            with suppress(OSError):  # gone already, or a broken link
                facts = file.stat()
                yield str(file), (facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino)
