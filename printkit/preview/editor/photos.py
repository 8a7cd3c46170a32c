"""Holds the pictures of unsaved characters in a temporary folder, each under a token."""

import re
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from printkit.art.geometry import IDENTITY, Box, Point
from printkit.art.pictures.pixels import FORMATS, pixels_of
from printkit.art.pictures.svg_files import is_svg
from printkit.fields import slug
from printkit.problems import UsageError
from printkit.read.source import Source
from printkit.scaffold.writing import write_whole
from printkit.validate.context import Context
from printkit.validate.files import checked_picture

#: The key of the mapping that stands for a picture among a form's values.
PHOTO = "photoToken"

_TOKEN = re.compile(r"[0-9a-f]{16}/[a-z0-9-]+\.[a-z]+")
_ENDINGS = {"JPEG": "jpg", "MPO": "jpg"}
_JPEG_QUALITY = 95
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
            write_whole(path, data)
        return token

    def checked(self, name: str, data: bytes) -> str:
        """As `add`, but raises UsageError for what no pack could use."""
        path = self.path(token := self.add(name, data))
        try:
            checked_picture(path.name, Context(Source(path, "", (self.folder,))))
        except ValueError as error:
            path.unlink()
            raise UsageError(str(error).replace(path.name, Path(name).name)) from error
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
    name = f"{file.stem}.{'jpg' if file.suffix == '.jpg' else 'png'}"
    copy = file.parent / f"{left:.3f}-{top:.3f}-{side:.3f}" / name
    if not copy.exists():
        write_whole(copy, _cropped(file, Box.sized(left, top, side, side)))
    return copy, ((focus[0] - left) * zoom, (focus[1] - top) * zoom)


def _cropped(file: Path, shares: Box) -> bytes:
    """From every pixel of the file: `pixels_of` keeps only enough to print the whole of it."""
    with pixels_of(file).copy() if is_svg(file) else Image.open(file, formats=FORMATS) as whole:
        ImageOps.exif_transpose(whole, in_place=True)
        part, stream = whole.crop(IDENTITY.scaled(*whole.size).box(shares)), BytesIO()
    kind = "JPEG" if file.suffix == ".jpg" else "PNG"
    part.save(stream, kind, quality=_JPEG_QUALITY, icc_profile=part.info.get("icc_profile"))
    return stream.getvalue()
