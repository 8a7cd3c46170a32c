"""Finds the faults that show only as a page is written, and writes no more than that takes."""

from collections.abc import Iterable, Iterator

from printkit.art.drawing import Bitmap, Group, Item
from printkit.art.pictures.pixels import encoded
from printkit.draw.draw_sheet import written
from printkit.draw.engine.document import write_pdf
from printkit.draw.lay_out_page import LaidOut
from printkit.plan.sheets import PageSettings


def check_pdf_output(page: LaidOut, settings: PageSettings) -> None:
    """Only a pack's own templates, fonts and pictures can fail, and pieces for cutting machines."""
    theme, options = settings.theme, settings.options
    if theme.own_templates or (options.svg and page.page.cutting):
        written([page], settings)
        return
    if theme.own_fonts:
        write_pdf(page.rendered)
    for bitmap in set(_bitmaps(page.assets.pictures.values())):
        encoded(bitmap, 1, options.ink)


def _bitmaps(items: Iterable[Item]) -> Iterator[Bitmap]:
    for item in items:
        if isinstance(item, Group):
            yield from _bitmaps(item.items)
        elif isinstance(item, Bitmap):
            yield item
