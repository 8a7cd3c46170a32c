"""Turns drawings and pages into small PNGs."""

import math
from collections.abc import Mapping
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFont

from printkit import resources
from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.art.writers.pdf import to_pdf
from printkit.options import Ink

WIDTH = 1120  # pixels
_CAPTION, _PADDING = 24, 6
_INK = "#1d1d22"
_POINTS_PER_MM = 72 / 25.4
_OVERSAMPLING = 2
_COLOURS = 192


def captioned(drawings: Mapping[str, Group], columns: int, together: bool) -> Image.Image:
    """A grid with each name beneath its drawing. `together` draws all at one scale."""
    cell = WIDTH // columns
    room = cell - 2 * _PADDING
    widest = max(drawing.bounds.width for drawing in drawings.values())
    tiles = [
        drawn(each, room / (widest if together else max(each.bounds.width, each.bounds.height)))
        for each in drawings.values()
    ]
    rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    heights = [max(tile.height for tile in row) + _PADDING for row in rows]
    sheet = Image.new(
        "RGB", (cell * len(rows[0]), sum(heights) + _CAPTION * len(rows) + _PADDING), "white"
    )
    font = ImageFont.truetype(resources.FONTS / "FiraSans_400Regular.ttf", 14)
    for index, (name, tile) in enumerate(zip(drawings, tiles, strict=True)):
        row, column = divmod(index, columns)
        middle, foot = column * cell + cell // 2, sum(heights[: row + 1]) + row * _CAPTION
        sheet.paste(tile, (middle - tile.width // 2, foot - tile.height))
        ImageDraw.Draw(sheet).text((middle, foot + 3), name, _INK, font, anchor="ma")
    return sheet


def drawn(drawing: Group, pixels_per_mm: float, margin: int = 1) -> Image.Image:
    framed = drawing.clipped(drawing.bounds.grown(margin / pixels_per_mm))
    page = pdfium.PdfDocument(to_pdf([framed], Palette(Ink.COLOUR)))[0]
    return printed(page, math.ceil(page.get_width() / _POINTS_PER_MM * pixels_per_mm))


def printed(page: pdfium.PdfPage, width: int) -> Image.Image:
    """Drawn large and then reduced, because PDFium thickens any line under a pixel wide."""
    large: Image.Image = page.render(scale=_OVERSAMPLING * width / page.get_width()).to_pil()
    return large.convert("RGB").reduce(_OVERSAMPLING)


def tent_faces(page: pdfium.PdfPage) -> list[Image.Image]:
    """The front and back of each of its two tent cards, upright."""
    image = printed(page, 1400)
    width, fold = image.width // 2, image.height // 2
    cards = [image.crop((left, 0, left + width, 2 * fold)) for left in (0, width)]
    return [
        half.crop((0, fold, width, 2 * fold)) for card in cards for half in (card.rotate(180), card)
    ]


def save(image: Image.Image, path: Path) -> int:
    """Writes a palette PNG, and returns its size in bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Of Pillow's methods, this one keeps small patches of colour, such as eyes and hats.
    # A round or two of k-means then moves each colour back to the middle of its pixels.
    settled = image.width * image.height // 20
    image.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, settled).save(path, optimize=True)
    return path.stat().st_size
