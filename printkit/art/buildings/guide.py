"""Finds room among a model's pieces for its picture and its assembly steps."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.art.packing import fits, placing, spare

_GAP = 4.0
_PICTURE_SIDES = (130, 110, 90, 75, 60, 50, 42)
_STEPS_WIDTHS = (94, 76, 62, 50, 130, 186)
_HEADING = 7.0
_INDENT = 6.0
_LETTER, _LINE = 1.68, 3.9  # ample for body text at 9 pt


@dataclass(frozen=True)
class Placed:
    """A guide's blocks, each with the index of its page."""

    blocks: tuple[tuple[int, Group], ...]
    picture_side: float


class Guide:
    def __init__(self, name: str, picture: Group, steps: Sequence[str], largest: float) -> None:
        self._pictures = {
            side: _picture(picture, side) for side in _PICTURE_SIDES if side <= largest
        }
        self._steps = [_steps(name, steps, width) for width in _STEPS_WIDTHS]

    def among(self, pages: Sequence[Sequence[Box]]) -> Placed:
        """With the largest picture that there is room for; on a page of its own if need be."""
        return next(self._placings(pages), None) or next(self._placings([*pages, []]))

    def _placings(self, pages: Sequence[Sequence[Box]]) -> Iterator[Placed]:
        rooms = [spare(taken, _GAP) for taken in pages]
        for side, picture in self._pictures.items():
            for n, shown in _spots([picture], rooms):
                left = [*rooms[:n], spare([*pages[n], shown.bounds], _GAP), *rooms[n + 1 :]]
                told = list(_spots(self._steps, left))
                if told:
                    best = min(told, key=lambda spot: (spot[0] != n, round(spot[1].bounds.top)))
                    yield Placed(((n, shown), best), side)


def _spots(blocks: Sequence[Group], rooms: Sequence[Sequence[Box]]) -> Iterator[tuple[int, Group]]:
    for page, on_page in enumerate(rooms):
        for room in on_page:
            for block in blocks:
                if fits(block.bounds, room, turn=False):
                    yield page, block.transformed(placing(block.bounds, room.left, room.top))


def _picture(picture: Group, side: float) -> Group:
    return picture.fitted(Box(0, 0, side, side))


def _steps(name: str, steps: Sequence[str], width: float) -> Group:
    # A long name takes more lines, at a smaller size.
    top = _HEADING * max(1, len(name) * 0.9 / width)
    items: list[Label | Shape] = [
        Label(name, Box(0, 0, width, top), size=15, face="display", align="left", min_size=7),
        Shape(Box(0, top, width, top + 0.6).polygon, fill=Role.SIGNAL),
    ]
    top += 2
    for number, step in enumerate(steps, 1):
        lines = len(textwrap.wrap(step, int((width - _INDENT) / _LETTER)))
        box, centre = Box(_INDENT, top, width, top + lines * _LINE), (2.1, top + _LINE / 2)
        items += [
            Shape(ellipse(centre, 2.1), fill=Role.BANNER),
            Label(str(number), Box.around(centre, 3.4, 3.6), colour=Role.ON_BANNER),
            Label(step, box, size=9, face="body", align="left", anchor="top", min_size=8),
        ]
        top = box.bottom + 1.2
    return group(items)
