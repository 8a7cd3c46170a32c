"""Two discs on one pin: the escalation wheel and the bleed-out clock.

Each disc is drawn about its pin. Bearings run clockwise from the top, and a cover is drawn as it
lies at the start.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.art.colour import Role, text_on
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import Box, Geometry, Point, ellipse, line, polygon, towards, union
from printkit.art.papercraft import cut
from printkit.art.signs import arrow, pictogram
from printkit.games.the_fight.models.rules import Notch
from printkit.i18n import gettext, ngettext

_PIN = (0.0, 0.0)
_HOLE = ellipse(_PIN, 1.5)  # for a split pin
_FAR = 200


@dataclass(frozen=True)
class Dial:
    base: Group
    cover: Group


def _towards(bearing: float, distance: float) -> Point:
    return towards(_PIN, bearing - 90, distance)


def _sector(start: float, end: float) -> Geometry:
    return polygon([_PIN, *(_towards(start + (end - start) * n / 4, _FAR) for n in range(5))])


def _disc(radius: float) -> Geometry:
    return _HOLE.centroid.buffer(radius, quad_segs=48)


def _finished(outline: Geometry, *art: Item) -> Group:
    cross = union([line((-3, 0), (3, 0)), line((0, -3), (0, 3))])
    return group(
        Shape(outline, Role.PAPER),
        *art,
        Shape(_disc(3.6), Role.PAPER),
        Shape(cross, stroke=Role.INK),
        cut(_HOLE),
        cut(outline),
    )


def wheel(notches: Sequence[Notch], title: str, hint: str, emblem: Group) -> Dial:
    """The cover's window shows one notch, and the rim shows how far the horde has come."""
    radius, inner, hub = 67.0, 58.0, 14.0
    step = 360 / len(notches)
    wedge = _sector(-step / 2, step / 2)
    rim = _disc(radius).difference(_disc(inner)).intersection(wedge)
    panel = _disc(inner).difference(_disc(hub)).intersection(wedge)
    faces = []
    for number, notch in enumerate(notches, 1):
        last = number == len(notches)
        fill = Role.DANGER if last else Role.SIGNAL if 2 * number > len(notches) else Role.PANEL
        numeral = Box.around((0, -(radius + inner) / 2), 14, 7.5)
        face = group(
            Shape(rim, fill, Role.INK),
            Shape(panel, stroke=Role.RULE),
            Label(str(number), numeral, 19, "display", text_on(fill)),
            _notch_words(notch, step),
            pictogram("skull" if last else "infected", 7, Role.DANGER).moved(0, -21),
        )
        faces.append(face.turned(step * (number - 1)))
    outline = _disc(inner).difference(wedge.difference(_disc(hub)))
    edge = outline.difference(outline.buffer(-2.4))
    cover = _finished(
        outline,
        Shape(edge, Role.SIGNAL),
        emblem,
        Label(title, Box.around((0, 30), 76, 11), 27, "display"),
        Label(hint, Box.around((0, 41), 54, 9), 9, "bold", anchor="top"),
        Label(gettext("The notches are house values"), Box.around((0, 48.5), 42, 4), 8, "narrow"),
        *(
            arrow(
                _towards(side - 19, 48), _towards(side + 19, 48), 2.2, bend=0.09, colour=Role.DANGER
            )
            for side in (82, 278)
        ),
    )
    return Dial(_finished(_disc(radius), *faces), cover)


def _notch_words(notch: Notch, step: float) -> Group:
    def box(near: float, far: float) -> Box:
        half = min(15, near * math.tan(math.radians(step / 2)) - 1.5)
        return Box(-half, -far, half, -near)

    return group(
        Label(notch.name, box(47, 54), 16, "display"),
        Label(notch.text, box(29, 46.5), 9, "body", anchor="top"),
    )


