"""Lays shadow over walls, roofs and floors, and more dirt with each step of wear."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from printkit.art.buildings import pen
from printkit.art.buildings.facades import stains
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import MATERIALS, Texture
from printkit.art.buildings.facades.roofings import ROOFINGS, THATCH
from printkit.art.buildings.facades.stains import GRIME, MOSS, RUST, SHADE, SOOT, STAIN, wash
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Item, group
from printkit.art.geometry import Box, Geometry, Point, pieces

_LAP = 95.0  # between the rows of fixings, where rust starts
_SOOT_HEIGHT = 135.0  # above a burnt window


_Wash = tuple[Pigment, Iterable[Geometry]]
_SMOOTH = Texture(group(), group())


class Surface(NamedTuple):
    """`ground` is a few plain shapes, which each wash paints again."""

    ground: Group
    texture: Texture = _SMOOTH

    def washed(self, stain: Iterable[Geometry], *darker: _Wash) -> Group:
        ground, (tones, lines) = self
        over = (wash(ground, *each) for each in darker)
        return group(ground, wash(ground, STAIN, stain), _detail(tones), over, _detail(lines))


def _detail(*art: Item | Iterable[Item]) -> Group:
    return pen.Detail(group(*art).items)


class Opening(NamedTuple):
    """A feature's place on its wall."""

    box: Box
    is_burnt: bool = False
    is_iron: bool = False


def wall(
    finish: Finish,
    art: Surface,
    side: str,
    ledges: Sequence[Sequence[Point]],
    openings: Sequence[Opening],
    shade: Sequence[Geometry],
    soot: Sequence[Geometry],
) -> Group:
    """`ledges` are the lines that rain runs off, of which the first is the wall's top."""
    wear, dice = finish.facade.wear, finish.dice(f"weather/{side}")
    width = ledges[0][-1][0]
    size = Box(0, min(y for _, y in ledges[0]), width, 0)
    stain = [stains.damp(width, 40 + 34 * wear, dice)]
    if not wear:
        return art.washed(stain, (SHADE, shade))
    grime, black = [stains.damp(width, 24 + 20 * wear, dice, 0.5)], [*soot]
    rust: list[Geometry] = []
    stain += stains.patches(size, 110_000 / wear, 55, 70, dice)
    for number, ledge in enumerate(ledges):
        length = (50 + 42 * wear) / (1.5 if number else 1)
        stain.append(stains.runs(ledge, length * 1.4, dice, 32))
        grime.append(stains.runs(ledge, length, dice, 17))
    for box, is_burnt, is_iron in openings:
        sill, length = stains.across(box.grown(-4), box.bottom - 12), 40 + 20 * wear
        stain.append(stains.fringe(sill, length * 1.3, dice, 28, 0.5))
        streaks = stains.fringe(sill, (length * 1.5, length / 2, length * 1.4), dice, 13)
        (rust if is_iron else grime).append(streaks)
        if is_burnt:
            grime.append(stains.plume(box, _SOOT_HEIGHT * 1.5, dice, 18))
            black.append(stains.plume(box, _SOOT_HEIGHT, dice, 3))
    material = MATERIALS[finish.walls]
    if material.rusts:
        rust += [stains.damp(width, 16 * wear, dice, 0.7), *_rust(size, wear, dice)]
    feet = pen.box(0, 0, width, 30)
    moss = [] if material.rusts else stains.patches(feet, 20_000 / wear, 44, 30, dice)
    scuffs = stains.spread(pen.box(0, 14, width, 24 + 14 * wear), 6000 / wear**0.5, dice)
    return group(
        art.washed(
            stain,
            (GRIME, grime),
            (stains.tinted(MOSS, STAIN), moss),
            (RUST, rust),
            (SHADE, shade),
        ),
        _detail(
            pen.flat(stains.hatching(scuffs, (1, -17), dice), Role.INK),
            _pits(size, wear, dice),
            (
                pen.flat(each, Role.INK)
                for each in _cracks(openings, wear, dice)
                if material.masonry
            ),
        ),
        wash(art.ground, SOOT, black),
        shared=True,  # by a wall and the side of its lid
    )


