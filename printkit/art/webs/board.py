"""Draws a web as an incident board: cards pinned to a street map and joined by red string."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import cycle

import shapely

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, ellipse, line, rounded, union
from printkit.art.signs import pictogram, sign
from printkit.art.webs.layout import lay_out
from printkit.art.webs.routing import Link
from printkit.art.webs.streets import street_map

_TILTS = (-1.5, 1.6, -0.8, 1.1, -1.9, 0.6, 1.9, -1.2)  # degrees
_BADGE, _FACE = 6.0, 11.5
_TILT_ROOM = 0.8  # so that a tilted card stays inside its box
_NAME_HEIGHT, _NOTE_HEIGHT = 4.8, 10.8
_WRITING_LINE, _WRITING_MARGIN = 7.0, 3.2


class CardShape(Enum):
    """A card's shape, which its badge repeats."""

    SQUARE = auto()
    ROUND = auto()
    ANGLED = auto()


@dataclass(frozen=True)
class Style:
    shape: CardShape
    pictogram: str

    def badge(self, size: float = _BADGE) -> Group:
        if self.shape is CardShape.ANGLED:
            return sign("warning", self.pictogram, size * 1.12)
        plate = Box.around((0, 0), size * 0.9, size * 0.9).polygon
        shape = ellipse((0, 0), size / 2) if self.shape is CardShape.ROUND else plate
        fill, mark = (
            (Role.PAPER, Role.INK) if self.shape is CardShape.ROUND else (Role.INK, Role.PAPER)
        )
        return group(
            Shape(shape, fill, Role.INK, 0.35), pictogram(self.pictogram, size * 0.7, mark)
        )

    def outline(self, box: Box) -> Geometry:
        if self.shape is CardShape.ROUND:
            return rounded(box.polygon, 6)
        if self.shape is CardShape.ANGLED:
            return box.grown(-4.5).polygon.buffer(4.5, join_style="bevel")
        return box.polygon


@dataclass(frozen=True)
class Bubble:
    """A card of the web. One with no name is for writing in, and its note is the prompt."""

    style: Style
    name: str = ""
    note: str = ""
    face: Group | None = None  # pinned on in place of its badge


def board(
    bubbles: Sequence[Bubble],
    links: Sequence[Link],
    frame: Box,
    photo: Group | None = None,
    ground: Group | None = None,
) -> Group:
    """The first bubble is the hub, and shows the photo. Any room left has empty bubbles.

    Without a `ground` to fill the frame, they are pinned to a street map.
    """
    web = lay_out(len(bubbles), links, frame.grown(-0.5))
    cards = [_Card(*each) for each in zip(bubbles, web.bubbles, cycle(_TILTS), strict=False)]
    hub, *others = cards
    return group(
        ground or street_map(frame, bubbles[0].name),
        Shape(frame.grown(-0.15).polygon, stroke=Role.INK, width=0.3, sharp=True),
        map(_spare, web.spare),
        hub.drawn(photo),
        (card.drawn() for card in others),
        (
            _string(string, union(cards[end].silhouette for end in link))
            for link, string in zip(links, web.strings, strict=True)
        ),
        (card.badge for card in cards),
    )


@dataclass(frozen=True)
class _Card:
    bubble: Bubble
    seat: Box
    tilt: float

    @cached_property
    def silhouette(self) -> Geometry:
        return self._turn.apply(self._outline)

    @property
    def badge(self) -> Group:
        top = self._face.centre[0], self._face.top
        if face := self.bubble.face:
            pinned = Box.around((self._face.left + 5, self._face.top - 0.4), _FACE, _FACE)
            return face.fitted(pinned).transformed(self._turn)
        return self.bubble.style.badge().moved(*top).transformed(self._turn)

    def drawn(self, photo: Group | None = None) -> Group:
        style, outline = self.bubble.style, self._outline
        is_coloured = style.shape is CardShape.ANGLED and self.bubble.name
        return group(
            Shape(IDENTITY.moved(0.6, 0.6).apply(outline), Role.RULE),
            Shape(outline, Role.WASH if is_coloured else Role.PAPER, Role.INK, 0.35, sharp=True),
            self._words(photo) if self.bubble.name else self._prompt(),
        ).transformed(self._turn)

    @property
    def _face(self) -> Box:
        return _face_in(self.seat)

    @cached_property
    def _outline(self) -> Geometry:
        return self.bubble.style.outline(self._face)

    @property
    def _turn(self) -> Transform:
        return IDENTITY.turned(self.tilt, self.seat.centre)

    def _words(self, photo: Group | None) -> Iterator[Item]:
        room = self._face.grown(-2)._replace(bottom=self._face.bottom - 0.9)
        top = room.top + 1.4
        name_height, note_height = _NAME_HEIGHT, _NOTE_HEIGHT
        if photo:
            name_height, note_height = 6.4, 7.2
            top = room.bottom - name_height - note_height
            mount = self._outline.buffer(-2)
            yield _mounted(photo, room._replace(bottom=top - 0.8), mount)
        name = room._replace(top=top, bottom=top + name_height)
        if self.bubble.face:
            name = name._replace(left=name.left + _FACE - 3)
        yield Label(self.bubble.name, name, name_height * 2.5, "display").sized_by_length()
        if self.bubble.note:
            note = room._replace(top=name.bottom, bottom=name.bottom + note_height)
            yield Label(self.bubble.note, note, 9, "narrow", anchor="top")
        else:
            yield from _writing_lines(
                self._face.grown(-_WRITING_MARGIN)._replace(top=name.bottom - 1)
            )

    def _prompt(self) -> Iterator[Item]:
        room = self._face.grown(-_WRITING_MARGIN)
        prompt = room._replace(bottom=room.top + 3.8)
        yield Label(self.bubble.note, prompt, 9, "narrow", Role.MUTED).sized_by_length()
        yield from _writing_lines(room._replace(top=prompt.bottom - 3))


def _face_in(seat: Box) -> Box:
    """The card itself, which leaves room above for its badge."""
    return seat.grown(-_TILT_ROOM)._replace(top=seat.top + _BADGE / 2)


def _mounted(photo: Group, window: Box, mount: Geometry) -> Group:
    opening = window.polygon.intersection(mount)
    return group(
        Shape(opening, Role.WASH),
        photo.fitted(window.grown(-1)._replace(top=window.top + 2)),
        Shape(opening, stroke=Role.INK, sharp=True),
    )


def _spare(seat: Box) -> Group:
    face = _face_in(seat)
    return group(
        Shape(rounded(face.polygon, 2.5), Role.PAPER, Role.MUTED, 0.25, dash=(1.2, 1.2)),
        _writing_lines(face.grown(-_WRITING_MARGIN)._replace(top=face.top)),
    )


def _writing_lines(room: Box) -> Iterator[Shape]:
    for row in range(int(room.height / _WRITING_LINE)):
        y = room.bottom - row * _WRITING_LINE
        yield Shape(line((room.left, y), (room.right, y)), stroke=Role.RULE)


def _string(path: Geometry, cards: Geometry) -> Group:
    """From a pin in one card's edge to a pin in the other's. Its white edge shows it pass over."""
    string = path.difference(cards)
    pins = string.boundary.buffer(0.95)
    return group(
        Shape(string.difference(shapely.buffer(pins, 1)), stroke=Role.PAPER, width=1.3),
        Shape(string, stroke=Role.DANGER, width=0.65),
        Shape(pins, Role.DANGER, Role.INK, 0.25),
    )
