"""What a worker can be asked to do with a sheet. Each imports only as much as it needs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printkit.draw.drawn_sheet import DrawnSheet
from printkit.i18n import activate
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems

if TYPE_CHECKING:
    from printkit.draw.rasterise import Rasterised


def draw(sheet: Sheet, settings: PageSettings) -> DrawnSheet:
    from printkit.draw.draw_sheet import draw_sheet  # slow to import, and needs Pango

    return draw_sheet(sheet, settings)


def check(
    variants: Sequence[tuple[Sheet, PageSettings]], *, is_first_paper: bool
) -> tuple[list[int | None], Problems]:
    from printkit.draw.check_sheet import check_sheet

    return check_sheet(variants, is_first_paper=is_first_paper)


def page_texts(sheet: Sheet, settings: PageSettings) -> list[str]:
    """The words in each page's HTML, which needs no Pango."""
    from printkit.draw.templates import Templates

    activate(settings.theme)
    templates = Templates(settings.theme.template_folders)
    return [templates.page_text(page, sheet, settings) for page in sheet.compose(settings)]


def count_pages(sheet: Sheet, settings: PageSettings) -> int:
    from printkit.draw.draw_sheet import count_pages

    return count_pages(sheet, settings)


def rasterise(sheet: Sheet, settings: PageSettings) -> "Rasterised":
    from printkit.draw.rasterise import rasterise_sheet

    return rasterise_sheet(sheet, settings)


def draw_faces(sheet: Sheet, settings: PageSettings) -> tuple[bytes, list[bytes]]:
    """The PDF, and a PNG of each of its pages."""
    from printkit.draw.rasterise import page_pngs

    pdf = draw(sheet, settings).pdf
    return pdf, page_pngs(pdf)
