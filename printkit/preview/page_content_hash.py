"""Hashes all that goes into a page, so that an unchanged page need not be drawn again."""

import os
import pickle
import secrets
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from printkit.options import Options
from printkit.preview.file_watcher import FileVersions
from printkit.problems import Text
from printkit.validate.catalogue import Catalogue


def fingerprint(thing: object, assets: FileVersions) -> str:
    """Equal for equal things, where a path stands for the present state of what it names."""
    stream = BytesIO()
    try:
        _ContentPickler(stream, assets).dump(thing)
    except Exception:  # Pickling may raise nearly anything, such as KeyError on a deep drawing.
        return secrets.token_hex()  # What cannot be described must be taken to have changed.
    return sha256(stream.getbuffer()).hexdigest()


class _ContentPickler(pickle.Pickler):
    """Leaves out what cannot show on a page: cached values, and the line that text came from."""

    def __init__(self, stream: BytesIO, assets: FileVersions) -> None:
        super().__init__(stream)
        self.fast = True  # or else the bytes would depend on which equal parts are one object
        self._assets = assets

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, Text):
            return str, (str(thing),)
        if isinstance(thing, Path):
            return Path, (str(thing), self._beneath(thing))
        if isinstance(thing, Catalogue):
            return Catalogue, (thing.kind, thing.first and thing.first.id, *thing)
        if isinstance(thing, BaseModel):
            return type(thing), (sorted(thing.model_fields_set), *thing)
        if isinstance(thing, Options):
            thing = replace(thing, only=(), extras=False)  # which choose files, and change no page
        if is_dataclass(thing) and not isinstance(thing, type):
            return type(thing), tuple(getattr(thing, field.name) for field in fields(thing))
        return NotImplemented

    def _beneath(self, path: Path) -> list[tuple[str, tuple[int, ...]]]:
        prefix = f"{path}{os.sep}"
        return sorted(
            (file, version)
            for file, version in self._assets.items()
            if f"{file}{os.sep}".startswith(prefix)
        )
