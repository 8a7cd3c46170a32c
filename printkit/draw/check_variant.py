"""Checks a sheet on one paper and in one ink, without laying out again what has not changed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.draw.draw_sheet import laid_out, written
from printkit.draw.lay_out_page import page_styles
from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import text_over_pictures
from printkit.draw.templates import Templates
from printkit.i18n import activate
from printkit.options import Ink, Paper
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import Problem, Problems
from printkit.theme import Theme


@dataclass(frozen=True)
class _Passed:
    """A page that was laid out with no fault."""

    layouts: list[Layout]
    pictures: Mapping[str, Group]
    is_written: bool
    warnings: tuple[Problem, ...]

    def suits(self, assets: PageAssets) -> bool:
        """Whether other art in the same boxes has the same labels, and keeps clear of the text."""
        for layout in self.layouts:
            for place in layout.pictures:
                if "data-art" in place.element.attrib:
                    url = place.element.attrib["src"]
                    assets.paint(url, place.box, layout.areas(place.element))
                    if _labels(assets.pictures.get(url)) != _labels(self.pictures.get(url)):
                        return False
        return not any(any(text_over_pictures(each, assets.pictures)) for each in self.layouts)


def check_variant(sheet: Sheet, settings: PageSettings) -> tuple[int, list[Problem]]:
    """The number of pages, and any warnings. Raises ContentError with every fault.

    A process remembers only its latest sheet, so give it a sheet's variants one after another.
    """
    activate(settings.theme)
    problems, count = Problems(), 0
    for page in sheet.compose(settings):
        with problems.catching():
            passed = _checked(page, sheet, settings)
            count += len(passed.layouts)
            problems.extend(passed.warnings)
    problems.stop_on_errors()
    return count, list(problems)


def _checked(page: Page, sheet: Sheet, settings: PageSettings) -> _Passed:
    # Writing the PDF is the same work for each paper and ink, so one that comes first proves it.
    writes = settings.options.paper is Paper.A4 and settings.options.ink is not Ink.LOW
    passed, assets = _passed_pages(sheet.name, sheet.batch, settings.theme), PageAssets()
    source = _source(page, sheet, settings, assets)
    known = passed.get(source)
    if not (known and (known.is_written or not writes) and known.suits(assets)):
        with laid_out(replace(sheet, compose=lambda _: [page]), settings) as [done]:
            warnings = written([done], settings).warnings if writes else ()
        passed[source] = _Passed(done.layouts, done.assets.pictures, writes, warnings)
    return passed[source]


@lru_cache(maxsize=1)
def _passed_pages(name: str, batch: int | None, theme: Theme) -> dict[str, _Passed]:
    return {}


def _source(page: Page, sheet: Sheet, settings: PageSettings, assets: PageAssets) -> str:
    """Its HTML and styles, with nothing of the ink unless a style could select by it."""
    html = Templates(settings.theme.template_folders).fill_page(page, sheet, settings, assets)
    styles = "".join(style.source for style in page_styles(page, settings, assets, Palette()))
    ink = f"ink-{settings.options.ink}"
    inkless = re.sub(rf'(<body class="[^"]*) {ink}', r"\1", html, count=1) + styles
    return html + styles if re.search(rf"(?i){ink}|[\[(]\s*class", inkless) else inkless


def _labels(drawing: Group | None) -> object:
    return drawing and list(drawing.labels())