def _rust(size: Box, wear: int, dice: Random) -> Iterator[Geometry]:
    for x, y in stains.spread(size, 80_000 / wear, dice).tolist():
        half, lap = dice.uniform(20, 60), round(y / _LAP) * _LAP
        root = [(x - half, lap), (x + half, lap)]
        yield stains.fringe(root, (24, 70 + 35 * wear, 60, 20), dice, 11, 0.8)
        yield stains.fringe(root, (-4, -26, -12, -4), dice, 20, 0.6)


def _pits(size: Box, wear: int, dice: Random) -> Group:
    """Specks of ink, in threes."""
    centres = stains.spread(size, 36_000 / wear, dice)
    near = centres[:, None] + 26 * stains.randoms(dice, len(centres), 3, 2)
    return group(pen.flat(stains.gathered(stains.blots(near, 2.8, 2.4, dice, 4)), Role.INK))


def _cracks(openings: Sequence[Opening], wear: int, dice: Random) -> Iterator[Geometry]:
    """They start where a wall is weakest: at the corners of its openings."""
    for box, _, _ in openings:
        if dice.random() < wear / 4:
            corner = dice.randrange(4)
            start = box.grown(-10).corners[corner]
            yield stains.fissure(start, (235, 305, 60, 120)[corner], 45 + 18 * wear, dice)


def slope(finish: Finish, art: Surface, outline: Geometry, side: str) -> Group:
    size, wear, dice = Box(*outline.bounds), finish.facade.wear, finish.dice(f"rain/{side}")
    ridge = stains.across(size.grown(10), size.top)
    stain = [stains.runs(ridge, size.height * (0.3 + 0.2 * wear), dice, 26)]
    shade = [outline - outline.buffer(-19, join_style="mitre")]
    if finish.roofing == THATCH:  # It has no capping, and its cut ends are dark.
        shade = [stains.damp(size.width, 16, dice, 0.5)]
    if not wear:
        return art.washed(stain, (SHADE, shade))
    stain += [stains.damp(size.width, 30 * wear, dice)]
    grime = [
        stains.runs(ridge, size.height * 0.2 * wear, dice, 16),
        stains.damp(size.width, 14 + 12 * wear, dice, 0.6),
    ]
    if ROOFINGS[finish.roofing].rusts:
        growth = RUST, [*_rust(size, 2 * wear, dice), stains.damp(size.width, 20 * wear, dice, 0.8)]
    else:
        low = size._replace(top=size.top * 0.6)
        growth = MOSS, stains.patches(low, 42_000 / wear, 52, 30, dice)
    return art.washed(stain, (GRIME, grime), growth, (SHADE, shade))


def level(finish: Finish, art: Surface, outline: Geometry, shade: Sequence[Geometry] = ()) -> Group:
    """A flat roof or a floor, where dirt lies in pools and along the edges."""
    size, wear, dice = Box(*outline.bounds), finish.facade.wear, finish.dice("pools")
    if not wear:
        return art.washed((), (SHADE, shade))
    rim = outline.boundary
    edges = [rim.interpolate(along).coords[0] for along in pen.steps(0, rim.length, 90)]

    def drifts(reach: float) -> list[Geometry]:
        return list(pieces(stains.gathered(stains.blots(edges, reach, reach, dice, 11))))

    stain = [*drifts(40 + 18 * wear), *stains.patches(size, 70_000 / wear, 80, 60, dice)]
    grime = [*drifts(22 + 12 * wear), *stains.patches(size, 150_000 / wear, 34, 26, dice)]
    moss = stains.patches(size, 260_000 / wear, 40, 30, dice)
    starts = stains.spread(size, 150_000 / wear, dice).tolist()
    cracks = (stains.fissure(at, dice.uniform(0, 360), 80, dice) for at in starts)
    return group(
        art.washed(stain, (GRIME, grime), (MOSS, moss), (SHADE, shade)),
        _detail(_pits(size, wear, dice), (pen.flat(each, Role.INK) for each in cracks)),
    )
