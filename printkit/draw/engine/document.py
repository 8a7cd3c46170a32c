"""Lays HTML out with WeasyPrint and writes it as PDF, with the theme's fonts alone."""

import atexit
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from email.message import EmailMessage
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from printkit.draw.art_slots import placeholder
from printkit.draw.engine.box_tree import MM_PER_PIXEL, read_layout
from printkit.draw.html_tree import html_tree
from printkit.draw.measured_layout import Layout
from printkit.draw.text_direction import set_directions
from printkit.draw.user_text_tags import (
    drop_needless_wrappers,
    keep_short_words_whole,
    mark_greek,
    mark_keycaps,
    unwrap_attributes,
)
from printkit.resources import FONTS

# At a page's foot WeasyPrint drops positioned text in silence. So a page that cannot flow on is
# laid out on very tall paper, where an overflow stays whole and can be measured, and then trimmed.
_TALL_PAGE = "@page {{ size: {0}mm 100000mm; margin: 0 }}"
_TRUE_PAGE = "@page {{ size: {0}mm {1}mm }}"
_BUNDLED_CONFIGURATION = FONTS / "fonts.conf"
# A pack's Latin fonts lose their ligatures: one of several glyphs garbles text copied from a PDF.
_OWN_CONFIGURATION = """<fontconfig>
  <cachedir>{folder}/.cache</cachedir><dir>{folder}</dir><include>{bundled}</include>
  <match target="font">
    <test name="file" compare="contains"><string>{name}</string></test>
    <test name="lang" compare="contains"><string>en</string></test>
    <edit name="fontfeatures"><string>liga off</string><string>clig off</string></edit>
  </match>
</fontconfig>"""
_SLOW_SUBSETTING = "Using fontTools instead of HarfBuzz-Subset"  # slower, but as good
_SVG_HEADERS = EmailMessage()  # Making these for each picture would take longer than drawing it.
_SVG_HEADERS["Content-Type"] = "image/svg+xml"


class _ArtOnly(URLFetcher):  # type: ignore[misc]
    """Answers for printkit's art, and reaches no file or network."""

    def fetch(self, url: str, headers: Mapping[str, str] | None = None) -> Any:
        return URLFetcherResponse(url, placeholder(url).encode(), _SVG_HEADERS)


class Document:
    """Some HTML, which can be laid out again after its elements are moved or restyled."""

    def __init__(self, html: str, styles: Sequence[str], fonts: Any) -> None:
        """`fonts` are from `loaded_fonts`."""
        self._html = HTML(string="", url_fetcher=_fetcher())
        self._styles = styles
        self._fonts = fonts
        self._images: dict[str, Any] = {}
        self.root: Element = self._html.etree_element
        parsed = html_tree(html)
        self.root.attrib, self.root[:] = parsed.attrib, parsed
        self.rendered: Any = None
        _prepare(self.root)

    def lay_out_page(self, size: tuple[float, float]) -> Layout:
        """Anything on a further page is left out, and so is reported as lost."""
        layout, *_ = self._lay_out(_TALL_PAGE.format(*size))
        self.rendered = self.rendered.copy(self.rendered.pages[:1])
        self.rendered.pages[0].height = size[1] / MM_PER_PIXEL
        return layout

    def lay_out_pages(self, size: tuple[float, float]) -> list[Layout]:
        return self._lay_out(_TRUE_PAGE.format(*size))

    def write_tagged(self) -> tuple[bytes, list[str]]:
        """As PDF/UA-1, with what WeasyPrint complained of."""
        with _complaints() as complaints:
            return self.rendered.write_pdf(pdf_variant="pdf/ua-1"), complaints

    def _lay_out(self, page_rule: str) -> list[Layout]:
        sheets = [_stylesheet(source) for source in (*self._styles, page_rule)]
        with _complaints() as complaints:
            self.rendered = self._html.render(
                self._fonts, stylesheets=[sheet for sheet, _ in sheets], cache=self._images
            )
        layouts = [read_layout(self.root, page) for page in self.rendered.pages]
        layouts[0].complaints = [*(line for _, logged in sheets for line in logged), *complaints]
        return layouts


def fragment(html: str) -> list[Element]:
    """The elements of some HTML, to add to a `Document`."""
    root = html_tree(f"<!doctype html><body>{html}")
    _prepare(root)
    return root.findall("body/*")


def _prepare(root: Element) -> None:
    unwrap_attributes(root)
    set_directions(root)
    mark_greek(root)
    mark_keycaps(root)
    drop_needless_wrappers(root)
    keep_short_words_whole(root)


def write_pdf(rendered: Sequence[Any]) -> bytes:
    """Takes what each `Document` has `rendered`. The art is still to be put in its slots."""
    pages = [page for each in rendered for page in each.pages]
    with _complaints():
        pdf: bytes = rendered[0].copy(pages).write_pdf(uncompressed_pdf=True)
    return pdf


def style_faults(source: str) -> Iterator[tuple[int, str]]:
    """The line and the wording of all that is wrong with a stylesheet."""
    _, complaints = _stylesheet(source)
    for complaint in complaints:
        place = re.search(r" at (\d+):\d+", complaint)
        yield (int(place[1]), complaint.replace(place[0], "")) if place else (1, complaint)


@contextmanager
def loaded_fonts(files: Sequence[Path]) -> Iterator[Any]:
    """The bundled fonts and these, and none of the computer's."""
    own = [file for file in files if file.parent != FONTS]
    if not own:
        yield _bundled_fonts()
        return
    # Fontconfig takes folders, not files, so the pack's are gathered in one.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for number, file in enumerate(own):
            shutil.copyfile(file, Path(folder, f"{number}{file.suffix}"))
        configuration = Path(folder, "fonts.conf")
        places = {"folder": folder, "name": Path(folder).name, "bundled": _BUNDLED_CONFIGURATION}
        escaped = {key: escape(str(place)) for key, place in places.items()}
        configuration.write_text(_OWN_CONFIGURATION.format(**escaped), encoding="utf-8")
        yield _configured(configuration)


@cache
def _bundled_fonts() -> Any:
    # If they lasted until Python had unloaded Pango, freeing them would crash it.
    atexit.register(_bundled_fonts.cache_clear)
    return _configured(_BUNDLED_CONFIGURATION)


def _configured(file: Path) -> Any:
    os.environ["FONTCONFIG_FILE"] = str(file)
    try:
        return FontConfiguration()
    finally:
        os.environ["FONTCONFIG_FILE"] = str(_BUNDLED_CONFIGURATION)


@cache
def _fetcher() -> _ArtOnly:
    return _ArtOnly(allowed_protocols=())


@cache
def _stylesheet(source: str) -> tuple[Any, list[str]]:
    with _complaints() as complaints:
        return CSS(string=source, url_fetcher=_fetcher()), complaints


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """WeasyPrint logs what it cannot do and carries on; a wrong page must not pass so."""
    lines: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and _SLOW_SUBSETTING not in record.getMessage():
            lines.append(record.getMessage())
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(keep)
    try:
        yield lines
    finally:
        logger.removeFilter(keep)
