"""What the Infected throw about, for a picture to aim. All take and give figure units."""

import math
from collections.abc import Iterator

from printkit.art.colour import Pigment
from printkit.art.figures.infected import nib
from printkit.art.figures.infected.lighting import lit
from printkit.art.figures.infected.pieces import Daub, Piece, place
from printkit.art.figures.infected.sketch import (
    Sketch,
    dots,
    horn,
    ink,
    patch,
    shade,
)
from printkit.art.figures.infected.tones import Tone, colours
from printkit.art.figures.parts import Part
from printkit.art.geometry import IDENTITY, Geometry, Point, Transform, bearing, brush

_COLOURS = colours(
    skin=Pigment.of("#bdb583"), top=Pigment.of("#dfe0dc"), legwear=Pigment.of("#54463e")
)

_STREAM_LENGTH = 100  # as drawn, from the origin to the right
_CLOUD_RADIUS, _CLOUD_DEPTH = 20, 1.25  # as drawn
_TURN_HALF_WIDTH = 10  # as drawn

_BILE = Sketch(
    "-1,-2.4 14,-7 32,-10 46,-12 58,-17 62,-17.6 61,-15.6 54,-11.6! 70,-11.4 84,-14 "
    "94,-18 96.6,-17 94,-14.6 85,-9! 98,-8 110,-6! 98,-3.6! 104,1 110,7 109,9 106,7.6 "
    "98,3! 101,10 102,19! 97,12 91,7! 91,14 90,16 88.6,14 85,8 79,6! 80,14 80.4,21 "
    "78.6,22 77.4,20 77,12 73,5.4 62,3 54,2.6 52,6 52,13 50.6,14 49.6,12.6 49.6,6 "
    "46,1.6 34,0.4 24,0.6 21,3 20.6,8 19.4,8 19,3 15,1.4 6,2.6 -1,2.6",
    front=(
        shade("4,1! 22,-2 46,-2.4 66,-1! 60,-4! 78,-1 92,3! 86,-3! 100,0! 112,24! 4,24!"),
        ink("4,-2.4 22,-6.6 44,-9.4 | 54,-9 70,-9 86,-11.6 | 74,-5.4 88,-6 102,-6", 1.5, Tone.EYE),
        ink(
            "6,-0.6 28,-4 50,-4 | 40,-7 60,-6.4 76,-7 | 58,-2.6 74,-1 90,5 | 80,-3.6 90,-2.4 100,1",
            0.5,
        ),
        patch(
            "56,-1! 58,-3! 61,-1.6! 59,0.6! | 82,2! 85,0.6! 87,4! 84,5! | 66,-8! 68,-9.6! 70,-7.6!",
            Tone.SORE,
        ),
    ),
    jutting=(
        horn(
            "73,-20 69,-19 66,-17.6 | 106,-17 102,-15 99,-13 | 118,1 114,0 110,-1 | 96,23 "
            "95,20 94,17 | 64,14 63.6,11 63,8 | 42,-16 39,-15 36,-14",
            2.2,
            Tone.BILE,
        ),
    ),
    tone=Tone.BILE,
)
_TONGUE = "0,0 12,-3 28,-2 46,4 66,5 84,1 100,0"
_TURN = "-10,0.6 -5,1.8 4,0.8 10,-2"  # of a coil, about its centre
_SPLASH = Sketch(
    "-4,-7 -3.6,-12 -4.6,-16 -3,-17.6 -1.8,-16 -1.6,-11 1,-8 4,-9 6,-12! 6.6,-7.6 "
    "10,-9 15,-14 17,-13.6 16,-11.6 11,-6 10,-2.6 14,-1 20,-1! 13,2 10,4 12,8 11.6,10 "
    "9,9 6,8 4.4,11 4.6,18 3,19.6 1.6,18 1.6,12 -1,9.4 -3,11 -3.4,14 -5,14 -5.4,10 "
    "-8,9 -15,14! -10,6 -11,3 -16,3 -18.6,2 -17,0.4 -11,-1 -9,-4 -11,-7 -14,-11! "
    "-8,-7.6",
    front=(
        shade("-12,1! -5,3 1,6 9,3! 12,22! -20,22!"),
        ink("-4,-4.6 2,-6 8,-3", 1.6, Tone.EYE),
        ink("4,-4 9,-7 13,-10 | 6,0 10,0 15,-0.4 | -6,0 -9,1 -13,1.4 | 2,4 3,9 3,14", 0.45),
    ),
    jutting=(
        horn(
            "9,-18 8,-16 7,-14 | -18,-8 -16,-7 -14,-5.6 | 18,9 16.4,8 14.6,6.6 | -9,18 "
            "-8.4,16.4 -7.6,14",
            2,
            Tone.BILE,
        ),
    ),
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
    ),
    tone=Tone.STONE,
)
_CHUNKS = (  # x, y, size and turn
    (3, 0, 1, 15),
    (-15, -11, 0.42, 100),
    (-14, 9, 0.34, 220),
    (16, -14, 0.26, 300),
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
    lash = _flesh(course, 3.8, 2.6 if coil else 0.6)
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
    scatter = IDENTITY.scaled(radius / _CLOUD_RADIUS).moved(*centre)
    return lit(
        [
            _sized(_CHUNK, scatter.point((x, y)), radius * share, turn)
            for x, y, share, turn in _CHUNKS
        ],
        _COLOURS,
    )


def _sized(sketch: Sketch, centre: Point, radius: float, turn: float = 0) -> Piece:
    size = radius / _CLOUD_RADIUS
    return place(sketch, IDENTITY.scaled(size).turned(turn).moved(*centre), _CLOUD_DEPTH * size)


def _spanning(start: Point, end: Point) -> Transform:
    """Lays a stream between two points, the right way up. A long one is not as much thicker."""
    run, rise = end[0] - start[0], end[1] - start[1]
    length = max(math.hypot(run, rise), 1) / _STREAM_LENGTH
    stretched = IDENTITY.scaled(length, math.copysign(math.sqrt(length), run))
    return stretched.turned(bearing(start, end)).moved(*start)


def _turns(centre: Point, half_width: float) -> Iterator[Piece]:
    [turn], (x, y) = nib.lines(_TURN), centre
    for drop in (-2.6, 5.2, 2.6, 0):
        around = IDENTITY.scaled(half_width / _TURN_HALF_WIDTH, 1).moved(x, y + drop)
        yield _flesh(around.apply(turn), 3, 3)


def _flesh(course: Geometry, root: float, tip: float) -> Piece:
    groove = Daub(brush(course, 0.55), Tone.BLOOD)
    return Piece(nib.taper(course, root, tip), Tone.FLESH, (groove,), depth=0.9)
