"""What the Infected throw about, for a picture to aim. All take and give figure units."""

import math
from collections.abc import Iterator

from printkit.art.figures.infected.inking import Daub, Piece, colours, lit, place
from printkit.art.figures.infected.sketch import (
    Sketch,
    Tone,
    dots,
    hatch,
    ink,
    patch,
    shade,
)

from printkit.art.colour import Pigment
from printkit.art.figures.infected import nib
from printkit.art.figures.parts import Part
from printkit.art.geometry import IDENTITY, Geometry, Point, Transform, brush

_COLOURS = colours(
    skin=Pigment.of("#bdb583"), top=Pigment.of("#dfe0dc"), legwear=Pigment.of("#54463e")
)

# Streams run from the origin to (100, 0).
_BILE = Sketch(
    "0,-2 16,-7 36,-11 52,-13 62,-18 65,-16 61,-12! 76,-11 90,-15 94,-13 88,-8! 98,-6 "
    "106,-6 107,-3 99,0! 105,6 107,11 103,11 96,7! 97,15 94,18 91,14 87,9! 80,8 79,17 "
    "76,19 74,15 73,6! 60,3 52,2 51,10 48.6,11 47,8 46,1.4! 32,0 22,0.4 20.6,6 18.4,6 "
    "17,1! 8,1.6 0,2",
    front=(
        ink("6,-2.4 24,-6.4 46,-9 | 54,-9 70,-8.4 84,-7 | 72,-2 86,0 96,2", 1.8, Tone.EYE),
        ink(
            "10,-1 30,-3.4 54,-3 | 44,-6.4 62,-5.4 78,-4 | 62,-0.6 76,2 90,7 | 84,-4.6 92,-4 "
            "100,-3",
            0.5,
        ),
        dots("58,-1.6,1.3 82,4,1.7 92,-1,1.1 68,-8,1", Tone.SORE, outlined=True),
    ),
    jutting=(dots("72,-18,1.7 100,-14,1.5 111,3,1.4 85,18,1.4 62,10,1.2 40,-15,1", Tone.BILE),),
    tone=Tone.BILE,
)
_TONGUE = "0,0 14,-3 34,-1 56,4 78,3 100,0"
# Clouds and the like fill a circle of radius 20.
_SPLASH = Sketch(
    "-3,-8 -2,-15 1,-17 2,-13 3,-7 8,-9 13,-14 15,-12 11,-7 10,-3 16,-2 19,0 16,2 10,3"
    " 11,7 14,12 11,13 6,8 3,10 3,17 0,19 -1.6,16 -2,10 -6,8 -11,13 -14,12 -12,8 -9,4 "
    "-13,2 -18,1 -17,-2 -10,-3 -10,-7 -13,-12 -10,-12 -6,-8",
    front=(ink("-3,-4 2,-5 7,-2", 1.8, Tone.EYE), dots("-3,2,1.6 3,3,1", Tone.EYE, outlined=True)),
    jutting=(dots("7,-17,1.3 -17,-8,1.2 18,8,1.2 -7,17,1.1", Tone.BILE),),
    tone=Tone.BILE,
)
_SMOKE = Sketch(
    "-13,-5! -13,-11 -8,-14 -4,-13! 0,-18 7,-18 10,-12! 15,-11 18,-6 16,-2! 20,3 18,9 "
    "13,10! 10,15 4,16 1,13! -4,17 -10,15 -12,10! -18,8 -20,2 -18,-3",
    front=(
        shade("-18,2! -11,5 -6,3! -2,8 5,8 8,4! 13,6 18,3! 16,20! -20,20!"),
        ink(
            "-4,-13 -1,-10 -1,-6 -4,-5 -5,-7.6 | 16,-2 12,-4 8,-2 8.6,1.4 11,1 | -13,-5 -9,-3 "
            "-8,1 -11,2 | 1,13 0,9 2,6 5,6.6 | 13,10 11,8 8,8",
            0.55,
        ),
        ink("1,-15 5,-16 8,-13 | 12,-9.6 15,-8 15.6,-5 | -11,-10 -8,-12 -5,-11", 1.1, Tone.BONE),
    ),
    jutting=(dots("16,-16,2 19.4,-19,1 -18,-12,1.6", Tone.SMOKE),),
    tone=Tone.SMOKE,
)
_BLAST = Sketch(
    "0,-9! 4,-20! 6,-8! 16,-15! 10,-4! 20,-2! 11,3! 18,13! 7,8! 6,19! 0,10! -7,19! "
    "-7,8! -18,11! -11,2! -20,-4! -10,-5! -14,-16! -5,-9! -5,-16!",
    jutting=(
        patch(
            "12,-9! 15,-11! 19,-9! 16,-8! 15,-6! | -15,3! -19,6! -20,3! -18,1! | -9,-15! "
            "-10,-20! -7,-19! -7,-16! | 10,13! 13,16! 11,19! 9,16!",
            Tone.FLESH,
        ),
    ),
    tone=Tone.EYE,
)
_CHUNK = Sketch(
    "-9,-3! -4,-9! 1,-7! 6,-9! 11,-2! 8,2! 9,6! 0,9! -7,6!",
    front=(
        shade("-9,-3! -1,0! 11,-2! 10,10! -9,10!"),
        ink("-9,-3! -1,0! 11,-2 | -1,0! 1,4! 0,9 | 1,-7! 2,-4! 0,-3", 0.6),
        hatch("-7,5 0,8 8,5", 7, (1, -3)),
    ),
    tone=Tone.STONE,
)
_CHUNKS = (
    (3, 0, 1, 15),
    (-13, -11, 0.42, 100),
    (-14, 9, 0.34, 220),
    (13, -14, 0.26, 300),
    (10, 14, 0.3, 160),
    (-3, -16, 0.16, 40),
)


