"""Holds the pictures of unsaved characters in a temporary folder, each under a token."""

import os
import re
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, UnidentifiedImageError
from pydantic import TypeAdapter, ValidationError

from printkit.art.geometry import Box, Point
from printkit.art.pictures.pixels import FORMATS, pixels_of
from printkit.fields import slug
from printkit.problems import UsageError
from printkit.read.source import Source
from printkit.validate.context import Context
from printkit.validate.files import Picture

#: The key of the mapping that stands for a picture among a form's values.
PHOTO = "photo"

_TOKEN = re.compile(r"[0-9a-f]{16}/[a-z0-9-]+\.[a-z]+")
_PICTURE: TypeAdapter[Path] = TypeAdapter(Picture)
_ENDINGS = {"JPEG": "jpg", "MPO": "jpg"}
_SHOWN_SIZE = (900, 900)  # pixels


@dataclass(frozen=True)
class Photos:
    folder: Path

    def add(self, name: str, data: bytes) -> str:
        """The token of a picture. Its bytes choose its ending, so that it is never content."""
        try:
            with Image.open(BytesIO(data), formats=FORMATS) as image:
                ending = _ENDINGS.get(str(image.format), str(image.format).lower())
        except (UnidentifiedImageError, Image.DecompressionBombError, OSError, ValueError):
            ending = "svg" if name.lower().endswith(".svg") else "png"  # `checked` says why not
        token = f"{sha256(data).hexdigest()[:16]}/{slug(Path(name).stem)}.{ending}"
        if not (path := self.folder / token).exists():
            _put(path, data)
        return token

    def checked(self, name: str, data: bytes) -> str:
        """As `add`, but raises UsageError for what no pack could use."""
        path = self.path(token := self.add(name, data))
        try:
            context = Context(Source(path, "", (self.folder,)))
            _PICTURE.validate_python(path.name, context=context)
        except ValidationError as error:
            path.unlink()
            reason = str(error.errors()[0]["ctx"]["error"])
            raise UsageError(reason.replace(path.name, Path(name).name)) from error
        return token

    def path(self, token: object) -> Path:
        if not _TOKEN.fullmatch(str(token)) or not (self.folder / str(token)).is_file():
            raise UsageError("The preview no longer has that picture. Drop it in again.")
        return self.folder / str(token)

    def shown(self, token: str) -> bytes:
        """A PNG for the page, upright as it will print."""
        image, stream = pixels_of(self.path(token)).copy(), BytesIO()
        image.thumbnail(_SHOWN_SIZE)
        image.save(stream, "PNG", compress_level=0)
        return stream.getvalue()


def zoomed(file: Path, focus: Point, zoom: float) -> tuple[Path, Point]:
    """A copy that is cropped round `focus`, and where the focus lies in it."""
    side = 1 / zoom
    left, top = (min(max(share - side / 2, 0), 1 - side) for share in focus)
    image = pixels_of(file)
    shares = Box.sized(left, top, side, side)
    box = tuple(round(share * size) for share, size in zip(shares, image.size * 2, strict=True))
    is_photo = file.suffix == ".jpg"
    copy = file.parent / "-".join(map(str, box)) / f"{file.stem}.{'jpg' if is_photo else 'png'}"
    if not copy.exists():
        stream = BytesIO()
        image.crop(Box(*box)).save(stream, "JPEG" if is_photo else "PNG", quality=95)
        _put(copy, stream.getvalue())
    return copy, ((focus[0] - left) * zoom, (focus[1] - top) * zoom)


def _put(path: Path, data: bytes) -> None:
    """All at once, since another worker may be about to read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    spare = path.with_suffix(f".{os.getpid()}")
    spare.write_bytes(data)
    spare.replace(path)
