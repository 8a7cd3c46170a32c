"""A miniature's emblem, name and number, and the room that they need."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, combinations_with_replacement, pairwise

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, group
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.miniatures.model import Miniature
from printkit.art.signs import pictogram
from printkit.art.text.lettering import line_width
from printkit.art.text.numerals import Numeral
from printkit.problems import in_place_of

_SMALLEST = 6  # points
_SIZES = (16, 14, 12, 10, 9, 8, 7)
_MOST_LINES = 3
_NARROWEST = 4  # room for a name
_PADDING = 0.7
_ONE_LINE = 4.8  # a plate's height
_BESIDE_NAME = _ONE_LINE + _PADDING / 2 + 0.01
# A line may break after a space, a hyphen, or any character of Chinese or Japanese.
_WORD = re.compile(r".+?(?:[ -]+|(?<=[\u3000-\u9fff\uff00-\uffef])|$)")


@dataclass(frozen=True)
class Nameplate:
    mini: Miniature

    @property
    def least_width(self) -> float:
        """The narrowest plate that holds the name in a few lines."""
        return max(_NARROWEST, math.ceil(self._widths[-1] * _em(_SMALLEST))) + _BESIDE_NAME

    def height(self, width: float) -> float:
        lines = self._lines(width - _BESIDE_NAME, _SMALLEST) or _MOST_LINES
        return max(_ONE_LINE, lines * _em(_SMALLEST) + 2 * _PADDING)

    def holds(self, width: float, height: float, size: float = _SMALLEST) -> bool:
        """Whether the name fits a box."""
        return 0 < self._lines(width, size) * _em(size) <= height + 1e-6

    def in_a_row(self, plate: Box, colour: Role) -> Group:
        """Lay out the emblem, and then the name or number, across the plate."""
        side = _ONE_LINE - 2 * _PADDING
        emblem = self.emblem(side, colour).moved(plate.left + _PADDING + side / 2, plate.centre[1])
        room = plate.grown(-_PADDING / 2)._replace(left=plate.left + 2 * _PADDING + side)
        if self.holds(room.width - side, room.height, size=9):
            room = room._replace(right=room.right - side)  # centres a short name on the plate
        return group(emblem, self.name(room, colour))

    def emblem(self, size: float, colour: Role) -> Group:
        return pictogram(self.mini.emblem, size, colour)

    def name(self, room: Box, colour: Role) -> Label:
        """The label for the name, or for the number if the figure has one."""
        sizes = (size for size in _SIZES if self.holds(room.width, room.height, size))
        text, size = self._text, next(sizes, _SMALLEST)
        if self.mini.number is None:
            return Label(text, room, size, "display", colour)
        return Numeral(text, room, size, "display", colour, underline=set(text) <= set("69"))

    @property
    def _text(self) -> str:
        return self.mini.name if self.mini.number is None else str(self.mini.number)

    @cached_property
    def _widths(self) -> list[float]:
        """The least that holds the name on one line, on two, and so on, in ems."""
        words = (in_place_of(self._text, word) for word in _WORD.findall(self._text))
        ends = [0, *accumulate(line_width(word, "display") for word in words)]
        return [
            min(
                max(right - left for left, right in pairwise([0, *breaks, ends[-1]]))
                for breaks in combinations_with_replacement(ends, count)
            )
            for count in range(_MOST_LINES)
        ]

    def _lines(self, width: float, size: float) -> int:
        """0 if it needs too many."""
        room = width / _em(size) + 1e-6
        return next((count for count, ems in enumerate(self._widths, 1) if ems <= room), 0)


def _em(size: float) -> float:
    """In millimetres, with a little to spare."""
    return size * MM_PER_POINT * 1.02
