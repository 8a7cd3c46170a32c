"""A miniature's emblem, name and number, and the room that they need."""

import math
from dataclasses import dataclass
from itertools import count

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, group
from printkit.art.geometry import MM_PER_POINT, Box
from printkit.art.miniatures.model import Miniature, Typeface
from printkit.art.signs import pictogram

_SMALLEST = 6  # points
_SIZES = (16, 14, 12, 10, 9, 8, 7)
_MOST_LINES = 3
_NARROWEST = 4  # room for a name
_PADDING = 0.7
_ONE_LINE = 4.8  # a plate's height
_BESIDE_NAME = _ONE_LINE + _PADDING / 2 + 0.01
_SLACK = 1.06  # since measuring leaves out kerning


@dataclass(frozen=True)
class Nameplate:
    mini: Miniature
    face: Typeface

    @property
    def least_width(self) -> float:
        """The narrowest plate that holds the name in a few lines."""
        depth = _MOST_LINES * _line(_SMALLEST)
        widths = count(max(_NARROWEST, math.ceil(self._widest_word(_SMALLEST))))
        return next(width for width in widths if self.holds(width, depth)) + _BESIDE_NAME

    def height(self, width: float) -> float:
        lines = self._lines(_SMALLEST, width - _BESIDE_NAME)
        return max(_ONE_LINE, lines * _line(_SMALLEST) + 2 * _PADDING)

    def holds(self, width: float, height: float, size: float = _SMALLEST) -> bool:
        """Whether the name fits a box."""
        if self._widest_word(size) > width:
            return False
        return self._lines(size, width) * _line(size) <= height + 1e-6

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
        number = self.mini.number
        return Label(
            self.mini.name if number is None else str(number),
            room,
            next(sizes, _SMALLEST),
            "display",
            colour,
            underline=number is not None and set(str(number)) <= set("69"),
        )

    @property
    def _words(self) -> str:
        """The text to measure, with a space wherever a line may break."""
        if self.mini.number is not None:
            return str(self.mini.number)
        return self.mini.name.upper().replace("-", "- ")

    def _widest_word(self, size: float) -> float:
        return max(self.face.width(word, size) for word in self._words.split()) * _SLACK

    def _lines(self, size: float, width: float) -> int:
        return self.face.lines(self._words, size, width / _SLACK)


def _line(size: float) -> float:
    return size * MM_PER_POINT * 1.02
