"""Joins the lines of a user's text where its place has no room for the breaks typed in it."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import Layout
from printkit.draw.page_checks import CROWDING, Checked
from printkit.draw.user_text_tags import SOURCE_NUMBER

_JOINTS = {"br": "\N{NO-BREAK SPACE}/ ", "joint": " "}  # as verse is quoted; failing that, a space


def with_crowded_lines_joined(page: Checked, lay_out: Callable[[], Checked]) -> Checked:
    while breaks := _crowding_breaks(page):
        for element in breaks:
            element.text = _JOINTS[element.tag]
            element.tag = "joint" if element.tag == "br" else "span"
        page = lay_out()
    return page


def _crowding_breaks(page: Checked) -> list[Element]:
    """The breaks in the crowded places or, if those have none, all that might push text there."""
    [layout, *_], faults = page
    places = [fault.element for fault in faults if fault.code in CROWDING]
    near = [each for place in places for each in _typed_breaks(layout, place)]
    return list(dict.fromkeys(near)) or (_typed_breaks(layout, layout.root) if places else [])


def _typed_breaks(layout: Layout, within: Element) -> list[Element]:
    breaks = (element for element in within.iter() if element.tag in _JOINTS)
    return [each for each in breaks if layout.nearest(each, SOURCE_NUMBER) is not None]
