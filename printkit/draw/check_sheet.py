"""Checks a sheet in each ink, but passes over an ink that the sheet cannot tell from another."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from printkit.draw.engine.document import loaded_fonts
from printkit.draw.fonts import Fonts
from printkit.draw.page_check_cache import PageChecker
from printkit.i18n import activate
from printkit.options import Ink, Options
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems


@dataclass(frozen=True)
class _Watched(Options):
    """Options that note what they are asked about the ink."""

    _asked: set[str] = field(default_factory=set, compare=False, repr=False)

    def __getattribute__(self, name: str) -> Any:
        if name in ("ink", "low_ink"):
            self._asked.add(name)
        return super().__getattribute__(name)

    @property
    def low_ink(self) -> bool:
        return vars(self)["ink"] is Ink.LOW  # without asking which ink it is


@dataclass(frozen=True)
class _Checked:
    sheet: Sheet
    settings: PageSettings
    asked: set[str]  # of its options, by all that made its pages
    pages: int | None

    def stands_for(self, sheet: Sheet, settings: PageSettings) -> bool:
        own, other = self.settings.options, settings.options
        return (
            all(getattr(own, name) == getattr(other, name) for name in self.asked)
            and replace(settings, options=replace(other, ink=own.ink)) == self.settings
            and _plan(sheet) == _plan(self.sheet)
        )


def check_sheet(
    variants: Sequence[tuple[Sheet, PageSettings]], *, is_first_paper: bool
) -> tuple[list[int | None], Problems]:
    """`variants` are the sheet as planned for each ink. One with faults has no number of pages.

    What is the same on any paper is checked on only the first.
    """
    problems, counts = Problems(), []
    done: list[_Checked] = []
    for sheet, settings in variants:
        same = next((each for each in done if each.stands_for(sheet, settings)), None)
        if same is None:
            done.append(same := _checked(sheet, settings, problems, is_first_paper))
        counts.append(same.pages)
        if sheet.batch and not sheet.light:
            gc.collect()  # Many more batches may follow.
    return counts, problems


def _checked(
    sheet: Sheet, settings: PageSettings, problems: Problems, is_first_paper: bool
) -> _Checked:
    activate(settings.theme)
    asked: set[str] = set()
    watched = replace(settings, options=_Watched(**vars(settings.options), _asked=asked))
    found, count = Problems(), 0
    with found.catching(), loaded_fonts(Fonts(settings.theme).files) as fonts:
        checker = PageChecker(sheet, settings, watched, fonts, is_first_paper)
        for page in sheet.compose(watched):
            with found.catching():
                passed = checker.check(page)
                count += len(passed.layouts)
                found.extend(passed.warnings)
            gc.collect(0)  # A layout is full of cycles, which are quickest to free while fresh.
    problems.extend(found)
    return _Checked(sheet, settings, asked, None if found.has_errors else count)


def _plan(value: object) -> object:
    """What a sheet is made of, in a form that can be compared."""
    if isinstance(value, Sheet):
        return [*map(_plan, vars(value).values())]
    if isinstance(value, partial):
        return value.func, [*map(_plan, value.args)], value.keywords
    return value
