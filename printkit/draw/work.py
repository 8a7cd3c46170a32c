"""What a worker can be asked to do with a sheet. Each imports only as much as it needs."""

from printkit.draw.drawn import DrawnSheet
from printkit.plan.sheets import Press, Sheet


def draw(sheet: Sheet, press: Press) -> DrawnSheet:
    from printkit.draw.sheet import draw_sheet  # slow to import, and needs Pango

    return draw_sheet(sheet, press)


def lay_out(sheet: Sheet, press: Press) -> int:
    from printkit.draw.sheet import lay_out_sheet

    return lay_out_sheet(sheet, press)


def fill_in(sheet: Sheet, press: Press) -> None:
    """As far as the HTML, which needs no Pango."""
    from printkit.draw.easel import Easel
    from printkit.draw.templates import Templates

    for page in sheet.compose(press):
        Templates(press.theme.template_folders).fill_page(page, sheet, press, Easel())


def count_pages(sheet: Sheet, press: Press) -> int:
    return len(sheet.compose(press))
