"""Eyes and brows. An eye is drawn about its own centre, with its inner corner on the left."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.head.model import HeadModel
from printkit.art.figures.head.strokes import Points, between, glazed, hem, ribbon, spaced
from printkit.art.figures.head.views import THREE_QUARTER
from printkit.art.figures.parts import Grain, Mark, drawn
from printkit.art.figures.svg_parts import toned
from printkit.art.geometry import IDENTITY, Geometry, Transform, curve, ellipse
from printkit.art.svg import Svg

_WHITE = Pigment.of("#fbf7ee")
_MILKY = Pigment.of("#fdf9d8")
_BLOODSHOT = Pigment.of("#8f2420")
_BRUISE = Pigment.of("#94808e")
_CLOUDED_PUPIL = ellipse((0, -0.25), 0.4)
_SHUT = "M-1.5 .1Q0 1.1 1.7 0"
_WINCING = "M1.6 -.1Q0 -.3 -1.5 .4M1.4 .7Q0 .1 -1.5 .4"
_LASHES = "M-.5 -.35Q.1 .05 .75 -.6M-.9 -.6Q-.3 -.45 .15 -1"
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
    _Shape(1.02, 0.64, 0.08, 0.42),  # almond
    _Shape(1.14, 0.76, 0, 0.4),  # round
    _Shape(0.9, 0.54, 0.28, 0),  # narrow
    _Shape(0.92, 0.66, -0.12, 0.28),  # hooded
    _Shape(1.04, 0.58, 0.3, 0.48),  # upturned
)
_ARCH = np.outer(np.sin(np.linspace(0, np.pi, 17)), (0, 1))
_BROW_WIDTHS = ((0.85, 1, 1, 0.85, 0.1), (1.2, 1.05, 0.8, 0.55, 0.05), (0.6, 0.9, 1.15, 1.1, 0.2))


def eyes(model: HeadModel) -> Iterator[Mark | Grain]:
    """Both eyes, each with the shadow under its brow, and then the brows."""
    size, state = model.sizes.eyes, model.expression.settings.get("eyes")
    shape = model.dice("eyes").choice(_SHAPES)
    opened = model.acting("upper-lid", 1), model.acting("lower-lid", 1), model.acting("slant")
    sides = [
        IDENTITY.scaled(width, 1).then(model.view.at(x, 0)) for x, width in model.view.turn.eyes
    ]
    lines = [side.points(line) for side, line in zip(sides, _brow_lines(model), strict=True)]
    for side, brow in zip(sides, lines, strict=True):
        place, near = IDENTITY.scaled(size**0.6, size).then(side), side is sides[0]
        upper, lower = (place.points(lid) for lid in _lids(shape, *opened))
        if model.look.infection:
            yield from _socket(model, side, upper, lower)
        else:
            yield partial(_under_brow, model, brow[: 11 if near else 6], upper[: 13 if near else 8])
        if state == "shut":
            yield Mark(place.apply(drawn(_SHUT, 0.5)))
        elif state == "wincing" and near:
            yield Mark(place.apply(drawn(_WINCING, 0.45)))
        elif model.look.infection:
            yield from _dead_eye(model, place, between(upper, lower))
        else:
            yield from _living_eye(model, place, upper, lower, shape.fold)
    yield from _brows(model, lines)


def _under_brow(model: HeadModel, brow: Points, lid: Points) -> list[Mark]:
    return [Mark(between(brow, lid), model.shade, glows=True)]


def _brow_lines(model: HeadModel) -> list[Points]:
    """As the expression draws them, but about the eye's centre and arched for this face."""
    arch = 0.22 * model.femininity + model.dice("arch").uniform(-0.2, 0.1)
    return [line - arch * _ARCH for line in _drawn_brows(model.expression)]


@cache
def _drawn_brows(expression: Svg) -> list[Points]:
    brows = zip(expression.layer("brows"), THREE_QUARTER.eyes, strict=True)
    return [(spaced(node.line, len(_ARCH)) - (x, 0)) / (width, 1) for node, (x, width) in brows]


