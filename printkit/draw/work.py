"""What a worker can be asked to do with a sheet. Each imports only as much as it needs."""

from printkit.draw.drawn import DrawnSheet
from printkit.plan.sheets import PageSettings, Sheet


def draw(sheet: Sheet, settings: PageSettings) -> DrawnSheet:
    from printkit.draw.sheet import draw_sheet  # slow to import, and needs Pango

    return draw_sheet(sheet, settings)


def lay_out(sheet: Sheet, settings: PageSettings) -> int:
    from printkit.draw.sheet import lay_out_sheet

    return lay_out_sheet(sheet, settings)


def fill_in(sheet: Sheet, settings: PageSettings) -> None:
    """As far as the HTML, which needs no Pango."""
    from printkit.draw.easel import Easel
    from printkit.draw.templates import Templates

    for page in sheet.compose(settings):
        Templates(settings.theme.template_folders).fill_page(page, sheet, settings, Easel())


def count_pages(sheet: Sheet, settings: PageSettings) -> int:
    return len(sheet.compose(settings))
