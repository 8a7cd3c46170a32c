"""Writes files inside a pack, and never over anything that the caller has not seen."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from printkit.installed import is_bundled
from printkit.problems import UsageError

_LOCKS = ("~${}", ".~lock.{}#")  # which Excel and LibreOffice put beside an open file


def absent(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of `files` that `folder` lacks."""
    return {name: data for name, data in files.items() if not os.path.lexists(folder / name)}


def refuse_to_replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises UsageError unless each file is new, and would lie inside `folder`."""
    for path in (folder / name for name in files):
        if os.path.lexists(path):
            raise UsageError(f"{path} already exists, and is never overwritten. Edit or move it.")
        _refuse_outside(folder, path)


def _refuse_outside(folder: Path, path: Path) -> None:
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(os.path.realpath(folder)):
        raise UsageError(f"{path.parent} leads out of the pack. Replace it with a real folder.")
    if is_bundled(real):
        raise UsageError(f"{folder} came with printkit. Start a pack of your own that extends it.")


@dataclass(frozen=True)
class Rewrite:
    """New bytes for a file, which must still have the old ones."""

    path: Path
    old: bytes
    new: bytes


def create(folder: Path, files: Mapping[str, bytes], rewrite: Rewrite | None = None) -> None:
    """Writes all of `files` and the `rewrite`, or else none."""
    refuse_to_replace(folder, files)
    try:
        with ExitStack() as undo:
            for name, data in files.items():
                path = folder / name
                for parent in reversed(path.parents):
                    if not parent.is_dir():
                        parent.mkdir()
                        undo.callback(parent.rmdir)
                with path.open("xb") as file:
                    undo.callback(path.unlink)
                    file.write(data)
            if rewrite:
                path = rewrite.path
                _rewrite(folder, rewrite)
            undo.pop_all()
    except OSError as error:
        raise UsageError(
            f"Cannot write {path}: {error.strerror}. Nothing was changed. Check that the disk has "
            "room, and that you may write there."
        ) from error


def _rewrite(folder: Path, rewrite: Rewrite) -> None:
    _refuse_outside(folder, rewrite.path)
    real = rewrite.path.resolve()
    if any(real.with_name(lock.format(real.name)).exists() for lock in _LOCKS):
        raise UsageError(f"{real.name} is open in a spreadsheet program. Close it there first.")
    if real.read_bytes() != rewrite.old:
        raise UsageError(f"{real.name} has just been changed on disk, so it was left alone.")
    write_whole(real, rewrite.new)


def write_whole(path: Path, data: bytes) -> None:
    """Makes or replaces a file in one step, so that it is never seen half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    spare = path.with_name(f".{token_hex(4)}.tmp")
    try:
        with spare.open("xb") as file:
            file.write(data)
        if path.exists():
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)
