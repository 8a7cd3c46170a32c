"""Field types for the pictures and fonts that content names."""

import os
import unicodedata
import warnings
from pathlib import Path, PureWindowsPath
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from printkit.fields import Typed, did_you_mean, quoted
from printkit.problems import ContentError
from printkit.read import limits
from printkit.read.source import Source
from printkit.validate.context import context_of

_PICTURE_FORMATS = ("PNG", "JPEG", "WEBP")


def _resolved(value: object, info: ValidationInfo, limit: int) -> Path:
    """The real path of a file that is named relative to the one being validated."""
    name = Typed(300).clean(value)
    file = context_of(info).file
    if file is None:
        raise ValueError("Only a pack's own files can name another file.")
    if PureWindowsPath(name).anchor:
        raise ValueError(
            f"{quoted(name)} is an absolute path, and a pack may use only its own files. Copy the "
            "file into the pack, and name it relative to this one."
        )
    target = Source(file.path.parent / name.replace("\\", "/"), name, file.roots)
    try:
        if os.path.lexists(target.real_path()):
            return target.checked_file(limit)
        # Windows and macOS ignore case and how accents are stored, so packs made there may too.
        neighbours = _neighbours(target)
        if same := neighbours.get(_folded(target.path.name)):
            return same.checked_file(limit)
        raise ValueError(
            f"There is no file {quoted(name)}; paths start from this file's folder."
            + did_you_mean(target.path.name, (near.path.name for near in neighbours.values()))
        )
    except ContentError as error:
        raise ValueError(error.problems[0].message) from error


def _neighbours(file: Source) -> dict[str, Source]:
    folder = Source(file.path.parent, "", file.roots)
    children = folder.children() if folder.is_folder else []
    return {_folded(child.path.name): child for child in children}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _picture(value: object, info: ValidationInfo) -> Path:
    from PIL import Image  # Most packs have no picture.

    path = _resolved(value, info, limits.PICTURE_BYTES)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=_PICTURE_FORMATS) as picture,
        ):
            is_too_large = picture.width * picture.height > limits.PICTURE_PIXELS
    except Image.DecompressionBombError:
        is_too_large = True
    except (OSError, ValueError) as error:
        raise ValueError(
            f"{quoted(value)} is not a PNG, JPEG or WebP picture. Save it as one of those."
        ) from error
    if is_too_large:
        raise ValueError(
            f"{quoted(value)} has more than {limits.PICTURE_PIXELS // 1_000_000} million pixels, "
            "which is the limit. Scale it down."
        )
    return path


def _font(value: object, info: ValidationInfo) -> Path:
    from fontTools.ttLib import TTFont  # Most packs have no font.

    path = _resolved(value, info, limits.FONT_BYTES)
    try:
        with path.open("rb") as file:
            has_letters = bool(TTFont(file, lazy=True).getBestCmap())
    except Exception:  # A damaged file can make fontTools raise nearly anything.
        has_letters = False
    if not has_letters:
        raise ValueError(f"{quoted(value)} is not a single TrueType or OpenType font. Name one.")
    return path


Picture = Annotated[
    Path,
    PlainValidator(_picture),
    WithJsonSchema({"type": "string", "contentMediaType": "image/*"}),
]
Font = Annotated[Path, PlainValidator(_font, json_schema_input_type=str)]
