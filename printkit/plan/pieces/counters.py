"""Square tokens, and markers that carry a reminder of their rule, for any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.art.drawing import Group, Label, Paragraph, group
from printkit.art.geometry import Box, Geometry, ellipse, polygon, rounded
from printkit.art.papercraft import panel
from printkit.art.signs import pictogram
from printkit.plan.pieces.pieces_in_rows import Grid, Tile
from printkit.plan.pieces.token_styles import Outline, Style

TOKENS = Grid.of_squares(11)
MARKERS = Grid(4, 8.5)

_SAFE = 0.9  # inside the cut, so that an inexact cut spoils nothing
_FLAG = 12.0  # the width of a marker's coloured end
_SURE = 0.85  # of its room, that a reminder may seem to need when it cannot shrink any more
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
    icon: str | Path
    title: str
    reminder: Sequence[str] = ()
    badge: str = ""  # a few characters under the icon, such as a modifier

    def tile(self, size: Grid = MARKERS) -> Tile:
        """A tile of `size`, or a larger one for a long reminder."""
        larger = (Grid(across, size.rows / down) for across, down in _ENLARGEMENTS)
        for grid in (size, *larger):
            room = grid.box.grown(-_SAFE)
            words = self._words(room.grown(-0.5)._replace(left=room.left + _FLAG + 1.5))
            if words.size > words.min_size or words.likely_height < _SURE * words.bounds.height:
                break
        flag = room._replace(right=room.left + _FLAG)
        ground = panel(rounded(flag.polygon, 1.2), self.style.fill)
        return Tile(grid, group(ground, self._flag(flag), [words] if self.title else []))

    def _flag(self, flag: Box) -> Group:
        icon, (x, y) = pictogram(self.icon, 9.6, self.style.ink), flag.centre
        if not self.badge:
            return icon.moved(x, y)
        box = Box.around((x, y + 6), flag.width - 1, 6)
        size = 15 if len(self.badge) < 3 else 10
        return group(
            icon.moved(x, y - 3.6), Label(self.badge, box, size, "display", self.style.ink)
        )

    def _words(self, room: Box) -> Label:
        text = Paragraph(self.title, 1.3, "display"), *map(Paragraph, self.reminder)
        return Label(text, room, 9.5, "narrow", align="left", anchor="top").sized_by_length()


def _outline(outline: Outline, room: Box) -> Geometry:
    if outline is Outline.DISC:
        return ellipse(room.centre, room.width / 2)
    if outline is Outline.SQUARE:
        return rounded(room.polygon, 1.2)
    (x, y), reach = room.centre, room.width * 0.77
    diamond = polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])
    return diamond.intersection(room.polygon)
