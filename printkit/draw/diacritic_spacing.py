"""Makes room for accents above and below letters, where lines are set too close for them."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import shapely

from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.text.lettering import lettering, width_in
from printkit.art.text.typefaces import CAP_HEIGHT, font_stack
from printkit.draw.fonts import Fonts
from printkit.draw.measured_layout import Layout, Run
from printkit.draw.page_checks import Checked, least_type, outlines

_CLEARANCE = 0.05  # ems between an accent and other text
_TAILS = "gjpqyJQ"  # which may share space with the next line, accented or not
_TRIES = 8
_NUDGE, _MOST_NUDGE = 0.06, 0.2  # ems
_SHRINKING = 0.92
_OPEN_LEADING = 1.4  # which holds two accents above a capital and one below


@dataclass
class _Setting:
    """How an element's text is moved within its lines, which stay where they are."""

    span: Element
    rise: float = 0  # ems
    scale: float = 1


def with_room_for_accents(page: Checked, lay_out: Callable[[], Checked], fonts: Fonts) -> Checked:
    """Moves text whose accents touch other text, or shrinks it, or else opens up its lines.

    If that would crowd the page in some other way, the text stays as it was.
    """
    settings: dict[Element, _Setting] = {}
    for _ in range(_TRIES):
        if page.faults or not (clashes := _clashes(page.layouts, fonts)):
            break
        for element, found in clashes.items():
            if element not in settings:
                span = _wrapped(element)
                settings[element] = settings[span] = _Setting(span)
            _adjust(settings[element], found, page.layouts[0])
        page = lay_out()
    if settings and page.faults:
        for setting in settings.values():
            setting.span.set("style", "")
        return lay_out()
    return page


def _clashes(layouts: list[Layout], fonts: Fonts) -> dict[Element, list[tuple[Run, int]]]:
    """By element, each run whose accent touches text, and the way that it would have to move.

    That is 1 for up, -1 for down, and 0 if the text that it touches would move with it.
    """
    clashes = defaultdict(list)
    for runs in (layout.runs for layout in layouts):
        if not (accents := [(run, *each) for run in runs for each in _accents(run, fonts)]):
            continue
        marks = outlines([(box, run.to_page) for run, box, _ in accents])
        bodies = outlines([(run.box, run.to_page) for run in runs])
        owners = [*runs, *(run for run, _, _ in accents)]
        for mark, touched in shapely.STRtree([*bodies, *marks]).query(marks, "intersects").T:
            (run, _, side), other = accents[mark], owners[touched]
            if not _share_a_line(run, other):
                moved = _moved_with(run, runs)
                clashes[moved].append((run, side * (moved not in (other.element, other.block))))
    return clashes


def _moved_with(run: Run, runs: list[Run]) -> Element:
    """A block in one size, such as a heading, moves whole, so that its words stay level."""
    inside = set(run.block.iter())
    together = {(each.block, each.size) for each in runs if each.element in inside}
    return run.block if len(together) == 1 else run.element


def _share_a_line(one: Run, other: Run) -> bool:
    apart = abs(one.origin[1] - other.origin[1])
    return one.block is other.block and apart < one.box.height


def _accents(run: Run, fonts: Fonts) -> Iterator[tuple[Box, int]]:
    """The room that each takes beyond the run's own box."""
    if not any(map(unicodedata.combining, unicodedata.normalize("NFD", run.text))):
        return
    stack = font_stack(
        fonts.theme, "display" if run.families == fonts.families("display") else "bold"
    )
    em = run.size * MM_PER_POINT
    for index, char in enumerate(run.text):
        parts = unicodedata.normalize("NFD", char)
        if unicodedata.category(parts[-1]) != "Mn" or (ink := lettering(char, stack)).is_empty:
            continue
        _, top, _, bottom = ink.bounds
        if top < -CAP_HEIGHT - _CLEARANCE:
            reach = run.box.bottom + (top - _CLEARANCE) * em
            yield _letter_box(run, index, stack)._replace(top=reach, bottom=run.box.top), -1
        if bottom > _CLEARANCE and parts[0] not in _TAILS:
            reach = run.box.bottom + (bottom + _CLEARANCE) * em
            yield _letter_box(run, index, stack)._replace(top=run.box.bottom, bottom=reach), 1


def _letter_box(run: Run, index: int, fonts: tuple[Path, ...]) -> Box:
    """The part of the run's box that one of its characters takes."""
    whole = width_in(run.text, fonts) or 1
    shares = [width_in(run.text[:end], fonts) / whole for end in (index, index + 1)]
    shares = [1 - share for share in reversed(shares)] if run.right_to_left else shares
    left, right = (run.box.left + share * run.width for share in shares)
    return run.box._replace(left=left, right=right)


def _wrapped(element: Element) -> Element:
    """Puts all that is in `element` into a new span."""
    span = Element("span")
    span.text, element.text = element.text, None
    span[:], element[:] = list(element), [span]
    return span


def _adjust(setting: _Setting, clashes: list[tuple[Run, int]], layout: Layout) -> None:
    run, side = clashes[0]
    can_move = side and all(each == side for _, each in clashes) and setting.rise * side >= 0
    leading = 0.0  # so that the span's own height never moves a line
    if can_move and abs(setting.rise) + _NUDGE <= _MOST_NUDGE:
        setting.rise += side * _NUDGE
    elif run.size * run.to_page.magnification * _SHRINKING >= least_type(layout, run):
        setting.scale *= _SHRINKING
    else:
        setting.rise, leading = 0, _OPEN_LEADING
    style = f"position:relative;top:{-setting.rise:.2f}em;font-size:{setting.scale:.3f}em"
    setting.span.set("style", f"{style};line-height:{leading}")
