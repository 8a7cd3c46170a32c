"""Creates files, and never replaces one."""

import os
from collections.abc import Mapping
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
    written: list[Path] = []
    try:
        for name, data in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError as error:
        for path in written:
            path.unlink()
        raise UsageError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
