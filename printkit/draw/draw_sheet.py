"""Draws one sheet: its pages are composed, laid out, checked and written as PDF."""

from collections.abc import Iterator
from contextlib import contextmanager

from printkit.art.colour import Palette
from printkit.art.geometry import Transform
from printkit.draw.art_slots import fill_slots
from printkit.draw.drawn_sheet import DrawnPage, DrawnSheet
from printkit.draw.engine.document import loaded_fonts, write_pdf
from printkit.draw.fonts import Fonts
from printkit.draw.form_fields import blanks
from printkit.draw.join_crowded_lines import joined_line_warnings
from printkit.draw.lay_out_page import LaidOut, lay_out_page
from printkit.draw.measured_layout import Layout, Placement
from printkit.draw.page_assets import PageAssets
from printkit.draw.repeats import originals
from printkit.draw.templates import Templates
from printkit.i18n import activate
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Problem, Problems


def draw_sheet(sheet: Sheet, settings: PageSettings) -> DrawnSheet:
    """Raises ContentError with every fault found on its pages."""
    with laid_out(sheet, settings) as pages:
        return written(pages, settings)


def written(pages: list[LaidOut], settings: PageSettings) -> DrawnSheet:
    palette = Palette(settings.options.ink, settings.theme.colours)
    pdf = write_pdf([each for page in pages for each in page.rendered])
    art = {number: drawing for page in pages for number, drawing in page.printed_art().items()}
    drawn = (_drawn(page, layout, settings, palette) for page in pages for layout in page.layouts)
    warnings = (
        warning
        for page in pages
        for layout in page.layouts
        for warning in joined_line_warnings(layout, page.assets)
    )
    repeats = originals(layout for page in pages for layout in page.layouts)
    return DrawnSheet(fill_slots(pdf, art, repeats, palette), tuple(drawn), tuple(warnings))


def lay_out_sheet(sheet: Sheet, settings: PageSettings) -> int:
    """As `draw_sheet`, short of writing the PDF. Returns the number of pages."""
    with laid_out(sheet, settings) as pages:
        return sum(len(page.layouts) for page in pages)


def count_pages(sheet: Sheet, settings: PageSettings) -> int:
    """Counts its printed pages, and lays it out only if it has something that can flow on."""
    activate(settings.theme)
    templates, pages = Templates(settings.theme.template_folders), sheet.compose(settings)
    filled = (templates.fill_page(page, sheet, settings, PageAssets()) for page in pages)
    flows = any('<div class="flow">' in html for html in filled)
    return lay_out_sheet(sheet, settings) if flows else len(pages)


@contextmanager
def laid_out(sheet: Sheet, settings: PageSettings) -> Iterator[list[LaidOut]]:
    """Its pages, which can be written for as long as this keeps their fonts loaded."""
    activate(settings.theme)
    pages: list[LaidOut] = []
    templates, problems = Templates(settings.theme.template_folders), Problems()
    with loaded_fonts(Fonts(settings.theme).files) as fonts:
        for page in sheet.compose(settings):
            with problems.catching():
                assets = PageAssets(pages[-1].assets if pages else None)
                html = templates.fill_page(page, sheet, settings, assets)
                pages.append(lay_out_page(page, html, sheet, settings, assets, fonts))
        problems.stop_on_errors()
        yield pages


def _drawn(page: LaidOut, layout: Layout, settings: PageSettings, palette: Palette) -> DrawnPage:
    svgs = _svgs(page, settings, palette) if settings.options.svg else ()
    marked = [id_ for element in layout.boxes if (id_ := element.get("data-id"))]
    slots = tuple(map(_number_slot, layout.page_numbers))
    return DrawnPage(tuple(marked) or page.page.ids, slots, svgs, tuple(blanks(layout)))


def _svgs(page: LaidOut, settings: PageSettings, palette: Palette) -> tuple[str, ...]:
    from printkit.draw.cutting_svg import cutting_files  # svgwrite is slow to import

    if not page.page.cutting:
        return ()
    fonts = Fonts(settings.theme)
    svgs = cutting_files(page.page.cutting, page.layouts[0], page.assets, fonts, palette)
    if svgs is not None:
        return svgs
    message = "For --svg, this template must show its pieces as they are, with `plate(pieces)`."
    raise ContentError(Problem(page.template, "template", message))


def _number_slot(slot: Placement) -> Transform:
    return Transform(e=slot.box.right, f=slot.box.bottom).then(slot.to_page)
