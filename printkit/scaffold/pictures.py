"""Brings the pictures that a new item names into its pack."""

import os
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from printkit.problems import UsageError
from printkit.read import limits


@dataclass
class ItemPictures:
    """The pictures of the item whose file will be `file`, a path in `pack`."""

    pack: Path
    file: str
    owner: str  # the item's id, which copies are named after
    #: Each picture by its path in the pack.
    files: dict[str, bytes] = field(default_factory=dict)
    #: Those that lie outside the pack, and so must be copied.
    copies: dict[str, bytes] = field(default_factory=dict)

    def placed(self, value: Any, key: str = "") -> Any:
        """`value` with each Path as the item's file must name it."""
        if isinstance(value, Mapping):
            return {name: self.placed(part, f"{key}-{name}") for name, part in value.items()}
        if not isinstance(value, Path):
            return value
        real = Path(os.path.realpath(value))
        if real.is_relative_to(self.pack):
            name = real.relative_to(self.pack).as_posix()
            self.files[name] = _read(value)
        else:
            stem = f"{posixpath.dirname(self.file)}/{self.owner}{key}"
            names = (f"{stem}{f'-{n}' * (n > 1)}{value.suffix.lower()}" for n in count(1))
            name = next(name for name in names if not os.path.lexists(self.pack / name))
            self.files[name] = self.copies[name] = _read(value)
        return posixpath.relpath(name, posixpath.dirname(self.file))


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise UsageError(f"There is no file {path}. Give its path from the working folder.")
        with path.open("rb") as file:
            return file.read(limits.PICTURE_BYTES + 1)  # enough for the check to refuse it
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
