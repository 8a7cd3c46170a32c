"""Square tokens, and markers that carry a reminder of their rule, for any game."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.art.drawing import Group, Label, group
from printkit.art.geometry import Box, Geometry, ellipse, polygon, rounded
from printkit.art.papercraft import panel
from printkit.art.signs import pictogram
from printkit.plan.layout.copyfit import Copyfit
from printkit.plan.pieces.styles import Outline, Style
from printkit.plan.pieces.tiles import Grid, Tile

TOKENS = Grid.of_squares(11)
MARKERS = Grid(4, 8.5)

_SAFE = 0.9  # inside the cut, so that an inexact cut spoils nothing
_FLAG = 12.0  # the width of a marker's coloured end
_REMINDER_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)  # points
_ENLARGEMENTS = ((2, 1), (2, 2), (1, 2), (1, 6))  # tiles across a page, and rows deep


def token(style: Style, words: str, icon: str = "") -> Tile:
    """A pictogram over a short word, or with none the word alone and large."""
    room = TOKENS.box.grown(-_SAFE)
    x, y = room.centre
    ground = panel(_outline(style.outline, room), style.fill)
    if not icon:
        return Tile(TOKENS, group(ground, Label(words, room.grown(-1), 24, "display", style.ink)))
    if not words:
        return Tile(TOKENS, group(ground, pictogram(icon, 10, style.ink).moved(x, y - 0.3)))
    caption = Label(words, Box.around((x, y + 4.7), room.width - 2, 3.2), 8, "display", style.ink)
    return Tile(TOKENS, group(ground, pictogram(icon, 8.6, style.ink).moved(x, y - 2), caption))


@dataclass(frozen=True)
class Marker:
    """A marker with a reminder of its rule. One with no title is a blank to write on."""

    style: Style
    icon: str
    title: str
    reminder: Sequence[str] = ()
    badge: str = ""  # a few characters under the icon, such as a modifier

    def tile(self, fit: Copyfit, size: Grid = MARKERS) -> Tile:
        """A tile of `size`, or as much larger as the reminder needs."""
        larger = (Grid(across, size.rows / down) for across, down in _ENLARGEMENTS)
        for grid in (size, *larger):
            room = grid.box.grown(-_SAFE)
            column = room.grown(-0.6)._replace(left=room.left + _FLAG + 1.5)
            words = self._words(column, fit)
            if not words or words[-1].bounds.bottom <= column.bottom:
                break
        flag = room._replace(right=room.left + _FLAG)
        return Tile(
            grid,
            group(
                panel(rounded(flag.polygon, 1.2), self.style.fill),
                self._flag(flag),
                words,
            ),
        )

    def _flag(self, flag: Box) -> Group:
        icon, (x, y) = pictogram(self.icon, 9.6, self.style.ink), flag.centre
        if not self.badge:
            return icon.moved(x, y)
        box = Box.around((x, y + 6), flag.width - 1, 6)
        size = 15 if len(self.badge) < 3 else 10
        return group(
            icon.moved(x, y - 3.6), Label(self.badge, box, size, "display", self.style.ink)
        )

    def _words(self, room: Box, fit: Copyfit) -> list[Label]:
        if not self.title:
            return []
        title = fit.heading(self.title, room, (12, 11, 9, 8), tallest=6)
        rest = room._replace(top=title.bounds.bottom + 0.4)
        needs = ((n, fit.height(self.reminder, n, rest.width, "narrow")) for n in _REMINDER_SIZES)
        size = next((n for n, height in needs if height <= rest.height), _REMINDER_SIZES[-1])
        return [title, *fit.stacked(self.reminder, rest, size, "narrow")]


def _outline(outline: Outline, room: Box) -> Geometry:
    if outline is Outline.DISC:
        return ellipse(room.centre, room.width / 2)
    if outline is Outline.SQUARE:
        return rounded(room.polygon, 1.2)
    (x, y), reach = room.centre, room.width * 0.77
    diamond = polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])
    return diamond.intersection(room.polygon)