def bile(start: Point, end: Point) -> tuple[Part, ...]:
    """A gush that widens from `start` and breaks over `end`."""
    return lit([place(_BILE, _spanning(start, end), 1.6)], _COLOURS)


def tongue(start: Point, end: Point, coil: float = 0) -> tuple[Part, ...]:
    """With `coil`, it winds round something of that half-width whose centre is at `end`."""
    side = math.copysign(coil, end[0] - start[0])
    course = _spanning(start, (end[0] - side, end[1])).apply(nib.lines(_TONGUE)[0])
    lash = _flesh(course, 3.2, 2.4 if coil else 0.6)
    return lit([lash, *_turns(end, side)] if coil else [lash], _COLOURS)


def splash(centre: Point, radius: float) -> tuple[Part, ...]:
    return lit([_sized(_SPLASH, centre, radius)], _COLOURS)


def smoke(centre: Point, radius: float) -> tuple[Part, ...]:
    return lit([_sized(_SMOKE, centre, radius)], _COLOURS)


def burst(centre: Point, radius: float) -> tuple[Part, ...]:
    """What is left of a Boomer."""
    return lit(
        [_sized(_BLAST, centre, radius), _sized(_SPLASH, centre, radius * 0.72, 25)], _COLOURS
    )


def debris(centre: Point, radius: float) -> tuple[Part, ...]:
    """A lump of concrete among its fragments."""
    scatter = IDENTITY.scaled(radius / 20).moved(*centre)
    return lit(
        [
            _sized(_CHUNK, scatter.point((x, y)), radius * share, turn)
            for x, y, share, turn in _CHUNKS
        ],
        _COLOURS,
    )


def _sized(sketch: Sketch, centre: Point, radius: float, turn: float = 0) -> Piece:
    return place(sketch, IDENTITY.scaled(radius / 20).turned(turn).moved(*centre), radius / 16)


def _spanning(start: Point, end: Point) -> Transform:
    """Lays a stream between two points, the right way up. A long one is not as much thicker."""
    run, rise = end[0] - start[0], end[1] - start[1]
    length = max(math.hypot(run, rise), 1) / 100
    stretched = IDENTITY.scaled(length, math.copysign(math.sqrt(length), run))
    return stretched.turned(math.degrees(math.atan2(rise, run))).moved(*start)


def _turns(centre: Point, half_width: float) -> Iterator[Piece]:
    turn = nib.lines("-1,0 -0.4,2.6 0.4,2 1,-1.6")[0]
    for drop in (-3.8, 3.8, 0):
        yield _flesh(
            IDENTITY.scaled(half_width, 1).moved(centre[0], centre[1] + drop).apply(turn), 2.6, 2.6
        )


def _flesh(course: Geometry, root: float, tip: float) -> Piece:
    return Piece(
        nib.taper(course, root, tip), Tone.FLESH, (Daub(brush(course, 0.55), Tone.BLOOD),), 0.9
    )
