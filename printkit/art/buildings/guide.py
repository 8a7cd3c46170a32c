"""Finds room among a model's pieces for its picture and its assembly steps."""

from collections.abc import Callable, Iterator, Sequence

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.art.packing import fits, placing, spare

_GAP = 4.0
_PICTURE_SIDES = (130, 110, 90, 75, 60, 50, 42, 34)
_STEPS_WIDTHS = (94, 76, 62, 50, 130, 186)
_HEADING = 7.0
_INDENT = 6.0
_SIZE, _LINE = 9, 3.9  # of a step, in points and in millimetres

#: The depth of paragraphs, given their size and width.
Measure = Callable[[Sequence[str], float, float], float]
_Pages = Sequence[Sequence[Group]]
_Spot = tuple[int, Group]  # a page, and a block in its place on that page


class Guide:
    def __init__(
        self, name: str, picture: Group, steps: Sequence[str], largest: float, measure: Measure
    ) -> None:
        sides = (side for side in _PICTURE_SIDES if side <= largest)
        self._pictures = {side: picture.fitted(Box(0, 0, side, side)) for side in sides}
        self._steps = [_steps(name, steps, width, measure) for width in _STEPS_WIDTHS]

    def added_to(self, pages: _Pages) -> tuple[list[Group], float]:
        """The pages, that with the steps first, and the side of the largest picture they can hold.

        A page is added only if there is no room otherwise.
        """
        return next(self._fittings(pages), None) or next(self._fittings([*pages, []]))

    def _fittings(self, pages: _Pages) -> Iterator[tuple[list[Group], float]]:
        rooms = [_rooms(page) for page in pages]
        for side, picture in self._pictures.items():
            for shown_on, shown in _spots([picture], rooms):
                filled = [[*page, shown] if n == shown_on else page for n, page in enumerate(pages)]
                rest = [*rooms[:shown_on], _rooms(filled[shown_on]), *rooms[shown_on + 1 :]]
                if spots := list(_spots(self._steps, rest)):
                    told_on, told = _nearest(spots, shown_on, shown.bounds)
                    first = group(filled.pop(told_on), told)
                    yield [first, *map(group, filled)], side


def _rooms(page: Sequence[Group]) -> list[Box]:
    return spare((item.bounds for item in page), _GAP)


def _nearest(spots: Sequence[_Spot], page: int, picture: Box) -> _Spot:
    """On the picture's page if possible, and reaching little further down than it."""

    def cost(spot: _Spot) -> tuple[bool, int]:
        return spot[0] != page, round(max(spot[1].bounds.bottom, picture.bottom) / _LINE)

    return min(spots, key=cost)


def _spots(blocks: Sequence[Group], rooms: Sequence[Sequence[Box]]) -> Iterator[_Spot]:
    for page, on_page in enumerate(rooms):
        for room in on_page:
            for block in blocks:
                if fits(block.bounds, room, turn=False):
                    yield page, block.transformed(placing(block.bounds, room.left, room.top))


def _steps(name: str, steps: Sequence[str], width: float, measure: Measure) -> Group:
    # A long name takes more lines, at a smaller size.
    top = _HEADING * max(1, len(name) * 0.9 / width)
    items: list[Label | Shape] = [
        Label(name, Box(0, 0, width, top), size=15, face="display", align="left", min_size=7),
        Shape(Box(0, top, width, top + 0.6).polygon, fill=Role.SIGNAL),
    ]
    top += 2
    for number, step in enumerate(steps, 1):
        depth = measure([step], _SIZE, width - _INDENT)
        box, centre = Box(_INDENT, top, width, top + depth), (2.1, top + _LINE / 2)
        items += [
            Shape(ellipse(centre, 2.1), fill=Role.BANNER),
            Label(str(number), Box.around(centre, 3.4, 3.6), colour=Role.ON_BANNER),
            Label(step, box, size=_SIZE, face="body", align="left", anchor="top", min_size=7),
        ]
        top = box.bottom + 1.6
    return group(items)
