"""Picture files as plain pixels, and pixels as they are printed. No metadata gets through."""

import math
import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageCms, ImageFile, ImageOps

from printkit.art.drawing import Bitmap
from printkit.art.geometry import IDENTITY, MM_PER_INCH, Box
from printkit.options import Ink

FORMATS = ("PNG", "JPEG", "WEBP")

_PRINT_PPI = 300
_AMPLE = 1200  # pixels along the shorter side, which is more than any piece prints
_JPEG_QUALITY = 90
_LOW_INK_FADE = 0.4


class Encoded(NamedTuple):
    media_type: str
    data: bytes


def pixels_of(file: Path) -> Image.Image:
    """Upright and in sRGB: RGBA if any of it is transparent, or else RGB. Do not change it."""
    facts = file.stat()
    return _decoded(file, (facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size))


def resolution(bitmap: Bitmap) -> float:
    """In pixels to the inch."""
    return _window(bitmap).width / bitmap.bounds.width * MM_PER_INCH


def encoded(bitmap: Bitmap, magnification: float, ink: Ink) -> Encoded:
    """Only the part that shows, no finer than print needs: JPEG, or PNG if it is transparent."""
    shown, source = _window(bitmap), pixels_of(bitmap.file)
    factor = min(1, _PRINT_PPI * magnification / resolution(bitmap))
    size = max(1, round(shown.width * factor)), max(1, round(shown.height * factor))
    image = source.resize(size, Image.Resampling.LANCZOS, shown)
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


@lru_cache(maxsize=16)
def _decoded(file: Path, version: tuple[int, ...]) -> Image.Image:
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # Importing WeasyPrint turns it on, for everyone.
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as opened:
        opened.draft(None, (_AMPLE, _AMPLE))
        image = _eight_bit(ImageOps.exif_transpose(opened))
        profile = opened.info.get("icc_profile")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    plain = _in_srgb(image, profile)
    if alpha and alpha.getextrema() != (255, 255):
        plain.putalpha(alpha)
    plain.info.clear()
    subject = Box(*(plain.getbbox() or (0, 0, 0, 0)))
    return plain.reduce(max(1, math.floor(min(subject.width, subject.height) / _AMPLE)))


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey to white, where it should scale it."""
    if not image.mode.startswith("I"):
        return image
    levels = np.asarray(image)
    grey = Image.fromarray((levels >> 8).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]).convert("L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    image.info.pop("transparency", None)
    colours = image.convert({"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB"))
    if not profile:
        return colours.convert("RGB")
    try:
        srgb = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(BytesIO(profile), srgb, colours.mode, "RGB")
    except ImageCms.PyCMSError:  # Viewers, too, ignore a profile that is damaged or does not apply.
        return colours.convert("RGB")
    return transform.apply(colours)
