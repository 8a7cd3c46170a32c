"""Joins placed sketches without seams, then lights them and makes them into parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import shapely
from printkit.art.figures.infected.sketch import Sketch, Stroke, Tone

from printkit.art.colour import Pigment, Role
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import (
    IDENTITY,
    Geometry,
    Point,
    Transform,
    brush,
    ellipse,
    pieces,
    union,
)

Colours = Mapping[Tone, Pigment]

_FIXED: Colours = {
    Tone.LEATHER: Pigment.of("#4a3528"),
    Tone.HAIR: Pigment.of("#26222e"),
    Tone.SHEEN: Pigment.of("#77748c"),
    Tone.BONE: Pigment.of("#f3ecd2"),
    Tone.FLESH: Pigment.of("#c4565a"),
    Tone.BLOOD: Pigment.of("#8a1a1c"),
    Tone.BILE: Pigment.of("#c3cf45"),
    Tone.EYE: Pigment.of("#fff3a0"),
    Tone.STONE: Pigment.of("#a09d96"),
    Tone.SMOKE: Pigment.of("#a9b096"),
}
_UNSHADED = {Tone.INK, Tone.EYE, Tone.BONE, Tone.SHEEN, Tone.BLOOD, Tone.VEIN}
_LINE = 0.26
_SHADOW = 0.33


@dataclass(frozen=True, slots=True)
class Daub:
    shape: Geometry
    tone: Tone
    fine: bool = False


@dataclass(frozen=True, slots=True)
class Piece:
    """A sketch in its place on a figure, seen from one side. `depth` is that of its shaded edge."""

    shape: Geometry
    tone: Tone
    daubs: tuple[Daub, ...]
    depth: float


def colours(skin: Pigment, top: Pigment, legwear: Pigment) -> Colours:
    return {
        **_FIXED,
        Tone.SKIN: skin,
        Tone.PALE: skin.mixed(_FIXED[Tone.BONE], 0.55),
        Tone.SORE: skin.mixed(Pigment.of("#a83a4c"), 0.5),
        Tone.VEIN: skin.mixed(Pigment.of("#3d2358"), 0.62),
        Tone.TOP: top,
        Tone.LEGWEAR: legwear,
    }


def place(sketch: Sketch, transform: Transform, depth: float, *, behind: bool = False) -> Piece:
    strokes = sketch.back if behind and sketch.back is not None else sketch.front
    daubs = (daub for stroke in (*strokes, *sketch.jutting) for daub in _daubs(stroke, transform))
    return Piece(transform.apply(sketch.shape), sketch.tone, tuple(daubs), depth)


def weld(under: Piece, over: Piece, joint: Point, radius: float) -> Piece:
    """One piece, in which `over` grows out of `under`: no line parts them near the joint."""
    edge = over.shape.boundary.intersection(under.shape).difference(ellipse(joint, radius))
    creases = [line for line in pieces(shapely.line_merge(edge)) if line.length > 1]
    crease = shapely.MultiLineString([line.coords for line in creases])
    cast = _shifted(brush(crease, over.depth * 1.6), -over.depth / 2).difference(over.shape)
    turning = brush(crease, over.depth * 2.4).intersection(_rim(over.shape, over.depth))
    ground = [Daub(over.shape, over.tone)] if over.tone is not under.tone else []
    daubs = (
        *(replace(daub, shape=daub.shape.difference(over.shape)) for daub in _kept_in(under)),
        *ground,
        *_kept_in(over),
        Daub(cast.union(turning), Tone.SHADE),
        Daub(brush(crease, 0.55 + over.depth / 6), Tone.INK),
    )
    return Piece(under.shape.union(over.shape), under.tone, daubs, under.depth)


def lit(stack: Sequence[Piece], palette: Colours) -> tuple[Part, ...]:
    """Pieces from the farthest to the nearest, each shaded by itself and by those before it."""
    parts = []
    for index, piece in enumerate(stack):
        cast = (
            _shifted(nearer.shape, -nearer.depth * 1.2, drop=1) for nearer in stack[index + 1 :]
        )
        drawn = (daub.shape for daub in piece.daubs if daub.tone is Tone.SHADE)
        dark = union([_rim(piece.shape, piece.depth), *drawn, *cast]).intersection(piece.shape)
        parts.append(
            Part(
                piece.shape,
                palette[piece.tone],
                tuple(_marks(piece, _solid(dark), palette)),
                shadow=0,
            )
        )
    return tuple(parts)


def _marks(piece: Piece, dark: Geometry, palette: Colours) -> Iterator[Mark]:
    yield Mark(dark, palette[piece.tone].darker(_SHADOW))
    for daub in piece.daubs:
        if daub.tone is Tone.SHADE or daub.shape.is_empty:
            continue
        yield Mark(daub.shape, Role.INK if daub.tone is Tone.INK else palette[daub.tone], daub.fine)
        if daub.tone not in _UNSHADED and daub.shape.intersects(dark):
            yield Mark(
                _solid(daub.shape.intersection(dark)), palette[daub.tone].darker(_SHADOW), daub.fine
            )
    # An inker presses harder on the side away from the light.
    yield Mark(_rim(piece.shape, 0.2 + piece.depth / 4))


def _daubs(stroke: Stroke, transform: Transform) -> Iterator[Daub]:
    shape = transform.apply(stroke.shape)
    if stroke.outlined:
        yield Daub(
            _shifted(shape.buffer(_LINE * 1.3, quad_segs=2), -_LINE / 2), Tone.INK, stroke.fine
        )
    yield Daub(shape, stroke.tone, stroke.fine)


def _kept_in(piece: Piece) -> Iterator[Daub]:
    shapely.prepare(piece.shape)
    for daub in piece.daubs:
        inside = piece.shape.contains(daub.shape)
        yield daub if inside else replace(daub, shape=_solid(daub.shape.intersection(piece.shape)))


def _rim(shape: Geometry, depth: float) -> Geometry:
    return shape.difference(_shifted(shape, depth))


def _shifted(shape: Geometry, towards_light: float, drop: float = 0.6) -> Geometry:
    return IDENTITY.moved(towards_light * 0.8, -towards_light * drop).apply(shape)


def _solid(geometry: Geometry) -> Geometry:
    """Without the stray lines and points left where two edges touch."""
    return shapely.MultiPolygon(
        [piece for piece in pieces(geometry) if isinstance(piece, shapely.Polygon)]
    )
