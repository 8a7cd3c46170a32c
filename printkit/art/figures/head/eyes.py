"""Eyes and brows. Each is drawn about its own centre, with its inner corner on the left."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.head.expressions import Brow, Expression
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.strokes import Points, between, glazed, hem, ribbon, spaced, toned
from printkit.art.figures.parts import Grain, Mark, drawn
from printkit.art.geometry import IDENTITY, Geometry, Transform, curve, ellipse

NEAR_EYE = IDENTITY.scaled(-1, 1).moved(0.25, 0)
FAR_EYE = IDENTITY.scaled(0.68, 0.96).moved(4.62, 0)

_WHITE = Pigment.of("#fbf7ee")
_MILKY = Pigment.of("#fdf9d8")
_BLOODSHOT = Pigment.of("#8f2420")
_BRUISE = Pigment.of("#94808e")
_CLOUDED_PUPIL = ellipse((0, -0.25), 0.4)
_SHUT = "M-1.5 .1Q0 1.1 1.7 0"
_WINCING = "M1.6 -.1Q0 -.3 -1.5 .4M1.4 .7Q0 .1 -1.5 .4"
_SOCKET = (
    "M-2.3 -1C-1 -1.7 1.2 -2.3 2.2 -1C2.4 .4 1.7 1.3 1.2 1.7L1.1 2.6L.6 1.9L.1 2.9L-.3 1.8"
    "Q-1.9 1 -2.3 -1Z"
)


class _Shape(NamedTuple):
    top: float
    bottom: float
    tilt: float  # how far the outer corner is raised
    fold: float  # of the lid above the lashes; 0 for none


_SHAPES = (
    _Shape(0.98, 0.62, 0.08, 0.42),  # almond
    _Shape(1.1, 0.74, 0, 0.4),  # round
    _Shape(0.84, 0.52, 0.28, 0),  # narrow
    _Shape(0.86, 0.64, -0.12, 0.28),  # hooded
    _Shape(1, 0.56, 0.3, 0.48),  # upturned
)
_BROW_WIDTHS = ((0.85, 1, 1, 0.85, 0.15), (1.15, 1.05, 0.8, 0.55, 0.1), (0.6, 0.9, 1.15, 1.1, 0.4))


def eyes(sitter: Sitter) -> Iterator[Mark | Grain]:
    size, acting = sitter.age.eyes * sitter.features.eyes, sitter.expression
    shape = sitter.dice("eyes").choice(_SHAPES)
    lids = _lids(shape, acting)
    for side in (NEAR_EYE, FAR_EYE):
        place = IDENTITY.scaled(size**0.6, size).then(side)
        upper, lower = (place.points(lid) for lid in lids)
        if sitter.look.infection:
            yield from _socket(sitter, side, upper, lower)
        if acting.shut:
            yield Mark(place.apply(drawn(_SHUT, 0.45)))
        elif acting.wince and side is NEAR_EYE:
            yield Mark(place.apply(drawn(_WINCING, 0.4)))
        elif sitter.look.infection:
            yield from _dead_eye(sitter, place, between(upper, lower))
        else:
            yield from _living_eye(sitter, place, upper, lower)
            if shape.fold:
                yield partial(_lid_fold, sitter, upper, shape.fold)


def brows(sitter: Sitter) -> Iterator[Mark]:
    dice, acting = sitter.dice("brows"), sitter.expression
    weight = sitter.features.brows * sitter.age.brows * dice.uniform(0.85, 1.15)
    widths = [weight * width for width in dice.choice(_BROW_WIDTHS)]
    arch = sitter.features.arch + dice.uniform(-0.1, 0.15)
    colour = _brow_colour(sitter)
    for side, lowered in ((NEAR_EYE, acting.brow), (FAR_EYE, acting.far_brow or acting.brow)):
        line = side.points(_brow_line(lowered, arch))
        brow = ribbon(line, widths)
        if colour is not Role.INK:
            yield Mark(IDENTITY.moved(0, 0.16).apply(brow))
        yield Mark(brow, colour)


def _brow_colour(sitter: Sitter) -> Colour:
    """Brows do the acting, so they are inked unless fair hair stands out from the skin."""
    hair = sitter.hair_colour
    if hair.luma > 0.35 and not sitter.look.infection:
        for colour in (toned(hair, -0.15), toned(hair, -0.45)):
            if abs(colour.luma - sitter.lit.luma) > 0.28:
                return colour
    return Role.INK


def _brow_line(lowered: Brow, arch: float) -> Points:
    inner, middle, outer = lowered[0] - 1.7, lowered[1] - 2.05 - arch, lowered[2] - 1.6
    return spaced(curve(f"M-1.75 {inner:.2f}C-.6 {middle:.2f} 1 {middle - 0.25:.2f} 2 {outer:.2f}"))


@cache
def _lids(shape: _Shape, acting: Expression) -> tuple[Points, Points]:
    top, bottom = -shape.top * acting.lids[0], shape.bottom * acting.lids[1]
    inner, outer = top + acting.slant, top - acting.slant * 0.45
    corner = f"1.42 {-shape.tilt - acting.slant * 0.25:.2f}"
    upper = f"M-1.4 .22C-1 {inner:.2f} .7 {outer:.2f} {corner}"
    lower = f"M-1.4 .22C-.6 {bottom * 0.8 + 0.1:.2f} .9 {bottom + 0.1:.2f} {corner}"
    return spaced(curve(upper), 13), spaced(curve(lower), 13)


def _living_eye(
    sitter: Sitter, place: Transform, upper: Points, lower: Points
) -> Iterator[Mark | Grain]:
    acting, lashes = sitter.expression, sitter.features.lashes
    opening = between(upper, lower)
    radius = 0.66 * acting.iris * abs(place.d)
    across = radius * abs(place.a / place.d) ** 0.6
    x, y = place.e + acting.gaze * abs(place.a), -0.08
    rim = ellipse((x, y), across, radius) & opening

    def within_rim() -> Iterator[Mark]:
        discs = [ellipse((x, y), across * share, radius * share) for share in (0.82, 0.46)]
        gleam = ellipse((x + radius * 0.36, y - radius * 0.2), 0.14)
        iris, pupil, glint = shapely.intersection([*discs, gleam], opening)
        yield Mark(iris, sitter.look.eye_colour)
        yield Mark(pupil)
        yield Mark(hem(upper, (0.16,)) & rim)  # the lid's shadow
        yield Mark(glint, Role.PAPER)

    yield Mark(hem(upper, (-0.5, -1, -0.95, -0.7, -0.2)), sitter.shade)
    yield Mark(opening, _WHITE)
    yield Mark(rim)
    yield within_rim
    yield Mark(hem(upper, (-0.1, -0.26, -0.32 - lashes * 0.08, -0.36 - lashes * 0.2, -0.3)))
    yield lambda: [Mark(ribbon(lower, (0.04, 0.05, 0.1, 0.15, 0.2)))]
    if lashes > 0.5:
        flick = spaced(curve("M-.45 -.3Q0 .05 .6 -.5"), 6) * (place.a, 1) + upper[-1]
        yield Mark(ribbon(flick, (0.3, 0.34, 0.02)))


def _lid_fold(sitter: Sitter, upper: Points, height: float) -> Iterator[Mark]:
    fold = ribbon(upper[2:-1] - (0, height + 0.2), (0.02, 0.12, 0.12, 0.02))
    yield Mark(fold, toned(sitter.shade, -0.45))


def _socket(sitter: Sitter, side: Transform, upper: Points, lower: Points) -> Iterator[Mark]:
    yield Mark(side.apply(drawn(_SOCKET)), glazed(sitter.lit, _BRUISE))
    pit = hem(upper, (-0.5, -0.8, -0.85, -0.5)).union(hem(lower, (0.2, 0.5, 0.75, 0.3)))
    yield Mark(pit.convex_hull.buffer(0.18, quad_segs=3))


def _dead_eye(sitter: Sitter, place: Transform, opening: Geometry) -> Iterator[Mark | Grain]:
    if sitter.expression.iris:
        yield Mark(opening, _BLOODSHOT)
        yield Mark(opening.intersection(place.apply(ellipse((0, -0.1), 0.95, 0.7))), _MILKY)
        yield lambda: [Mark(opening & place.apply(_CLOUDED_PUPIL), toned(_MILKY, -0.2))]
    else:
        yield Mark(place.apply(ellipse((0, 0), 0.34)), _MILKY)
