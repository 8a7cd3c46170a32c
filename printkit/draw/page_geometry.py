"""The sizes of a page that both its template and its styles need, in millimetres."""

from printkit.plan.sheets import Page, PageSettings

# Above and below `main`. Styles know them as `--head-margin` and `--foot-margin`.
HEAD_MARGIN, FOOT_MARGIN = 23, 14


def page_size(page: Page, settings: PageSettings) -> tuple[float, float]:
    width, height = page.size or settings.page_size
    return (height, width) if page.landscape else (width, height)


def main_height(page: Page, settings: PageSettings) -> float:
    """Unless a stylesheet changes it."""
    return page_size(page, settings)[1] - HEAD_MARGIN - FOOT_MARGIN
