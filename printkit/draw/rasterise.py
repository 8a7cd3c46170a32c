"""Draws a sheet as PNG files: its pages, the parts that they mark, and their own pictures."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.art.geometry import IDENTITY, MM_PER_INCH, Box
from printkit.art.writers.pdf import to_pdf
from printkit.draw.draw_sheet import laid_out, written
from printkit.draw.lay_out_page import LaidOut
from printkit.draw.measured_layout import Layout
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problem

PAGE_PPI, PRINT_PPI = 150, 300
_FIGURE_PPI = 512  # and so a token is 512 pixels across
_POINTS_PER_INCH = 72
_CARD_MARGIN, _CUT_LINE = 3, 0.4  # mm


@dataclass(frozen=True)
class Rasterised:
    pages: list[bytes]
    pictures: list[tuple[str, bytes]]  # each with a path such as `tokens/bill`
    warnings: tuple[Problem, ...]


def rasterise_sheet(sheet: Sheet, settings: PageSettings) -> Rasterised:
    with laid_out(sheet, replace(settings, with_pictures=True)) as pages:
        drawn = written(pages, settings)
    layouts = [(layout, page) for page in pages for layout in page.layouts]
    with closing(pdfium.PdfDocument(drawn.pdf)) as pdf:
        whole = [_png(_pixels(page, PAGE_PPI), PAGE_PPI) for page in pdf]
        pictures = [
            part for at, laid in zip(pdf, layouts, strict=True) for part in _parts(at, *laid)
        ]
    palette = Palette(settings.options.ink, settings.theme.colours)
    for name, drawing in (each for page in pages for each in page.page.pictures):
        ppi = PRINT_PPI if name.startswith(("maps/", "backdrops/")) else _FIGURE_PPI
        pictures.append((name, _transparent(drawing, palette, ppi)))
    return Rasterised(whole, pictures, drawn.warnings)


def page_pngs(data: bytes) -> list[bytes]:
    """Each page of a PDF, sharp enough to print."""
    with closing(pdfium.PdfDocument(data)) as pdf:
        return [_png(_pixels(page, PRINT_PPI), PRINT_PPI) for page in pdf]


def _parts(printed: pdfium.PdfPage, layout: Layout, page: LaidOut) -> Iterator[tuple[str, bytes]]:
    """The path and PNG of each marked part of a page. A card's face is given a margin."""
    if not (parts := [*_marked(layout), *_cut_out(layout, page)]):
        return
    image, scale = _pixels(printed, PRINT_PPI), PRINT_PPI / MM_PER_INCH
    for name, box, degrees in parts:
        left, top, right, bottom = (round(side * scale) for side in box)
        part = image.crop((left, top, right, bottom)).rotate(degrees)
        margin = round(_CARD_MARGIN * scale) if name.startswith("cards/") else 0
        if part.width and part.height:
            yield name, _png(ImageOps.expand(part, margin, "white"), PRINT_PPI)


def _marked(layout: Layout) -> Iterator[tuple[str, Box, int]]:
    """Each element that has `data-picture`, with where it prints and how far it is turned."""
    for element, box in layout.boxes.items():
        if name := element.get("data-picture"):
            if (turned := layout.nearest(element, "data-turned")) is None:
                yield name, box, 0
            else:
                yield name, IDENTITY.turned(180, layout.boxes[turned].centre).box(box), 180


def _cut_out(layout: Layout, page: LaidOut) -> Iterator[tuple[str, Box, int]]:
    pieces = page.page.cutting
    for place in layout.pictures:
        if pieces and page.assets.pictures.get(place.element.get("src", "")) is pieces:
            to_page = pieces.bounds.fitting(place.box)
            for name, box in page.page.parts:
                yield name, to_page.box(box).grown(-_CUT_LINE), 0


def _transparent(drawing: Group, palette: Palette, ppi: int) -> bytes:
    with closing(pdfium.PdfDocument(to_pdf([drawing], palette))) as pdf:
        return _png(_pixels(pdf[0], ppi, opacity=0), ppi)


def _pixels(page: pdfium.PdfPage, ppi: int, opacity: int = 255) -> Image.Image:
    """Renders a page at its exact size. PDFium rounds up, and might make 825 pixels 826."""
    scale = ppi / _POINTS_PER_INCH
    width, height = (round(side * scale) for side in page.get_size())
    bitmap = page.render(scale * (1 - 1e-5), fill_color=(255, 255, 255, opacity))
    image: Image.Image = bitmap.to_pil()
    return image.crop((0, 0, width, height))


def _png(image: Image.Image, ppi: int) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", dpi=(ppi, ppi), compress_level=4)
    return output.getvalue()
