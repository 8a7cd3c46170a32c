"""Flat miniatures: glued back to back and cut to their outline, with half a base at each end."""

from collections.abc import Iterator, Sequence

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, line
from printkit.art.miniatures.liveries import LIVERIES
from printkit.art.miniatures.model import Block, Miniature, Rank, Typeface
from printkit.art.miniatures.nameplates import Nameplate
from printkit.art.miniatures.outlines import both_sides, foot_fold, front_outline, standing_height
from printkit.art.packing import fits
from printkit.art.papercraft import cut, fold

SMALL_BASE, LARGE_BASE = 25.0, 50.0

_SMALL_FIGURE = (35.0, 45.0)  # the widest and tallest that a small base keeps upright
_RIM = 1.0


def flats(minis: Sequence[Miniature], face: Typeface) -> list[Block]:
    return [
        Block(drawing, (mini.id,)) for mini in minis for drawing in _flat(Nameplate(mini, face))
    ]


def _flat(plate: Nameplate) -> Iterator[Group]:
    """One drawing, or one for each side of a figure too tall for a page to hold both."""
    art, radius = plate.mini.art, _base_size(plate) / 2
    floor = foot_fold(art.silhouette)
    outline = front_outline(art.silhouette, IDENTITY.moved(0, floor).apply(_half_disc(radius)))
    front = _side(plate, art.front, outline, radius)
    back = _side(plate, art.back, IDENTITY.scaled(-1, 1).apply(outline), radius).turned(180)
    whole = both_sides(outline)
    if fits(Box(*whole.bounds).grown(0.2)):
        yield group(front, back, fold(_across(whole, 0), printed=False), _ticks(whole), cut(whole))
    else:
        yield group(front, cut(outline))
        yield group(back, cut(IDENTITY.scaled(1, -1).apply(outline)))


def _base_size(plate: Nameplate) -> float:
    art, room = plate.mini.art, _name_room(SMALL_BASE / 2)
    is_small = art.width <= _SMALL_FIGURE[0] and art.height <= _SMALL_FIGURE[1]
    return SMALL_BASE if is_small and plate.holds(room.width, room.height) else LARGE_BASE


def _side(plate: Nameplate, figure: Group, outline: Geometry, radius: float) -> Group:
    silhouette = plate.mini.art.silhouette
    floor = foot_fold(silhouette)
    return group(
        Shape(outline, Role.INK),
        figure.moved(0, standing_height(silhouette)),
        _half_base(plate, radius).moved(0, floor),
        fold(_across(outline, floor - 0.1, at=floor, reach=radius), valley=True, printed=False),
    )


def _half_base(plate: Nameplate, radius: float) -> Group:
    """It folds outwards, so its lettering reads from where the figure is seen."""
    rank, room = plate.mini.rank, _name_room(radius)
    livery = LIVERIES[rank]
    # A black plate would run into the black border.
    fill, ink = (Role.WASH, Role.INK) if rank is Rank.HERO else (livery.plate, livery.lettering)
    size = (radius - _RIM - room.bottom) * 0.84
    return group(
        Shape(_half_disc(radius - _RIM), fill),
        plate.name(room, ink),
        plate.emblem(size, ink).moved(0, room.bottom + size / 2),
    )


def _name_room(radius: float) -> Box:
    return Box(-0.72 * radius, 0.5, 0.72 * radius, 0.57 * radius)


def _half_disc(radius: float) -> Geometry:
    return ellipse((0, 0), radius).intersection(Box(-radius, 0, radius, radius).polygon)


def _across(outline: Geometry, y: float, at: float = 0, reach: float = 1000) -> Geometry:
    """A score line at `at`, as wide as the outline is at `y`."""
    left, _, right, _ = outline.intersection(line((-reach, y), (reach, y))).bounds
    return line((left, at), (right, at))


def _ticks(whole: Geometry) -> Group:
    """Either side of the head fold, which could not be seen on black."""
    left, _, right, _ = _across(whole, 0).bounds
    marks = (line((edge + way, 0), (edge + 3.5 * way, 0)) for edge, way in ((left, -1), (right, 1)))
    return group(Shape(mark, stroke=Role.INK) for mark in marks)
