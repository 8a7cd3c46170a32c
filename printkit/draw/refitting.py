"""Makes room for a pack's own fonts, which may be wider than those the pages were made for."""

from collections.abc import Callable, Collection, Iterable, Iterator
from xml.etree.ElementTree import Element

from printkit.draw.checks import Fault, least_type
from printkit.draw.layout import Layout, Run
from printkit.draw.styles import font_list

_TRIES = 40  # for a page, whose overflows must go before its other faults can be seen
_STEP = 0.88
_CROWDING = ("overflow", "margin", "text-over-text", "text-over-picture")


def refitted(
    layout: Layout,
    lay_out: Callable[[], Layout],
    check: Callable[[Layout], list[Fault]],
    own: Collection[str],
) -> tuple[Layout, list[Fault]]:
    """Shrink crowded text that is in `own` families.

    What still does not fit gives them up, and starts again from the size that it had.
    """
    first_styles: dict[Element, str] = {}  # of all that has been changed
    faults = check(layout)
    for _ in range(_TRIES):
        changes: dict[Element, str] = {}
        for runs in _crowds(layout, faults):
            in_own = [run for run in runs if run.families[0] in own]
            gave_up = [run for run in runs if run.element in first_styles]
            changes |= _shrunk(layout, in_own or gave_up) or _in_bundled_fonts(in_own, own)
        if not changes:
            break
        for element, style in changes.items():
            first = first_styles.setdefault(element, element.get("style", ""))
            element.set("style", f"{first};{style}")
        layout = lay_out()
        faults = check(layout)
    return layout, faults


def _crowds(layout: Layout, faults: Iterable[Fault]) -> Iterator[list[Run]]:
    """The text of each crowded place. A heading changes whole, though only one word is at fault."""
    for fault in faults:
        if fault.code in _CROWDING:
            involved = {*fault.element.iter(), fault.other}
            blocks = {run.block for run in layout.runs if run.element in involved}
            yield [run for run in layout.runs if run.block in blocks]


def _shrunk(layout: Layout, runs: Iterable[Run]) -> dict[Element, str]:
    """A step smaller, for those that may be."""
    return {
        run.element: _font(max(least, run.size * _STEP), run.families)
        for run in runs
        if run.size > (least := least_type(layout, run)) + 0.01
    }


def _font(size: float, families: Iterable[str]) -> str:
    return f"font-size:{size:.2f}pt;font-family:{font_list(families)}"


def _in_bundled_fonts(runs: Iterable[Run], own: Collection[str]) -> dict[Element, str]:
    """The pack's own still supply any letters that the others lack."""
    return {
        run.element: f"font-family:{font_list(sorted(run.families, key=own.__contains__))}"
        for run in runs
    }
