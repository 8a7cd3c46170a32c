"""Finds room among a model's pieces for its picture and its assembly steps."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box
from printkit.art.packing import fits, spare
from printkit.art.papercraft import STEP_NUMBER, step_number

_GAP = 4.0
_PICTURE_SIDES = (130, 110, 90, 75, 60, 50, 42, 34)
_STEPS_WIDTHS = (94, 76, 62, 50, 130, 186)
_HEADING, _HEADING_LETTER = 7.0, 0.9  # its depth, and the width of line that each letter may have
_UNDER_HEADING, _BETWEEN_STEPS, _INDENT = 2.0, 1.6, 6.0
_SIZE, _LINE = 9, 3.9  # of a step, in points and in millimetres

#: The depth of paragraphs, given their size and width.
Measure = Callable[[Sequence[str], float, float], float]


class Spot(NamedTuple):
    page: int
    box: Box


class Fitting(NamedTuple):
    """Where a guide goes."""

    side: float  # of the square that the picture fills
    picture: Spot
    steps: Spot


class Guide:
    def __init__(
        self, name: str, picture: Group, steps: Sequence[str], largest: float, measure: Measure
    ) -> None:
        self._name, self._picture, self._steps = name, picture, steps
        own = picture.bounds
        self._pictures = {
            side: own.fitting(Box(0, 0, side, side)).box(own)
            for side in _PICTURE_SIDES
            if side <= largest
        }
        # Each way to set the steps: the size of the whole, and the box of each paragraph.
        columns = (list(_paragraphs(name, steps, width, measure)) for width in _STEPS_WIDTHS)
        self._columns = {Box.enclosing(column): column for column in columns}

    def fitting(self, pages: Sequence[Sequence[Box]]) -> Fitting:
        """With the largest picture that there is room for, or else on a page after these."""
        rooms = [spare(page, _GAP) for page in pages]
        return next(self._fittings(rooms), None) or next(self._fittings([*rooms, spare([], _GAP)]))

    def drawn(self, fitting: Fitting) -> Iterator[tuple[int, Group]]:
        """The picture and the steps in their places, each with the index of its page."""
        yield fitting.picture.page, self._picture.fitted(fitting.picture.box)
        page, box = fitting.steps
        size = min(self._columns, key=lambda size: abs(size.width - box.width))
        yield page, _told(self._name, self._steps, self._columns[size]).moved(box.left, box.top)

    def _fittings(self, rooms: Sequence[Sequence[Box]]) -> Iterator[Fitting]:
        for side, picture in self._pictures.items():
            for shown in _spots([picture], rooms):
                rest = list(rooms)
                rest[shown.page] = spare([shown.box], _GAP, within=rooms[shown.page])
                if spots := list(_spots(list(self._columns), rest)):
                    yield Fitting(side, shown, _nearest(spots, shown))


def _nearest(spots: Sequence[Spot], picture: Spot) -> Spot:
    """On the picture's page if possible, and reaching little further down than it."""

    def cost(spot: Spot) -> tuple[bool, int]:
        return spot.page != picture.page, round(max(spot.box.bottom, picture.box.bottom) / _LINE)

    return min(spots, key=cost)


def _spots(sizes: Sequence[Box], rooms: Sequence[Sequence[Box]]) -> Iterator[Spot]:
    for page, on_page in enumerate(rooms):
        for room in on_page:
            for size in sizes:
                if fits(size, room, turn=False):
                    yield Spot(page, Box.sized(room.left, room.top, size.width, size.height))


def _paragraphs(name: str, steps: Sequence[str], width: float, measure: Measure) -> Iterator[Box]:
    """The heading's box, then each step's. A long name takes more lines, at a smaller size."""
    heading = Box(0, 0, width, _HEADING * max(1, len(name) * _HEADING_LETTER / width))
    yield heading
    top = heading.bottom + _UNDER_HEADING
    for step in steps:
        depth = max(STEP_NUMBER, measure([step], _SIZE, width - _INDENT))
        yield Box(_INDENT, top, width, top + depth)
        top += depth + _BETWEEN_STEPS


def _told(name: str, steps: Sequence[str], boxes: Sequence[Box]) -> Group:
    heading, *paragraphs = boxes
    return group(
        Label(name, heading, size=15, face="display", align="left", min_size=7),
        Shape(Box.sized(0, heading.bottom, heading.width, 0.6).polygon, fill=Role.SIGNAL),
        (
            step_number(number).moved(STEP_NUMBER / 2, box.top + _LINE / 2)
            for number, box in enumerate(paragraphs, 1)
        ),
        (
            Label(step, box, size=_SIZE, face="body", align="left", anchor="top", min_size=7)
            for step, box in zip(steps, paragraphs, strict=True)
        ),
    )