def clock(segments: int) -> Dial:
    """The cover is half a disc. It starts over the red half, and bares a segment at each step."""
    radius, inner, hub = 39.0, 31.0, 8.0
    base = _finished(
        _disc(radius),
        Shape(_disc(radius).difference(_disc(inner)), Role.PANEL, Role.RULE),
        *_segments(segments, _disc(inner - 1).difference(_disc(hub + 1)), (inner + hub) / 2),
        *_hours(segments, radius - 3.4),
        pictogram("incapacitated", 13).moved(-19, -4),
        Label(gettext("Down"), Box.around((-19, 6), 19, 6), 15, "display"),
    )
    # The pointer's left side continues the edge that bares the segments.
    pointer = polygon([(0, -inner - 1.6), (0, 7 - inner), (6, 7 - inner), (6, 1 - inner)])
    outline = union([_disc(inner).intersection(_sector(0, 180)), _disc(hub), pointer])
    cover = _finished(
        outline,
        Shape(outline.difference(outline.buffer(-1.6)), Role.SIGNAL),
        Shape(polygon([(0, -inner - 1.6), (0, 8 - inner), (5.4, 8 - inner)]), Role.INK),
        arrow(_towards(32, 24), _towards(68, 24), 1.5, bend=0.09),
        Label(gettext("Bleed-out"), Box.around((18, -2), 21, 6), 12, "display"),
        Label(
            ngettext("{count} exchange", "{count} exchanges", segments),
            Box.around((18, 3), 20, 4),
            8,
        ),
        pictogram("drop", 9, Role.DANGER).moved(13, 15),
    )
    return Dial(base, cover)


def _segments(count: int, ring: Geometry, middle: float) -> Iterator[Item]:
    for n in range(count):
        start, end = 180 * n / count, 180 * (n + 1) / count
        yield Shape(ring.intersection(_sector(start, end)).buffer(-0.7), Role.DANGER)
        icon = pictogram("skull" if n == count - 1 else "drop", min(10, 42 / count), Role.PAPER)
        yield icon.moved(*_towards((start + end) / 2, middle + 1.5))


def _hours(count: int, distance: float) -> Iterator[Item]:
    for n in range(count + 1):
        tick = line(*(_towards(180 * n / count, distance - back) for back in (2.4, 6)))
        yield Shape(tick, stroke=Role.INK, width=0.35)
        box = Box.around(_towards(180 * n / count, distance), 3.6, 4.2)
        yield Label(str(n), box, 11, "display", Role.DANGER if n == count else Role.INK)


def clock_face(filled: int, segments: int) -> Group:
    """For a picture: how the red grows."""
    ring = _disc(10).difference(_disc(2.6))
    wedges = [_sector(180 * n / segments, 180 * (n + 1) / segments) for n in range(segments)]
    cover = union([_disc(10).intersection(_sector(0, 180)), _disc(2.6)])
    return group(
        Shape(_disc(11.6), Role.PAPER, Role.INK, 0.4),
        (Shape(ring.intersection(wedge).buffer(-0.3), Role.DANGER) for wedge in wedges),
        group(Shape(cover, Role.WASH, Role.INK, 0.35)).turned(180 * filled / segments),
        Shape(_disc(0.9), Role.INK),
    )


def wheel_face(notches: int) -> Group:
    """For a picture: the wheel, part of the way round."""
    step = 360 / notches
    wedge = _sector(-step / 2, step / 2)
    rim = (
        group(Shape(_disc(12).intersection(wedge), fill, Role.INK, 0.2)).turned(step * n)
        for n, fill in enumerate([*[Role.PAPER] * (notches - 1), Role.DANGER])
    )
    cover = group(
        Shape(_disc(10).difference(wedge.difference(_disc(2.6))), Role.WASH, Role.INK, 0.3),
        pictogram("infected", 3.8, Role.DANGER).moved(0, -7.4),
        arrow(_towards(110, 7), _towards(215, 7), 1, bend=0.26),
    )
    return group(rim, cover.turned(step), Shape(_disc(0.9), Role.INK))
