"""Checks a page, but does not lay it out if one with the same HTML and styles has passed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from printkit.art.colour import Palette
from printkit.art.drawing import Group
from printkit.draw.check_pdf_output import check_pdf_output
from printkit.draw.join_crowded_lines import joined_line_warnings
from printkit.draw.lay_out_page import lay_out_page, page_styles
from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import text_over_pictures
from printkit.draw.templates import Templates
from printkit.options import Ink, Options, Paper
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.problems import Problem
from printkit.theme import Theme

_INK_SELECTOR = re.compile(rf"ink-({'|'.join(Ink)})|[\[(]\s*class")
_ANY_INK = ""  # what that finds for a selector such as `[class*=low]`
# It leaves the selector of a pseudo-element, which may make a box, and whatever else is not plain.
_COLOUR_RULE = re.compile(r"[\w\s.,>-]{0,200}+{(\s*(border-)?color\s*:\s*#?\w+\s*;?)++\s*}")
_SERIAL_NUMBER = re.compile(r'(art:|data-(art|label)=|printkit-\w+=|opacity:0\.)"?\d+')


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
class _Memory:
    pages: dict[object, Passed] = field(default_factory=dict)
    pieces: set[object] = field(default_factory=set)  # whose labels have passed


@dataclass
class PageChecker:
    """Checks the pages of a sheet, in order.

    A process remembers only its latest sheet, so give it a sheet's variants one after another.
    """

    sheet: Sheet
    settings: PageSettings
    watched: PageSettings  # the same, for all that could make a page differ
    fonts: Any
    is_first_paper: bool
    _assets: PageAssets = field(default_factory=PageAssets)

    def check(self, page: Page) -> Passed:
        """Raises ContentError with every fault."""
        earlier = self._assets
        html = self._filled(page, earlier)
        styles = [it.source for it in page_styles(page, self.settings, self._assets, Palette())]
        ink = _ink_selected(html, styles, self.watched.options)
        key = html, *styles, ink, page.safe, self.is_first_paper
        if known := self._memory.pages.get(key):
            if known.suits(self._assets):
                return known
            html = self._filled(page, earlier)  # with nothing painted yet
        self._memory.pages[key] = passed = self._laid_out(page, html)
        return passed

    @property
    def _memory(self) -> _Memory:
        return _memory_of(self.sheet.name, self.sheet.batch, self.settings.theme)

    def _filled(self, page: Page, earlier: PageAssets) -> str:
        self._assets = PageAssets(earlier)
        templates = Templates(self.settings.theme.template_folders)
        return templates.fill_page(page, self.sheet, self.watched, self._assets)

    def _laid_out(self, page: Page, html: str) -> Passed:
        """Pieces to cut are at true size, so labels that passed on the first paper are left out."""
        settings, assets = self.settings, self._assets
        labels = str(assets.plate_labels.get(page.cutting, "")) if page.cutting else ""
        paperless = replace(settings.options, paper=Paper.A4)
        pieces = _SERIAL_NUMBER.sub("", labels), page.template, *assets.stylesheets, paperless
        if not self.is_first_paper and pieces in self._memory.pieces:
            html = html.replace(labels, "", 1)
        done = lay_out_page(page, html, self.sheet, settings, assets, self.fonts)
        if self.is_first_paper:
            check_pdf_output(done, settings)
            if not settings.theme.own_templates:  # which could style a label for one paper
                self._memory.pieces.add(pieces)
        warnings = [it for each in done.layouts for it in joined_line_warnings(each, assets)]
        return Passed(done.layouts, assets.pictures, warnings)


@lru_cache(maxsize=1)
def _memory_of(name: str, batch: int | None, theme: Theme) -> _Memory:
    return _Memory()


def _ink_selected(html: str, styles: Iterable[str], options: Options) -> Ink | None:
    """The ink, if a style could move something by it. It asks no more of the ink than it must."""
    named = {*_INK_SELECTOR.findall(html.lower())}.union(*map(_inks_that_move, styles))
    if named - {Ink.LOW}:
        return options.ink if named & {options.ink, _ANY_INK} else None
    return Ink.LOW if named and options.low_ink else None


@lru_cache(maxsize=64)
def _inks_that_move(style: str) -> list[str]:
    return _INK_SELECTOR.findall(_COLOUR_RULE.sub("", style.lower()))


def _labels(drawing: Group | None) -> object:
    return drawing and list(drawing.labels())
