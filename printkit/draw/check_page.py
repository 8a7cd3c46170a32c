"""Checks a page, but does not lay it out if one with the same HTML and styles has passed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from printkit.art.colour import Palette
from printkit.art.drawing import Bitmap, Group, Item
from printkit.draw.draw_sheet import written
from printkit.draw.fonts import Fonts
from printkit.draw.join_crowded_lines import joined_line_warnings
from printkit.draw.lay_out_page import LaidOut, lay_out_page, page_styles
from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import text_over_pictures
from printkit.draw.templates import Templates
from printkit.options import Ink, Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import Problem
from printkit.resources import FONTS
from printkit.theme import Theme

_INK_SELECTOR = re.compile(rf"ink-({'|'.join(Ink)})|[\[(]\s*class")
_ANY_INK = ""  # what that finds for a selector such as `[class*=low]`
# It leaves the selector of a pseudo-element, which may make a box, and whatever else is not plain.
_COLOUR_RULE = re.compile(r"[\w\s.,>-]*{(\s*(border-)?color\s*:\s*#?\w+\s*;?)+\s*}")


@dataclass(frozen=True)
class Passed:
    """A page that was laid out with no fault."""

    layouts: list[Layout]
    pictures: Mapping[str, Group]
    warnings: list[Problem]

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


@dataclass
class PageChecker:
    """Checks the pages of a sheet, in order.

    A process remembers only its latest sheet, so give it a sheet's variants one after another.
    """

    sheet: Sheet
    settings: PageSettings
    watched: PageSettings  # the same, for all that could make a page differ
    fonts: Any
    writes: bool
    _assets: PageAssets = field(default_factory=PageAssets)

    def check(self, page: Page) -> Passed:
        """Raises ContentError with every fault."""
        sheet, settings, earlier = self.sheet, self.settings, self._assets
        html = self._filled(page, earlier)
        styles = [each.source for each in page_styles(page, settings, self._assets, Palette())]
        ink = _ink_selected(html, styles, self.watched.options)
        key = html, *styles, ink, page.safe, self.writes
        passed = _passed_pages(sheet.name, sheet.batch, settings.theme)
        if key in passed:
            if passed[key].suits(self._assets):
                return passed[key]
            html = self._filled(page, earlier)  # with nothing painted yet
        done = lay_out_page(page, html, sheet, settings, self._assets, self.fonts)
        if self.writes and _could_fail_when_written(done, settings):
            written([done], settings)
        warnings = [it for each in done.layouts for it in joined_line_warnings(each, done.assets)]
        passed[key] = Passed(done.layouts, done.assets.pictures, warnings)
        return passed[key]

    def _filled(self, page: Page, earlier: PageAssets) -> str:
        self._assets = PageAssets(earlier)
        templates = Templates(self.settings.theme.template_folders)
        return templates.fill_page(page, self.sheet, self.watched, self._assets)


@lru_cache(maxsize=1)
def _passed_pages(name: str, batch: int | None, theme: Theme) -> dict[object, Passed]:
    return {}


def _ink_selected(html: str, styles: Iterable[str], options: Options) -> Ink | None:
    """The ink, if a style could move something by it. It asks no more of the ink than it must."""
    named = {*_INK_SELECTOR.findall(html.lower())}.union(*map(_inks_that_move, styles))
    if named - {Ink.LOW}:
        return options.ink if named & {options.ink, _ANY_INK} else None
    return Ink.LOW if named and options.low_ink else None


@lru_cache(maxsize=64)
def _inks_that_move(style: str) -> list[str]:
    return _INK_SELECTOR.findall(_COLOUR_RULE.sub("", style.lower()))


def _could_fail_when_written(page: LaidOut, settings: PageSettings) -> bool:
    """Only a pack's own templates, fonts and pictures can, and pieces for cutting machines."""
    return bool(
        settings.theme.own_templates
        or any(file.parent != FONTS for file in Fonts(settings.theme).files)
        or (settings.options.svg and page.page.cutting)
        or any(map(_has_bitmap, page.assets.pictures.values()))
    )


def _has_bitmap(item: Item) -> bool:
    if isinstance(item, Group):
        return any(map(_has_bitmap, item.items))
    return isinstance(item, Bitmap)


def _labels(drawing: Group | None) -> object:
    return drawing and list(drawing.labels())
