"""The vocabulary that the Infected are drawn in. Paths are written as `nib` describes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from printkit.art.figures.infected import nib
from printkit.art.geometry import IDENTITY, Geometry, Point, brush, ellipse, union

_SWELLING = "-1.25,0.3 -0.8,-0.6 0.1,-1 0.9,-0.6 1.05,0.4 0.4,0.85 -0.2,1.2! -0.5,0.9"
_BOIL_HEAD = "-0.65,-0.25! -0.2,-0.8 0.5,-0.8 0.85,-0.2 0.75,0.3! 0.35,-0.05 0.1,0.1 -0.15,-0.25"
_BOIL_LINES = "-0.85,-0.5 -0.95,0.3 -0.1,0.85 0.8,0.55 | -0.2,-1 0.6,-0.85 1.05,-0.1"
_VERTEBRA = "-1.2,-0.7! 0,-0.6 1.2,-0.7! 0.6,0.2 0,1! -0.6,0.2"


class Tone(Enum):
    """What a stroke is made of. A creature's colours decide how each prints."""

    INK = auto()
    SHADE = auto()  # darkens whatever lies there
    SKIN = auto()
    PALE = auto()  # skin that is stretched or catches the light
    SORE = auto()
    VEIN = auto()
    TOP = auto()
    LEGWEAR = auto()
    LEATHER = auto()
    HAIR = auto()
    SHEEN = auto()
    BONE = auto()
    FLESH = auto()
    BLOOD = auto()
    BILE = auto()
    PUS = auto()
    EYE = auto()
    STONE = auto()
    RUST = auto()
    SMOKE = auto()


@dataclass(frozen=True, eq=False)
class Stroke:
    """Traced only when first drawn, so that importing the art costs nothing."""

    tone: Tone
    trace: Callable[[], Geometry]
    outlined: bool = False
    fine: bool = False

    @cached_property
    def shape(self) -> Geometry:
        return self.trace()


@dataclass(frozen=True, eq=False)
class Sketch:
    """One piece of a creature. Without a `back`, it looks the same from both sides."""

    outline: str
    front: tuple[Stroke, ...] = ()
    back: tuple[Stroke, ...] | None = None
    jutting: tuple[Stroke, ...] = ()  # drawn last on both sides, and part of the silhouette
    tone: Tone = Tone.SKIN

    @cached_property
    def shape(self) -> Geometry:
        return union([nib.region(self.outline), *(stroke.shape for stroke in self.jutting)])


def ink(path: str, width: float, tone: Tone = Tone.INK, *, fine: bool = False) -> Stroke:
    """Brush strokes, pointed at both ends."""
    return Stroke(tone, lambda: union(brush(line, width) for line in nib.lines(path)), fine=fine)


def detail(path: str, width: float = 0.4, tone: Tone = Tone.INK) -> Stroke:
    """Brush strokes that a miniature leaves out."""
    return ink(path, width, tone, fine=True)


def fill(path: str, tone: Tone = Tone.INK) -> Stroke:
    return Stroke(tone, lambda: nib.region(path))


def shade(path: str) -> Stroke:
    return fill(path, Tone.SHADE)


def patch(path: str, tone: Tone) -> Stroke:
    """An area with a line round it."""
    return Stroke(tone, lambda: nib.region(path), outlined=True)


def horn(path: str, root: float, tone: Tone, tip: float = 0) -> Stroke:
    """Outlined strokes that narrow from the root: claws, locks of hair, drips."""
    return Stroke(
        tone, lambda: union(nib.taper(line, root, tip) for line in nib.lines(path)), outlined=True
    )


def hatch(path: str, count: int, reach: Point, width: float = 0.5) -> Stroke:
    """Feathering: `count` flicks of the pen from each line of `path`."""
    return Stroke(Tone.INK, lambda: _combed(path, count, reach, width, 0), fine=True)


def teeth(path: str, count: int, reach: Point, width: float, tip: float = 0) -> Stroke:
    return Stroke(Tone.BONE, lambda: _combed(path, count, reach, width, tip), outlined=True)


def dots(spots: str, tone: Tone = Tone.INK, *, outlined: bool = False) -> Stroke:
    """Discs, each written `x,y,radius`."""
    return Stroke(tone, lambda: _stamped(spots, ellipse((0, 0), 1).simplify(0.02)), outlined)


def boils(spots: str) -> Iterator[Stroke]:
    """Inflamed swellings that have come to a head, each written `x,y,radius`."""
    yield Stroke(Tone.SORE, lambda: _stamped(spots, nib.region(_SWELLING)))
    yield Stroke(Tone.PUS, lambda: _stamped(spots, nib.region(_BOIL_HEAD)))
    yield Stroke(Tone.INK, lambda: _stamped(spots, ink(_BOIL_LINES, 0.26).shape))


def vertebrae(spots: str) -> Stroke:
    """Knuckles of spine that have worn through the skin, each written `x,y,radius`."""
    return Stroke(Tone.BONE, lambda: _stamped(spots, nib.region(_VERTEBRA)), outlined=True)


def _combed(path: str, count: int, reach: Point, root: float, tip: float) -> Geometry:
    flicks = (flick for line in nib.lines(path) for flick in nib.comb(line, count, reach))
    return union(nib.taper(flick, root, tip) for flick in flicks)


def _stamped(spots: str, stamp: Geometry) -> Geometry:
    places = (map(float, spot.split(",")) for spot in spots.split())
    return union(IDENTITY.scaled(radius).moved(x, y).apply(stamp) for x, y, radius in places)
