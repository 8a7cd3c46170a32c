"""Labels that are alike on a plate are set once. The others are the first, moved and turned.

A copy has no element, so it costs WeasyPrint nothing. It is printed as `repeats` are.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from xml.etree.ElementTree import Element

from printkit.art.drawing import Label
from printkit.art.geometry import IDENTITY, Box, Transform
from printkit.draw.measured_layout import Layout
from printkit.problems import where_of

_MOVES = "printkit-copies-at"

Placed = tuple[Label, Transform]


def alike(labels: Iterable[Placed]) -> Iterable[list[Placed]]:
    """In sets that differ only in their places. Text typed twice is kept apart, to be blamed."""
    sets: dict[object, list[Placed]] = defaultdict(list)
    for number, (label, place) in enumerate(labels):
        size = Box(0, 0, round(label.bounds.width, 3), round(label.bounds.height, 3))
        key = replace(label, bounds=size), *(where_of(each.text) for each in label.paragraphs)
        sets[number if label.inset else key].append((label, place))
    return sets.values()


def copies_attribute(first: Placed, copies: Sequence[Placed]) -> str:
    """For the element of the first. It says where the others are, on the plate."""
    back = _pose(*first).inverse
    moves = [[round(part, 6) for part in back.then(_pose(*each))] for each in copies]
    return f'{_MOVES}="{json.dumps(moves)}"'


def _pose(label: Label, place: Transform) -> Transform:
    return IDENTITY.turned(place.angle).moved(*place.point(label.bounds.centre))


def moves(layout: Layout, element: Element) -> list[Transform]:
    """From a label to each of its copies, on the page as it is before the plate is turned."""
    if _MOVES not in element.attrib:
        return []
    _, plate, *_ = layout.lineage(element)
    left, top, _, _ = layout.boxes[plate]
    to_plate, on_plate = IDENTITY.moved(-left, -top), json.loads(element.attrib[_MOVES])
    return [to_plate.then(Transform(*move)).moved(left, top) for move in on_plate]


def with_copies(layout: Layout) -> Layout:
    """With all that the copies print, to be checked or traced."""
    whole, turns = copy(layout), {each.element: each.to_page for each in layout.pictures}
    for label in (each for each in layout.boxes if _MOVES in each.attrib):
        _, plate, *_ = layout.lineage(label)
        turn, own = turns.get(plate[0], IDENTITY), set(label.iter())
        on_page = [turn.inverse.then(move).then(turn) for move in moves(layout, label)]
        whole.runs = whole.runs + [
            run._replace(to_page=run.to_page.then(move))
            for run in layout.runs
            if run.element in own
            for move in on_page
        ]
        whole.pictures = whole.pictures + [
            replace(picture, to_page=picture.to_page.then(move))
            for picture in layout.pictures
            if picture.element in own
            for move in on_page
        ]
    return whole
