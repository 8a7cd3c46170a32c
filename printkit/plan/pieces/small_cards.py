"""Small cards for things that a character carries, for any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Paragraph, Shape, group
from printkit.art.geometry import Box, line, rounded
from printkit.art.papercraft import panel
from printkit.art.signs import pictogram
from printkit.plan.pieces.pieces_in_rows import Grid, Tile
from printkit.plan.pieces.token_styles import Style

CARDS = Grid(4, 5)

_CARD = CARDS.box.grown(-1.0)
_BAND = _CARD._replace(bottom=_CARD.top + 4.8)
_INSIDE = _CARD.grown(-1.3)._replace(top=_BAND.bottom + 0.6)
_STATS = 9.6  # the height of the row of numbers
_NAME = 5.6  # its height
_LEAST_PICTURE, _SPARE_LINE = 5.0, 2.5  # A label's height is only a guess.
_CORNER = 15.0  # the width of a picture that is beside the name
_WRITING_LINE = 7.0
_CAPTION_SIZE = 7  # points


@dataclass(frozen=True)
class Suit:
    """The band across the top, which says what sort of thing it is."""

    name: str
    icon: str
    style: Style


@dataclass(frozen=True)
class SmallCard:
    """A card for one item. One with no name is a blank to write on."""

    suit: Suit
    id: str = ""
    name: str = ""
    picture: Callable[[Box], Group] | None = None
    stats: Sequence[tuple[str, str]] = ()  # captions and values
    rules: Sequence[str] = ()
    flavour: str = ""

    def tile(self) -> Tile:
        room = _INSIDE._replace(bottom=_INSIDE.bottom - _STATS * bool(self.stats))
        face = group(
            self._filled(room) if self.name else (self._suit(_BAND), self._blank(room)),
            self._stats(_CARD._replace(top=_CARD.bottom - _STATS)) if self.stats else (),
        )
        return Tile(CARDS, face, self.id)

    def _suit(self, band: Box) -> Group:
        ink, room = self.suit.style.ink, band.grown(-0.5)._replace(left=_INSIDE.left + 4.6)
        return group(
            panel(rounded(band.polygon, 1.2), self.suit.style.fill),
            pictogram(self.suit.icon, 3.4, ink).moved(_INSIDE.left + 1.7, _BAND.centre[1]),
            Label(self.suit.name, room, 8, "display", ink, "left"),
        )

    def _filled(self, room: Box) -> Group:
        """The name, and the rules and flavour under a picture that takes the room they leave.

        If they leave too little, the picture goes in the top corner.
        """

        @cache  # for the copies of the card
        def picture(box: Box) -> Group:
            if not self.picture or box.height < _LEAST_PICTURE:
                return group()
            return group(self.picture(box.grown(-0.3)._replace(bottom=box.bottom - 1)), shared=True)

        top = room._replace(bottom=room.top + _NAME)
        name = Label(self.name, top, 13, "display", align="left")
        text = *map(Paragraph, self.rules), Paragraph(self.flavour, 0.85, "italic", Role.MUTED)
        rest = room._replace(top=top.bottom)
        rules = Label(text, rest, 8, "narrow", align="left", anchor="bottom", picture=picture)
        rules = rules.sized_by_length()
        if not self.picture or rest.height - rules.likely_height > _LEAST_PICTURE + _SPARE_LINE:
            return group(self._suit(_BAND), name.sized_by_length(), rules)
        corner = _CARD._replace(left=_CARD.right - _CORNER, bottom=top.bottom)
        beside = replace(name, bounds=top._replace(right=corner.left)).sized_by_length()
        if beside.is_crowded():
            corner, beside = corner._replace(bottom=_BAND.bottom), name.sized_by_length()
        return group(
            self._suit(_BAND._replace(right=corner.left - 0.3)),
            self.picture(corner.grown(-0.3)),
            beside,
            replace(rules, size=8, picture=None).sized_by_length(),
        )

    def _blank(self, room: Box) -> Group:
        """A line to write on for each of its `rules`, which are the captions."""
        step = max(_WRITING_LINE, room.height / max(len(self.rules), 1))
        items: list[Shape | Label] = []
        for n, caption in enumerate(self.rules):
            field = Box.sized(room.left, room.top + n * step, room.width, step - 0.4)
            items += [
                Label(caption, field, _CAPTION_SIZE, "bold", Role.MUTED, "left", "top"),
                Shape(line(*field.corners[2:]), stroke=Role.RULE),
            ]
        return group(items)

    def _stats(self, row: Box) -> Group:
        items: list[Shape | Label] = [panel(rounded(row.polygon, 1.2), Role.PANEL)]
        row_cells = zip(self.stats, row.cells(len(self.stats), 1), strict=True)
        for n, ((caption, value), cell) in enumerate(row_cells):
            heading = cell._replace(top=cell.top + 0.4, bottom=cell.top + 3.3)
            items.append(Label(caption, heading, _CAPTION_SIZE, "bold", Role.MUTED))
            if value:
                items.append(Label(value, cell._replace(top=heading.bottom - 0.2), 15, "narrow"))
            if n:
                items.append(Shape(line(*cell.corners[::3]), stroke=Role.RULE))
        return group(items)
