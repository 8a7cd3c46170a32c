"""Finds the places on a page that people write in or tick, and names them."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import Box, line
from printkit.draw.drawn_sheet import Blank
from printkit.draw.measured_layout import Layout, Placement

WRITING_LINE = 7  # mm apart, which styles know as `--writing-line`
_WRITING_HEIGHT = 0.8  # of a writing line, from its rule up
_CLASSES = ("tick", "writing-line", "writing-lines")


def writing_lines(box: Box) -> Group:
    """As many as fit."""
    rules = (line(*row.corners[2:]) for row in _rows(box.grown(-HAIRLINE / 2)))
    return group(Shape(rule, stroke=Role.RULE, sharp=True) for rule in rules)


def writing_lines_after(box: Box, last: Box | None = None, **_: Box) -> Group:
    """As many as fit under the `data-area` called `last`, if that is still on this page."""
    return writing_lines(box._replace(top=last.bottom)) if last else group()


def _rows(box: Box) -> list[Box]:
    tops = (box.top + n * WRITING_LINE for n in range(int(box.height / WRITING_LINE + 0.03)))
    return [box._replace(top=top, bottom=min(top + WRITING_LINE, box.bottom)) for top in tops]


def is_blank(element: Element) -> bool:
    """A tick box, a writing line or a `data-blank`, with nothing printed in it."""
    if len(element) or (element.text or "").strip():
        return False
    return "data-blank" in element.attrib or any(_is(element, name) for name in _CLASSES)


def blanks(layout: Layout) -> Iterator[Blank]:
    """In the order of the template, which becomes the order of the Tab key."""
    placed = {place.element: place for place in reversed(layout.blanks)}
    for element in layout.elements:
        if place := placed.get(element):
            for box in _rows(place.box) if _is(element, "writing-lines") else [place.box]:
                yield _blank(replace(place, box=box), layout)


def _blank(place: Placement, layout: Layout) -> Blank:
    element, box = place.element, place.box
    if _is(element, "writing-line") or _is(element, "writing-lines"):
        box = box._replace(top=box.bottom - box.height * _WRITING_HEIGHT)
    tick = _is(element, "tick")
    names = [name for each in layout.lineage(element) if (name := each.get("data-field"))]
    return Blank(
        ": ".join(reversed(names)) or ("Box" if tick else "Line"),
        place.to_page.box(box),
        round(place.to_page.angle / 90) * 90 % 360,
        tick,
        centred=element.get("data-blank") == "centred",
    )


def _is(element: Element, class_: str) -> bool:
    return class_ in element.get("class", "").split()
