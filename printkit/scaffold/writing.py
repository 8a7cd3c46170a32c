"""Creates files, and never replaces one."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from printkit.problems import UsageError


def absent(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of `files` that `folder` lacks."""
    return {name: data for name, data in files.items() if not os.path.lexists(folder / name)}


def refuse_to_replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises UsageError unless each file is new, and would lie inside `folder`."""
    for path in (folder / name for name in files):
        if os.path.lexists(path):
            raise UsageError(f"{path} already exists, and is never overwritten. Edit or move it.")
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise UsageError(f"{path.parent} leads out of the pack. Replace it with a real folder.")


def create(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes all of `files`, or else none."""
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
            undo.pop_all()
    except OSError as error:
        raise UsageError(
            f"Cannot write {path}: {error.strerror}. Nothing was changed. Check that the disk has "
            "room, and that you may write there."
        ) from error
