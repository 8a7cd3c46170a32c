"""Flat miniatures: glued back to back and cut to their outline, with half a base at each end."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, ellipse, line, pieces, union
from printkit.art.miniatures.model import Block, Miniature, Rank
from printkit.art.miniatures.nameplates import Nameplate
from printkit.art.miniatures.outlines import both_sides, foot_fold, front_outline, standing_height
from printkit.art.miniatures.rank_styles import RANK_STYLES
from printkit.art.packing import fits
from printkit.art.papercraft import cut, fold

_SMALL_BASE, _LARGE_BASE = 25.0, 50.0
_SMALL_FIGURE = (35.0, 45.0)  # the widest and tallest that a small base keeps upright
_RIM = 1.0
_TICK = (1.0, 3.5)  # from the edge of the head fold to the ends of its tick
_OUTLINES_KEPT = 128  # more than one sheet has, since each is asked for whenever a layout is tried


def flats(minis: Sequence[Miniature]) -> list[Block]:
    return [block for mini in minis for block in _flat(Nameplate(mini))]


def _flat(plate: Nameplate) -> list[Block]:
    """One block, or one for each side of a figure too tall for a page to hold both."""
    mini, radius = plate.mini, _base_size(plate) / 2
    outline, marks = _outlines(mini.art.silhouette, radius)

    def front() -> Group:
        return _side(plate, mini.art.front, outline, radius)

    def back() -> Group:
        from_behind = IDENTITY.scaled(-1, 1).apply(outline)
        return _side(plate, mini.art.back, from_behind, radius).turned(180)

    def block(lines: Group, *sides: Callable[[], Group]) -> Block:
        def draw() -> Group:
            return group((side() for side in sides), lines)

        return Block(lines.bounds, draw, mini.rank, (mini.id,))

    if fits(marks.bounds):
        return [block(marks, front, back)]
    lines = group(cut(outline))
    return [block(lines, front), block(lines.mirrored().turned(180), back)]


@lru_cache(maxsize=_OUTLINES_KEPT)
def _outlines(silhouette: Geometry, radius: float) -> tuple[Geometry, Group]:
    """The front's outline, and the lines that score and cut both sides as one piece."""
    base = IDENTITY.moved(0, foot_fold(silhouette)).apply(_half_disc(radius))
    outline = front_outline(union(pieces(silhouette)), base)
    whole = both_sides(outline)
    head_fold = _across(whole, 0)
    return outline, group(fold(head_fold, printed=False), _ticks(head_fold), cut(whole))


def _base_size(plate: Nameplate) -> float:
    art, room = plate.mini.art, _name_room(_SMALL_BASE / 2)
    is_small = art.width <= _SMALL_FIGURE[0] and art.height <= _SMALL_FIGURE[1]
    return _SMALL_BASE if is_small and plate.holds(room.width, room.height) else _LARGE_BASE


def _side(plate: Nameplate, figure: Group, outline: Geometry, radius: float) -> Group:
    silhouette = plate.mini.art.silhouette
    floor = foot_fold(silhouette)
    return group(
        Shape(outline, Role.BANNER),
        figure.moved(0, standing_height(silhouette)),
        _half_base(plate, radius).moved(0, floor),
        fold(_across(outline, floor - 0.1, at=floor, reach=radius), valley=True, printed=False),
    )


def _half_base(plate: Nameplate, radius: float) -> Group:
    """Half of a base, lettered to be read from the figure's side once it is folded out."""
    rank, room = plate.mini.rank, _name_room(radius)
    style = RANK_STYLES[rank]
    # Their usual plate would run into the border.
    fill, ink = (Role.WASH, Role.INK) if rank is Rank.HERO else (style.plate, style.lettering)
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


def _ticks(head_fold: Geometry) -> Iterator[Shape]:
    """A tick at each end of the head fold, which could not be seen on black."""
    left, _, right, _ = head_fold.bounds
    for edge, way in ((left, -1), (right, 1)):
        yield Shape(line(*((edge + way * out, 0) for out in _TICK)), stroke=Role.INK)
