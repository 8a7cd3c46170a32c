"""Makes room for a pack's own fonts, which may be wider than those the pages were made for."""

from collections.abc import Callable, Collection, Iterable
from xml.etree.ElementTree import Element

from printkit.draw.checks import Fault, least_type
from printkit.draw.layout import Layout, Run
from printkit.draw.styles import font_list

_TRIES = 8
_STEP = 0.88
_CROWDING = ("overflow", "margin", "text-over-text", "text-over-picture")


def refitted(
    layout: Layout,
    lay_out: Callable[[], Layout],
    check: Callable[[Layout], list[Fault]],
    own: Collection[str],
) -> tuple[Layout, list[Fault]]:
    """Shrink crowded text that is in `own` families. What still does not fit gives them up."""
    faults = check(layout)
    for _ in range(_TRIES):
        changes = _changes(layout, faults, own)
        if not changes:
            break
        for element, style in changes.items():
            element.set("style", f"{element.get('style', '')};{style}")
        layout = lay_out()
        faults = check(layout)
    return layout, faults


def _changes(layout: Layout, faults: Iterable[Fault], own: Collection[str]) -> dict[Element, str]:
    changes: dict[Element, str] = {}
    for fault in (fault for fault in faults if fault.code in _CROWDING):
        involved = {*fault.element.iter(), fault.other}
        runs = [run for run in layout.runs if run.element in involved and run.families[0] in own]
        if shrinkable := [run for run in runs if run.size > least_type(layout, run) + 0.01]:
            changes |= {run.element: _smaller(layout, run) for run in shrinkable}
        else:
            changes |= {run.element: _in_bundled_font(run, own) for run in runs}
    return changes


def _smaller(layout: Layout, run: Run) -> str:
    return f"font-size:{max(least_type(layout, run), run.size * _STEP):.2f}pt"


def _in_bundled_font(run: Run, own: Collection[str]) -> str:
    """The pack's own still supplies any letters that the others lack."""
    return f"font-family:{font_list(sorted(run.families, key=own.__contains__))}"
