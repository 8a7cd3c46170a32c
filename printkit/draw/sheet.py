"""Draws one sheet: compose, fill, fit, check, write."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

from printkit.art.colour import Palette
from printkit.art.geometry import Transform
from printkit.draw.blame import blame
from printkit.draw.blanks import blanks
from printkit.draw.checks import faults
from printkit.draw.drawn import DrawnPage, DrawnSheet
from printkit.draw.easel import Easel
from printkit.draw.engine.typesetter import Proof, style_faults, write_pdf
from printkit.draw.fitting import fitted
from printkit.draw.fonts import Fonts
from printkit.draw.layout import Layout, Placement
from printkit.draw.refitting import refitted
from printkit.draw.stamping import stamp
from printkit.draw.styles import stylesheets, variables
from printkit.draw.templates import Style, Templates
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem


@dataclass(frozen=True)
class _SetPage:
    page: Page
    template: Location
    easel: Easel
    proof: Proof
    layout: Layout
    problems: list[Problem]


def draw_sheet(sheet: Sheet, settings: PageSettings) -> DrawnSheet:
    """Raises ContentError with every fault found on its pages."""
    palette = Palette(settings.options.ink, settings.theme.colours)
    pages = _set_pages(sheet, settings, palette)
    pdf = stamp(*write_pdf([page.proof for page in pages]), palette)
    return DrawnSheet(pdf, tuple(_drawn(page, settings, palette) for page in pages))


def lay_out_sheet(sheet: Sheet, settings: PageSettings) -> int:
    """As `draw_sheet`, short of writing the PDF. Returns the number of pages."""
    return len(_set_pages(sheet, settings, Palette(settings.options.ink, settings.theme.colours)))


def _set_pages(sheet: Sheet, settings: PageSettings, palette: Palette) -> list[_SetPage]:
    pages = [_set(page, sheet, settings, palette) for page in sheet.compose(settings)]
    if problems := [problem for page in pages for problem in page.problems]:
        raise ContentError(*problems)
    return pages


def _set(page: Page, sheet: Sheet, settings: PageSettings, palette: Palette) -> _SetPage:
    width, height = settings.page_size
    size = (height, width) if page.landscape else (width, height)
    templates, fonts, easel = (
        Templates(settings.theme.template_folders),
        Fonts(settings.theme),
        Easel(),
    )
    html = templates.fill_page(page, sheet, settings, easel)
    names = [*easel.stylesheets, str(PurePosixPath(page.template).with_suffix(".css"))]
    styles = stylesheets(templates, names, variables(palette, fonts, size))
    _check_own_styles(styles)
    template = templates.location(page.template)
    ids = tuple(id_ for id_ in sheet.ids if id_ in page.ids) or sheet.ids
    place = f"{replace(sheet, ids=ids).name} ({settings.options.paper.title()})"

    check = partial(faults, size=size, fonts=fonts, pictures=easel.pictures)
    try:
        proof = Proof(html, [style.source for style in styles], easel.pictures, size, fonts.files)
        layout, found = refitted(fitted(proof.lay_out), proof.lay_out, check, fonts.own_families)
    except RecursionError as error:
        message = f"On {place}, elements are nested too deeply. Look for a tag that is not closed."
        raise ContentError(Problem(template, "template", message)) from error
    problems = [blame(fault, layout, easel, place, template) for fault in found]
    problems += [
        Problem(template, "template", f"On {place}, the template or a style is wrong: {line}")
        for line in layout.complaints
    ]
    return _SetPage(page, template, easel, proof, layout, problems)


def _check_own_styles(styles: list[Style]) -> None:
    problems = [
        Problem(replace(style.where, line=line), "template", f"This style cannot be used: {fault}")
        for style in styles
        if style.where
        for line, fault in style_faults(style.source)
    ]
    if problems:
        raise ContentError(*problems)


def _drawn(page: _SetPage, settings: PageSettings, palette: Palette) -> DrawnPage:
    svg = _svg(page, Fonts(settings.theme), palette) if settings.options.svg else None
    slots = tuple(map(_number_slot, page.layout.page_numbers))
    return DrawnPage(page.page.ids, slots, svg, tuple(blanks(page.layout)))


def _svg(page: _SetPage, fonts: Fonts, palette: Palette) -> str | None:
    from printkit.draw.cutting_file import cutting_file  # svgwrite is slow to import

    if not page.page.cutting:
        return None
    if svg := cutting_file(page.page.cutting, page.layout, page.easel, fonts, palette):
        return svg
    message = "For --svg, this template must show its pieces as they are, with `plate(pieces)`."
    raise ContentError(Problem(page.template, "template", message))


def _number_slot(slot: Placement) -> Transform:
    return Transform(e=slot.box.right, f=slot.box.bottom).then(slot.to_page)
