"""Joins the lines of a user's text where its place has no room for the breaks typed in it."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets
from printkit.draw.page_checks import CROWDING, Checked
from printkit.draw.user_text_tags import SOURCE_NUMBER
from printkit.problems import Problem, Severity
from printkit.wording import quoted

_JOINTS = {"br": "\N{NO-BREAK SPACE}/ ", "joint": " "}  # as verse is quoted; failing that, a space
_JOINED = "data-joined"


def with_crowded_lines_joined(page: Checked, lay_out: Callable[[], Checked]) -> Checked:
    while breaks := _crowding_breaks(page):
        for element, text in breaks.items():
            text.set(_JOINED, "")
            element.text = _JOINTS[element.tag]
            element.tag = "joint" if element.tag == "br" else "span"
        page = lay_out()
    return page


def joined_line_warnings(layout: Layout, assets: PageAssets) -> Iterator[Problem]:
    for element in {layout.nearest(run.element, _JOINED) for run in layout.runs}:
        if element is not None and (text := assets.source(element)) and not text.where.bundled:
            message = (
                f"The lines of {quoted(text.splitlines()[0])} and what follows do not fit their "
                "place, so they are run together. Use fewer lines, or shorter ones."
            )
            yield Problem(text.where, "joined-lines", message, Severity.WARNING)


def _crowding_breaks(page: Checked) -> dict[Element, Element]:
    """The breaks in the crowded places or, if those have none, all that might push text there."""
    [layout, *_], faults = page
    places = [fault.element for fault in faults if fault.code in CROWDING]
    near = dict(each for place in places for each in _typed_breaks(layout, place))
    return near or dict(_typed_breaks(layout, layout.root) if places else ())


def _typed_breaks(layout: Layout, within: Element) -> Iterator[tuple[Element, Element]]:
    """Each break, and the element that holds the text that it is in."""
    for each in within.iter():
        if each.tag in _JOINTS and (text := layout.nearest(each, SOURCE_NUMBER)) is not None:
            yield each, text
