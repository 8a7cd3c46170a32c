"""The terms that clothes are drawn in.

A tone is "main", "trim", "body", "skin", "hands", "legs", "feet" or "extra", which the wearer
decides, or else a fixed colour. Its `depth` darkens it, or lightens it if negative.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple, Protocol, Self

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.parts import Mark, Part, drawn
from printkit.art.figures.pigments import pigment
from printkit.art.geometry import Geometry, Point, area, curve, ellipse, union

Dyes = Mapping[str, Pigment]
_SEAM = 0.62


class Space(Protocol):
    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]: ...


def dyed(tone: str, depth: float, dyes: Dyes) -> Pigment:
    colour = dyes.get(tone) or pigment(tone)
    return colour.darker(depth) if depth >= 0 else colour.lighter(-depth)


@dataclass(frozen=True, eq=False)
class Detail:
    """A mark that is yet to be drawn, coloured or placed."""

    shape: Callable[[], Geometry]
    tone: str | None = None
    depth: float = 0
    line: float = 0
    fine: bool = False

    def colour(self, dyes: Dyes) -> Colour:
        return dyed(self.tone, self.depth, dyes) if self.tone else Role.INK


Details = tuple[Detail, ...]


class Panel(NamedTuple):
    """A shape and the marks on it, in their own space and waiting for a wearer's colours."""

    shape: Geometry
    marks: tuple[tuple[Mark, Detail], ...]

    @classmethod
    def uncut(cls, path: str, details: Details) -> Self:
        """Its marks are left to be clipped as they are painted."""
        marks = (Mark(each.shape(), fine=each.fine, line=each.line) for each in details)
        return cls(area(path), tuple(zip(marks, details, strict=True)))

    def cut_to(self, shape: Geometry) -> "Panel":
        cut = ((piece, detail) for mark, detail in self.marks for piece in mark.trimmed_to(shape))
        return Panel(shape, tuple(each for each in cut if not each[0].shape.is_empty))

    def worn(self, space: Space, dyes: Dyes) -> tuple[Geometry, tuple[Mark, ...]]:
        shape, *regions = space.apply_to_all([self.shape, *(mark.shape for mark, _ in self.marks)])
        return shape, tuple(
            Mark(region, detail.colour(dyes), mark.fine, mark.line, mark.trimmed)
            for region, (mark, detail) in zip(regions, self.marks, strict=True)
        )


@lru_cache(maxsize=1024)
def panel(path: str, details: Details = ()) -> Panel:
    """With its marks clipped once, for every wearer and pose."""
    return Panel.uncut(path, details).cut_to(area(path))


def patch(path: str, tone: str = "main", depth: float = 0, *, fine: bool = False) -> Detail:
    """An outlined area, such as a pocket."""
    return Detail(partial(area, path), tone, depth, _SEAM, fine)


def flat(path: str, tone: str = "main", depth: float = 0) -> Detail:
    return Detail(partial(area, path), tone, depth)


def seam(path: str, *, fine: bool = False) -> Detail:
    return Detail(partial(curve, path), line=_SEAM * (0.7 if fine else 1), fine=fine)


def fold(path: str, width: float = 0.32, *, fine: bool = False) -> Detail:
    return Detail(partial(drawn, path, width), fine=fine)


def sweep(
    path: str, width: float, tone: str = "main", depth: float = 0.24, *, fine: bool = False
) -> Detail:
    """A brush stroke of colour, such as the shadow in a fold."""
    return Detail(partial(drawn, path, width), tone, depth, fine=fine)


def band(path: str, width: float, tone: str, depth: float = 0, *, edged: bool = True) -> Detail:
    """A strap or a stripe."""
    shape = cache(lambda: curve(path).buffer(width / 2, cap_style="flat", quad_segs=3))
    return Detail(shape, tone, depth, _SEAM * edged)


def studs(*centres: Point, radius: float = 0.42, tone: str | None = None) -> Detail:
    shape = cache(lambda: union(ellipse(centre, radius) for centre in centres))
    return Detail(shape, tone, line=0.4 if tone else 0)


class Piece(NamedTuple):
    """Something with an outline of its own, such as a collar or a bag."""

    path: str
    tone: str = "main"
    depth: float = 0
    details: Details = ()
    hung_at: Point | None = None  # if set, it keeps its shape whatever the wearer's

    def part(self, space: Space, dyes: Dyes) -> Part:
        shape, marks = panel(self.path, self.details).worn(space, dyes)
        shadow = min(shape.area / shape.length * 0.45, 1.6)
        return Part(shape, dyed(self.tone, self.depth, dyes), marks, shadow, line=0.9)


@dataclass(frozen=True)
class Trimmings:
    """What an outfit or an accessory adds to the body."""

    front: Details = ()  # on the torso
    back: Details = ()
    before: tuple[Piece, ...] = ()  # in front of the torso and the neck
    behind: tuple[Piece, ...] = ()
    upper_arm: Details = ()
    forearm: Details = ()
    thigh: Details = ()
    shin: Details = ()

    def __add__(self, over: "Trimmings") -> "Trimmings":
        return Trimmings(**{name: own + getattr(over, name) for name, own in vars(self).items()})


PLAIN = Trimmings()


class Covering(NamedTuple):
    """Skin or cloth on the two halves of a limb. It may stop short of the second."""

    upper: str
    lower: str | None = None
    upper_details: Details = ()
    lower_details: Details = ()

    def with_details(self, upper: Details, lower: Details) -> "Covering":
        return Covering(
            self.upper, self.lower, self.upper_details + upper, self.lower_details + lower
        )
