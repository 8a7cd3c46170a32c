"""What a worker can be asked to do with a sheet. Each imports only as much as it needs."""

from printkit.draw.drawn import DrawnSheet
from printkit.plan.sheets import PageSettings, Sheet


def draw(sheet: Sheet, settings: PageSettings) -> DrawnSheet:
    from printkit.draw.sheet import draw_sheet  # slow to import, and needs Pango

    return draw_sheet(sheet, settings)


def lay_out(sheet: Sheet, settings: PageSettings) -> int:
    from printkit.draw.sheet import lay_out_sheet

    return lay_out_sheet(sheet, settings)


def page_texts(sheet: Sheet, settings: PageSettings) -> list[str]:
    """The words in each page's HTML, which needs no Pango."""
    from selectolax.lexbor import LexborHTMLParser

    from printkit.draw.easel import Easel
    from printkit.draw.templates import Templates

    templates = Templates(settings.theme.template_folders)
    pages = (
        templates.fill_page(each, sheet, settings, Easel()) for each in sheet.compose(settings)
    )
    return [" ".join(LexborHTMLParser(html).text().split()) for html in pages]


def count_pages(sheet: Sheet, settings: PageSettings) -> int:
    return len(sheet.compose(settings))
