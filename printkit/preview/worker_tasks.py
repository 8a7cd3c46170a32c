"""What the preview's workers do: draw the parts of a sheet that changed, rasterise, and bind."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from hashlib import sha256
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium

from printkit.bind.book import bind
from printkit.bind.numbers import number_pages
from printkit.draw.draw_sheet import draw_sheet
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.save_pdf import saved
from printkit.i18n import activate
from printkit.plan.sheets import Page, PageSettings, Panel, Sheet
from printkit.preview.file_watcher import FileVersions
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import ContentError, Problem
from printkit.theme import Theme


@dataclass(frozen=True)
class Part:
    """One `Page` of a sheet, drawn by itself. It may have flowed on to several printed pages."""

    digest: str
    drawn: DrawnSheet
    size: tuple[float, float]  # mm
    faces: tuple[Panel, ...]
    theme: Theme  # which words its page numbers


@dataclass(frozen=True)
class RenderRequest:
    sheet: Sheet
    settings: PageSettings
    assets: FileVersions
    cached: Collection[str]  # the fingerprints of the sheets and parts that are drawn already
    only: Collection[int] | None = None  # the parts wanted, if not all


@dataclass
class RenderResult:
    fingerprint: str = ""
    part_count: int = 0
    #: The fingerprint of each part that was wanted and has no faults.
    parts: dict[int, str] = field(default_factory=dict)
    new: dict[str, Part] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    is_whole: bool = True


def render(request: RenderRequest) -> RenderResult:
    """Draws the wanted parts that are not cached. A cached sheet gives only its fingerprint."""
    sheet, settings = request.sheet, request.settings
    result = RenderResult(fingerprint((sheet, settings), request.assets))
    if result.fingerprint in request.cached:
        return result
    activate(settings.theme)
    try:
        pages = sheet.compose(settings)
    except ContentError as error:
        return replace(result, problems=list(error.problems))
    result.part_count = len(pages)
    for index, page in enumerate(pages):
        if request.only is not None and index not in request.only:
            result.is_whole = False
            continue
        key = fingerprint((replace(sheet, compose=_no_pages), page, settings), request.assets)
        try:
            if key not in request.cached and key not in result.new:
                result.new[key] = _draw(sheet, page, settings)
            result.parts[index] = key
        except ContentError as error:
            result.problems += error.problems
    return result


def _no_pages(settings: PageSettings) -> list[Page]:
    return []


def _draw(sheet: Sheet, page: Page, settings: PageSettings) -> Part:
    drawn = draw_sheet(replace(sheet, compose=lambda _: [page]), settings)
    width, height = settings.options.paper.size
    size = (height, width) if page.landscape else (width, height)
    theme = settings.theme
    digest = sha256(drawn.pdf + repr(theme.labels).encode() + theme.catalogue.digest).hexdigest()
    return Part(digest, drawn, size, page.faces, theme)


def rasterise(part: Part, index: int, number: int, width: int) -> bytes:
    """A PNG of one page, `width` pixels across. It bears the page `number`, unless that is 0."""
    activate(part.theme)
    data = part.drawn.pdf
    if number:
        with pikepdf.open(BytesIO(data)) as pdf:
            number_pages(pdf, [page.number_slots for page in part.drawn.pages], number - index)
            data = saved(pdf)
    with closing(pdfium.PdfDocument(data)) as document:
        page = document[index]
        image = page.render(scale=width / page.get_width(), rev_byteorder=True).to_pil()
    output = BytesIO()
    image.save(output, "PNG", compress_level=0)  # It has no further to go than this machine.
    return output.getvalue()


def bind_parts(settings: PageSettings, sheets: Mapping[Sheet, Sequence[Part]]) -> bytes:
    activate(settings.theme)
    return bind(settings.title, {sheet: _joined(parts) for sheet, parts in sheets.items()}).pdf


def _joined(parts: Sequence[Part]) -> DrawnSheet:
    with pikepdf.new() as pdf, ExitStack() as sources:
        for part in parts:
            pdf.pages.extend(sources.enter_context(pikepdf.open(BytesIO(part.drawn.pdf))).pages)
        return DrawnSheet(saved(pdf), tuple(page for part in parts for page in part.drawn.pages))
