"""Picture files as plain pixels, and pixels as they are printed. No metadata gets through."""

import math
import warnings
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps

from printkit.art.drawing import Bitmap
from printkit.art.geometry import IDENTITY, MM_PER_INCH, Box, Geometry
from printkit.art.pictures.svg_files import is_svg, rendered
from printkit.options import Ink

FORMATS = ("PNG", "JPEG", "WEBP")

_PRINT_PPI = 300
_AMPLE = 1200  # pixels along the shorter side, which is more than any piece prints
_MOST_KEPT, _PICTURES_KEPT = 3_500_000, 16  # pixels of one picture, and pictures, in memory
_TILE = 1024  # pixels
_JPEG_QUALITY = 90
_LOW_INK_FADE = 0.4


class Encoded(NamedTuple):
    media_type: str
    data: bytes


def pixels_of(file: Path) -> Image.Image:
    """The picture, upright and in sRGB: RGBA if any is transparent, or else RGB. It is shared."""
    return _decoded(file, version_of(file))


def version_of(file: Path) -> tuple[int, ...]:
    """For the key of a cache, so that a picture which is saved again is read again."""
    facts = file.stat()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size


def resolution(bitmap: Bitmap) -> float:
    """Its printed resolution, in pixels to the inch."""
    return _window(bitmap).width / bitmap.bounds.width * MM_PER_INCH


def encoded(
    bitmap: Bitmap, magnification: float, ink: Ink, clip: Geometry | None = None
) -> Encoded:
    """Only the part that shows, no finer than print needs: JPEG, or PNG if it is transparent.

    All outside `clip`, which is in shares of the bitmap's sides, is made transparent.
    """
    shown = _window(bitmap)
    factor = min(1, _PRINT_PPI * magnification / resolution(bitmap))
    size = max(1, round(shown.width * factor)), max(1, round(shown.height * factor))
    return _encoded(bitmap.file, version_of(bitmap.file), shown, size, ink, clip)


