"""Lays out HTML and writes it as PDF, with the theme's fonts alone and no fetching."""

import logging
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import CSS, HTML
from weasyprint.formatting_structure import text as text_transforms
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from printkit.art.drawing import Group
from printkit.art.text.scripts import capitals
from printkit.draw.directions import set_directions
from printkit.draw.engine.boxes import MM_PER_PIXEL, POINTS_PER_PIXEL, survey
from printkit.draw.engine.cascade import preset_styles, spare_markers
from printkit.draw.engine.subsetting import subset_with_harfbuzz
from printkit.draw.layout import Layout
from printkit.draw.markup import parsed
from printkit.draw.stamping import ART_KEY
from printkit.draw.wrappers import drop_needless_wrappers, unwrap_attributes

# Pages are laid out on an endless roll and trimmed afterwards. At a page's foot WeasyPrint
# drops text in silence; on the roll an overflow stays whole, and can be measured.
_ROLL = "@page {{ size: {width}mm 100000mm; margin: 0 }}"
_Art = dict[tuple[Group, float], int]  # the number of each drawing at each scale
_NO_FETCHING = URLFetcher(allowed_protocols=())

# Its own either leaves the accents on Greek capitals, or takes them off Latin ones too.
text_transforms.uppercase = lambda text, language: capitals(text)
preset_styles()
subset_with_harfbuzz()


class Proof:
    """One page's HTML, which can be laid out again after its elements are restyled."""

    def __init__(
        self,
        html: str,
        styles: Sequence[str],
        pictures: Mapping[str, Group],
        size: tuple[float, float],
        fonts: tuple[Path, ...],
    ) -> None:
        self._html = _document(html)
        spare_markers(self._html, [html, *styles])
        drop_needless_wrappers(self.root)
        self._styles = (*styles, _ROLL.format(width=size[0]))
        self._height = size[1]
        self._fonts = fonts
        self.slots = {url: _ArtSlot(drawing) for url, drawing in pictures.items()}
        self.document: Any = None

    @property
    def root(self) -> Element:
        root: Element = self._html.etree_element
        return root

    def lay_out(self) -> Layout:
        sheets = [_stylesheet(source) for source in self._styles]
        with _complaints() as complaints:
            self.document = self._html.render(
                _font_configuration(self._fonts),
                stylesheets=[sheet for sheet, _ in sheets],
                cache=dict(self.slots),
            )
        # Anything on a further page is left out here, and so is reported as lost.
        page = self.document.pages[0]
        page.height = self._height / MM_PER_PIXEL
        layout = survey(self.root, page)
        layout.complaints = [*(line for _, logged in sheets for line in logged), *complaints]
        return layout


def write_pdf(proofs: Sequence[Proof]) -> tuple[bytes, list[Group]]:
    """The laid-out pages, and the art at printed size that their numbered slots wait for."""
    art: _Art = {}
    for proof in proofs:
        for slot in proof.slots.values():
            slot.art = art
    pages = [proof.document.pages[0] for proof in proofs]
    pdf = proofs[0].document.copy(pages).write_pdf(uncompressed_pdf=True)
    return pdf, [drawing.scaled(factor) for drawing, factor in art]


def write_tagged(
    html: str, styles: Sequence[str], fonts: tuple[Path, ...]
) -> tuple[bytes, list[Layout]]:
    """Text that flows from page to page, as PDF/UA-1. Tags survive only within one document."""
    source = _document(html)
    sheets = [_stylesheet(style) for style in styles]
    with _complaints() as complaints:
        document = source.render(
            _font_configuration(fonts), stylesheets=[sheet for sheet, _ in sheets]
        )
        layouts = [survey(source.etree_element, page) for page in document.pages]
        pdf: bytes = document.write_pdf(pdf_variant="pdf/ua-1")
    layouts[0].complaints = [*(line for _, logged in sheets for line in logged), *complaints]
    return pdf, layouts


def style_faults(source: str) -> Iterator[tuple[int, str]]:
    """The line and the wording of all that is wrong with a stylesheet."""
    _, complaints = _stylesheet(source)
    for complaint in complaints:
        place = re.search(r" at (\d+):\d+", complaint)
        yield (int(place[1]), complaint.replace(place[0], "")) if place else (1, complaint)


@dataclass
class _ArtSlot:
    """Stands in for an image, so that art is placed, turned and layered like any other."""

    drawing: Group
    art: _Art = field(default_factory=dict)

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        bounds = self.drawing.bounds
        width, height = bounds.width / MM_PER_PIXEL, bounds.height / MM_PER_PIXEL
        return width, height, width / height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        factor = round(width * MM_PER_PIXEL / self.drawing.bounds.width, 5)
        form = stream.add_group(0, 0, width, height)
        form.extra[ART_KEY] = self.art.setdefault((self.drawing, factor), len(self.art))
        stream.transform(a=1 / POINTS_PER_PIXEL, d=-1 / POINTS_PER_PIXEL, f=height)
        stream.draw_x_object(form.id)


def _document(html: str) -> Any:
    """WeasyPrint takes no ready-made tree, so an empty document has its own replaced."""
    document = HTML(string="", url_fetcher=_NO_FETCHING)
    document.etree_element = root = parsed(html)
    unwrap_attributes(root)
    document.wrapper_element = type(document.wrapper_element).from_html_root(root)
    set_directions(root)
    return document


@cache
def _font_configuration(files: tuple[Path, ...]) -> Any:
    configuration = FontConfiguration()
    for file in files:
        fontconfig.FcConfigAppFontAddFile(configuration._config, os.fsencode(file))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", configuration.font_map))
    return configuration


@cache
def _stylesheet(source: str) -> tuple[Any, list[str]]:
    with _complaints() as complaints:
        return CSS(string=source, url_fetcher=_NO_FETCHING), complaints


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """WeasyPrint logs what it cannot do and carries on; a wrong page must not pass so."""
    lines: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            lines.append(record.getMessage())
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(keep)
    try:
        yield lines
    finally:
        logger.removeFilter(keep)
