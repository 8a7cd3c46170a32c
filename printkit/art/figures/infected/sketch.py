"""The vocabulary that the Infected are drawn in. Paths are written as `nib` describes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from printkit.art.figures.infected import nib
from printkit.art.figures.infected.tones import Tone
from printkit.art.geometry import IDENTITY, Geometry, Point, brush, ellipse, union

_STAMP_RADIUS = 4  # that the shapes below are drawn for
_SWELLING = "-5,1.2 -3.2,-2.4 0.4,-4 3.6,-2.4 4.2,1.6 1.6,3.4 -0.8,4.8! -2,3.6"
_BOIL_HEAD = "-2.6,-1! -0.8,-3.2 2,-3.2 3.4,-0.8 3,1.2! 1.4,-0.2 0.4,0.4 -0.6,-1"
_BOIL_LINES = "-3.4,-2 -3.8,1.2 -0.4,3.4 3.2,2.2 | -0.8,-4 2.4,-3.4 4.2,-0.4"
_VERTEBRA = "-4.8,-2.8! 0,-2.4 4.8,-2.8! 2.4,0.8 0,4! -2.4,0.8"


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

    def strokes(self, *, behind: bool) -> tuple[Stroke, ...]:
        return (*(self.back if behind and self.back is not None else self.front), *self.jutting)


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
    return Stroke(Tone.INK, lambda: nib.comb(path, count, reach, width), fine=True)


def teeth(path: str, count: int, reach: Point, width: float, tip: float = 0) -> Stroke:
    return Stroke(Tone.BONE, lambda: nib.comb(path, count, reach, width, tip), outlined=True)


def dots(spots: str, tone: Tone = Tone.INK) -> Stroke:
    """Discs, each written `x,y,radius`."""
    return Stroke(tone, lambda: _stamped(spots, ellipse((0, 0), _STAMP_RADIUS).simplify(0.08)))


def boils(spots: str) -> Iterator[Stroke]:
    """Inflamed swellings that have come to a head, each written `x,y,radius`."""
    yield Stroke(Tone.SORE, lambda: _stamped(spots, nib.region(_SWELLING)))
    yield Stroke(Tone.PUS, lambda: _stamped(spots, nib.region(_BOIL_HEAD)))
    yield Stroke(Tone.INK, lambda: _stamped(spots, ink(_BOIL_LINES, 1).shape))


def vertebrae(spots: str) -> Stroke:
    """Knuckles of spine that have worn through the skin, each written `x,y,radius`."""
    return Stroke(Tone.BONE, lambda: _stamped(spots, nib.region(_VERTEBRA)), outlined=True)


def _stamped(spots: str, stamp: Geometry) -> Geometry:
    places = (map(float, spot.split(",")) for spot in spots.split())
    return union(
        IDENTITY.scaled(radius / _STAMP_RADIUS).moved(x, y).apply(stamp) for x, y, radius in places
    )