@lru_cache(maxsize=8)  # An emblem is on every sheet.
def _encoded(
    file: Path,
    version: tuple[int, ...],
    shown: Box,
    size: tuple[int, int],
    ink: Ink,
    clip: Geometry | None,
) -> Encoded:
    image = _decoded(file, version).resize(size, Image.Resampling.LANCZOS, shown)
    if clip is not None:
        across, down = ((np.arange(side) + 0.5) / side for side in size)
        inside = Image.fromarray(shapely.contains_xy(clip, *np.meshgrid(across, down)))
        image = Image.composite(image.convert("RGBA"), Image.new("RGBA", size), inside)
    printed, output = _inked(image.convert("RGB"), ink), BytesIO()
    if not image.has_transparency_data:
        printed.save(output, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return Encoded("image/jpeg", output.getvalue())
    alpha = image.getchannel("A")
    # An erased background is still there, under the transparency.
    printed.paste("white", mask=alpha.point(lambda opacity: 255 * (opacity == 0)))
    printed.putalpha(alpha)
    printed.save(output, "PNG")
    return Encoded("image/png", output.getvalue())


def _window(bitmap: Bitmap) -> Box:
    """The pixels that it shows."""
    shares = Box(*(min(max(share, 0), 1) for share in bitmap.crop))
    return IDENTITY.scaled(*pixels_of(bitmap.file).size).box(shares)


def _inked(image: Image.Image, ink: Ink) -> Image.Image:
    if ink is Ink.MONO:
        return image.convert("L")
    if ink is Ink.LOW:
        return image.point(lambda level: round(level + (255 - level) * _LOW_INK_FADE))
    return image


@lru_cache(maxsize=_PICTURES_KEPT)
def _decoded(file: Path, version: tuple[int, ...]) -> Image.Image:
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # Importing WeasyPrint turns it on, for everyone.
    if is_svg(file):
        return _without_metadata(rendered(file))
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as opened:
        opened.draft(None, (_AMPLE, _AMPLE))
        image = _shrunk(_loaded(opened, file))
        image.getexif()[ExifTags.Base.Orientation] = opened.getexif().get(ExifTags.Base.Orientation)
        profile = opened.info.get("icc_profile")
    ImageOps.exif_transpose(image, in_place=True)
    return _without_metadata(image, profile)


def _without_metadata(image: Image.Image, profile: bytes | None = None) -> Image.Image:
    plain = _in_srgb(image, profile)
    if image.has_transparency_data and (alpha := image.getchannel("A")).getextrema() != (255, 255):
        plain.putalpha(alpha)
    return Image.frombytes(plain.mode, plain.size, plain.tobytes())


def _loaded(opened: ImageFile.ImageFile, file: Path) -> Image.Image:
    """Decode the picture. Pillow would hold four copies of a WebP, as if it were animated."""
    if opened.format != "WEBP" or getattr(opened, "is_animated", False):
        opened.load()
        return opened
    from webp import WebPColorMode, WebPData  # Few packs have a WebP.

    return Image.fromarray(WebPData.from_buffer(file.read_bytes()).decode(WebPColorMode.RGBA))


def _shrunk(image: Image.Image) -> Image.Image:
    """Reduce it to what print needs, a tile at a time: one copy of a large picture is 256 MB."""
    region = Box(0, 0, *image.size)
    subject = _subject(image) if image.has_transparency_data else region
    factor = max(1, math.floor(min(subject.width, subject.height) / _AMPLE))
    if region.width * region.height > _MOST_KEPT * factor**2:
        is_mostly_empty = subject.polygon.area < region.polygon.area / 4
        region = subject if is_mostly_empty else region
        factor = max(factor, math.ceil(math.sqrt(region.width * region.height / _MOST_KEPT)))
    size = math.ceil(region.width / factor), math.ceil(region.height / factor)
    small = Image.new(_plain(image.crop((0, 0, 1, 1))).mode, size)
    for x, y, tile in _tiles(image, region, _TILE // factor * factor):
        small.paste(tile.reduce(factor), (x // factor, y // factor))
    return small


def _subject(image: Image.Image) -> Box:
    """The box round all that is not transparent, or the whole picture if nothing is."""
    whole = Box(0, 0, *image.size)
    found = ((x, y, tile.getbbox()) for x, y, tile in _tiles(image, whole, _TILE))
    boxes = [IDENTITY.moved(x, y).box(Box(*box)) for x, y, box in found if box]
    return Box.enclosing(boxes or [whole])


def _tiles(image: Image.Image, region: Box, side: int) -> Iterator[tuple[int, int, Image.Image]]:
    """Each square of the region, after its distance across and down the region."""
    left, top, right, bottom = map(round, region)
    for x, y in product(range(left, right, side), range(top, bottom, side)):
        tile = image.crop((x, y, min(x + side, right), min(y + side, bottom)))
        yield x - left, y - top, _plain(tile)


def _plain(image: Image.Image) -> Image.Image:
    """Convert to 8 bits a channel, with no palette and any transparency in its own channel."""
    image = _eight_bit(image)
    colours = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("L", "LA") else "RGB"
    return image.convert(colours + "A" * image.has_transparency_data)


def _eight_bit(image: Image.Image) -> Image.Image:
    """Scale 16-bit grey to 8 bits. Pillow's own conversion would clip it to white."""
    if not image.mode.startswith("I"):
        return image
    levels = np.asarray(image)
    grey = Image.fromarray((levels >> 8).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]).convert("L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    colours = image.convert(image.mode.removesuffix("A"))
    if not profile:
        return colours.convert("RGB")
    try:
        srgb = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(BytesIO(profile), srgb, colours.mode, "RGB")
    except ImageCms.PyCMSError:  # Viewers, too, ignore a profile that is damaged or does not apply.
        return colours.convert("RGB")
    return transform.apply(colours)
