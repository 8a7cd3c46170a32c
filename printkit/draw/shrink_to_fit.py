"""Shrinks text to fit. A box with `data-fit="9"` may go down to 9 pt, and no further."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import Layout, Overflow, Run, add_style
from printkit.draw.page_checks import BODY_TYPE, CROWDING, Checked, Fault, least_type
from printkit.draw.stylesheets import font_list

_TRIES = 12
_LEAST_STEP = 0.975
_HEADLINE = 6  # lines at most
_SPACE = 0.09  # mm for each point of size
_OWN_FONT_TRIES = 40  # for a page, whose overflows must go before its other faults can be seen
_OWN_FONT_STEP = 0.88


def fitted(lay_out: Callable[[], list[Layout]]) -> list[Layout]:
    """Lay out until all fits, or all that overflows is as small and as tight as it may be."""
    first_styles: dict[Element, str] = {}
    while True:
        layouts = lay_out()
        for tries in range(1, _TRIES + 1):
            sizes = [pair for each in layouts for pair in _smaller(each, tries).items()]
            if not sizes:
                break
            for element, size in sizes:
                first_styles.setdefault(element, element.get("style", ""))
                add_style(element, f"font-size:{size:.2f}pt;--fitted:{size:.2f}pt")
            layouts = lay_out()
        if not _tighten(layouts):
            return layouts
        for element, style in first_styles.items():
            element.set("style", style)


def _tighten(layouts: Sequence[Layout]) -> bool:
    """Gives each box that overflows the next class of its `data-tight`, innermost boxes first."""
    boxes = {
        box
        for layout in layouts
        for overflow in layout.overflows
        if (box := layout.nearest(overflow.element, "data-tight")) is not None
    }
    for box in boxes:
        if boxes.intersection(box.iterfind(".//*")):
            continue
        class_, _, later = box.attrib.pop("data-tight").partition(" ")
        box.set("class", f"{box.get('class', '')} {class_}")
        if later:
            box.set("data-tight", later)
    return bool(boxes)


def _smaller(layout: Layout, tries: int) -> dict[Element, float]:
    """The next size for each box that overflows. Steps grow, as bad breaks defeat the estimate."""
    least_step = 0 if tries == _TRIES else _LEAST_STEP ** math.ceil(tries / 2)
    sizes: dict[Element, float] = {}
    for overflow in layout.overflows:
        box = layout.nearest(overflow.element, "data-fit")
        if box is None or box not in layout.fitted_sizes:
            continue
        size, least = layout.fitted_sizes[box], _least_size(box)
        if size > least + 0.01:
            step = min(1 / overflow.across, _step_down(layout, overflow), least_step)
            sizes[box] = min(sizes.get(box, size), max(least, size * step))
    return sizes


def _step_down(layout: Layout, overflow: Overflow) -> float:
    """The share of its size at which text that is too tall is likely to fit."""
    inside = set(overflow.element.iter())
    runs = [run for run in layout.runs if run.element in inside]
    lines = len({round(run.origin[1], 1) for run in runs})
    if overflow.down == 1 or len({run.block for run in runs}) != 1 or lines > _HEADLINE:
        return 1 / math.cbrt(overflow.down)  # Paragraphs shrink both ways, but lose whole lines.
    length = sum(run.width for run in runs) + (lines - 1) * runs[0].size * _SPACE
    share = layout.boxes[overflow.element].width / length
    return max(
        min(share * (0.99 if count == 1 else 0.93 * count), lines / count / overflow.down)
        for count in range(1, lines + 1)
    )


def _least_size(box: Element) -> float:
    try:
        return float(box.attrib["data-fit"])
    except ValueError:  # a bare `data-fit`
        return BODY_TYPE


def fitted_in_own_fonts(
    lay_out: Callable[[], list[Layout]],
    check: Callable[[Sequence[Layout]], list[Fault]],
    own: Collection[str],
) -> Checked:
    """Shrinks crowded text in a pack's `own` families, which may be wider than the bundled ones.

    What still does not fit gives them up, and starts again from the size that it had.
    """
    first_styles: dict[Element, str] = {}  # of all that has been changed
    layouts = lay_out()
    faults = check(layouts)
    for _ in range(_OWN_FONT_TRIES):
        changes: dict[Element, str] = {}
        for runs in _crowded_text(layouts, faults):
            in_own = [run for run in runs if run.families[0] in own]
            gave_up = [run for run in runs if run.element in first_styles]
            changes |= _shrunk(layouts[0], in_own or gave_up) or _in_bundled_fonts(in_own, own)
        if not changes:
            break
        for element, style in changes.items():
            first = first_styles.setdefault(element, element.get("style", ""))
            element.set("style", f"{first};{style}")
        layouts = lay_out()
        faults = check(layouts)
    return Checked(layouts, faults)


def _crowded_text(layouts: Sequence[Layout], faults: Iterable[Fault]) -> Iterator[list[Run]]:
    """The text of each crowded place. A heading changes whole, though only one word is at fault."""
    runs = [run for layout in layouts for run in layout.runs]
    for fault in faults:
        if fault.code in CROWDING:
            involved = {*fault.element.iter(), fault.other}
            blocks = {run.block for run in runs if run.element in involved}
            yield [run for run in runs if run.block in blocks]


def _shrunk(layout: Layout, runs: Iterable[Run]) -> dict[Element, str]:
    """A style one step smaller for each run that is above its least size."""
    return {
        run.element: _font(max(least, run.size * _OWN_FONT_STEP), run.families)
        for run in runs
        if run.size > (least := least_type(layout, run)) + 0.01
    }


def _font(size: float, families: Iterable[str]) -> str:
    return f"font-size:{size:.2f}pt;font-family:{font_list(families)}"


def _in_bundled_fonts(runs: Iterable[Run], own: Collection[str]) -> dict[Element, str]:
    """A style for each run that puts the pack's fonts last, for letters that others lack."""
    return {
        run.element: f"font-family:{font_list(sorted(run.families, key=own.__contains__))}"
        for run in runs
    }