def _brows(model: HeadModel, lines: list[Points]) -> Iterator[Mark]:
    dice, colour = model.dice("brows"), _brow_colour(model)
    weight = model.sizes.brows * dice.uniform(0.85, 1.15)
    widths = [weight * width for width in dice.choice(_BROW_WIDTHS)]
    for line in lines:
        brow = ribbon(line, widths)
        if colour is Role.INK:
            yield Mark(brow)
        else:
            yield Mark(IDENTITY.moved(0, 0.2).apply(brow))
            yield Mark(brow, colour, line=0.3, glows=True)


def _brow_colour(model: HeadModel) -> Colour:
    """Brows do the acting, so they are inked unless they are thick and fair."""
    is_fair = model.hair_colour.luma > 0.45 and model.sizes.brows > 0.75
    return model.hair_colour if is_fair and not model.look.infection else Role.INK


@cache
def _lids(shape: _Shape, raised: float, lowered: float, slant: float) -> tuple[Points, Points]:
    top, bottom = -shape.top * raised, shape.bottom * lowered
    corner = f"1.42 {-shape.tilt - slant * 0.25:.2f}"
    upper = f"M-1.4 .22C-1 {top + slant:.2f} .7 {top - slant * 0.45:.2f} {corner}"
    lower = f"M-1.4 .22C-.6 {bottom * 0.8 + 0.1:.2f} .9 {bottom + 0.1:.2f} {corner}"
    return spaced(curve(upper), 13), spaced(curve(lower), 13)


def _living_eye(
    model: HeadModel, place: Transform, upper: Points, lower: Points, fold: float
) -> Iterator[Mark | Grain]:
    opening, lashes = between(upper, lower), model.femininity
    radius = 0.7 * model.acting("iris", 1) * abs(place.d)
    across = radius * abs(place.a / place.d) ** 0.6
    x = place.e + model.acting("gaze", 0.12) * abs(place.a)
    y = place.f - 0.14 - 0.1 * model.view.nod + model.acting("downcast")
    rim = ellipse((x, y), across, radius) & opening

    def details() -> Iterator[Mark]:
        discs = [ellipse((x, y), across * share, radius * share) for share in (0.78, 0.48)]
        gleam = ellipse((x + radius * 0.36, y - radius * 0.15), 0.15)
        iris, pupil, glint = shapely.intersection([*discs, gleam], opening)
        yield Mark(iris, model.look.eye_colour, glows=True)
        yield Mark(pupil)
        yield Mark(hem(upper, (0.2,)) & rim)  # the lid's shadow
        yield Mark(glint, Role.PAPER)
        yield Mark(ribbon(lower, (0.1, 0.02, 0.12, 0.2, 0.26)))
        if fold:
            yield Mark(ribbon(upper[1:-1] - (0, fold + 0.24), (0.02, 0.17, 0.14, 0.02)))

    yield Mark(opening, _WHITE, glows=True)
    yield Mark(rim)
    yield details
    yield Mark(hem(upper, (-0.2, -0.34, -0.4 - lashes * 0.08, -0.44 - lashes * 0.2, -0.36)))
    if lashes > 0.5:
        yield Mark(IDENTITY.scaled(place.a, 1).moved(*upper[-1]).apply(drawn(_LASHES, 0.3)))


def _socket(model: HeadModel, side: Transform, upper: Points, lower: Points) -> Iterator[Mark]:
    yield Mark(side.apply(drawn(_SOCKET)), glazed(model.lit, _BRUISE), glows=True)
    rims = hem(upper, (-0.5, -0.8, -0.85, -0.5)), hem(lower, (0.2, 0.5, 0.75, 0.3))
    yield Mark(shapely.GeometryCollection(rims).convex_hull.buffer(0.18, quad_segs=3))


def _dead_eye(model: HeadModel, place: Transform, opening: Geometry) -> Iterator[Mark | Grain]:
    if not model.acting("iris", 1):
        yield Mark(place.apply(ellipse((0, 0), 0.34)), _MILKY, glows=True)
        return
    yield Mark(opening, _BLOODSHOT, glows=True)
    yield Mark(opening & place.apply(ellipse((0, -0.1), 0.95, 0.7)), _MILKY, glows=True)
    yield lambda: [Mark(opening & place.apply(_CLOUDED_PUPIL), toned(_MILKY, -0.2), glows=True)]
