"""The vocabulary that the Infected are drawn in. Paths are written as `nib` describes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from printkit.art.figures.infected import nib
from printkit.art.geometry import Geometry, Point, brush, ellipse, union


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
    EYE = auto()
    STONE = auto()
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
    return Stroke(tone, lambda: _discs(spots, 1, 0), outlined)


def boils(spots: str) -> Iterator[Stroke]:
    """Inflamed swellings that have come to a head, each written `x,y,radius`."""
    yield Stroke(Tone.SORE, lambda: _discs(spots, 1, 0), outlined=True)
    yield Stroke(Tone.BILE, lambda: _discs(spots, 0.62, 0.22))
    yield Stroke(Tone.BONE, lambda: _discs(spots, 0.2, 0.42), fine=True)


def _combed(path: str, count: int, reach: Point, root: float, tip: float) -> Geometry:
    flicks = (flick for line in nib.lines(path) for flick in nib.comb(line, count, reach))
    return union(nib.taper(flick, root, tip) for flick in flicks)


def _discs(spots: str, share: float, towards_light: float) -> Geometry:
    discs = (map(float, spot.split(",")) for spot in spots.split())
    return union(
        ellipse(
            (x + radius * towards_light, y - radius * towards_light),
            radius * share,
            radius * share * 0.9,
        ).simplify(radius / 60)
        for x, y, radius in discs
    )
