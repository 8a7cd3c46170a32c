"""Finds the places on a page that people write in or tick, and names them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.draw.drawn import Blank
from printkit.draw.layout import Layout, Placement

_WRITING_HEIGHT = 0.8  # of a writing line, from its rule up


def is_blank(element: Element) -> bool:
    """A tick box, a writing line or a `data-blank`, with nothing printed in it."""
    marked = "data-blank" in element.attrib or _is(element, "tick") or _is(element, "writing-line")
    return marked and not len(element) and not (element.text or "").strip()


def blanks(layout: Layout) -> Iterator[Blank]:
    """In the order of the template, which becomes the order of the Tab key."""
    placed = {place.element: place for place in reversed(layout.blanks)}
    for element in layout.root.iter():
        if element in placed:
            yield _blank(placed[element], layout)


def _blank(place: Placement, layout: Layout) -> Blank:
    element, box = place.element, place.box
    if _is(element, "writing-line"):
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
