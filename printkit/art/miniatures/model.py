"""What a miniature is made from, and what it is made into."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from typing import Self

import shapely

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures import painting
from printkit.art.figures.parts import EYE_HEIGHT, Figure
from printkit.art.figures.portraits import portrait
from printkit.art.geometry import IDENTITY, Box, Geometry


class Rank(Enum):
    """What sort of figure it is. Each has a style that can be told across a table."""

    HERO = auto()
    CROWD = auto()
    MONSTER = auto()


@dataclass(frozen=True, eq=False)
class Artwork:
    """A figure at its printed size, in millimetres, standing on y = 0 and centred on x = 0.

    `back` is as seen from behind, so it covers the mirror image of `silhouette`. Make both
    drawings `shared`, and a page embeds them once however many miniatures use them.
    """

    front: Group
    back: Group
    silhouette: Geometry  # its pieces may overlap, as only a flat miniature needs them joined
    portrait: Callable[[float, float], Group] | None = None  # at a width and a height

    @classmethod
    def of(cls, figure: Figure, scale: float) -> Self:
        """A drawn figure, where an average adult's eyes are `scale` millimetres up."""
        parts = shapely.GeometryCollection([part.shape for part in figure.front])
        outline, middle = _centred(parts, scale)
        front = painting.front(figure, scale).moved(-middle, 0)
        back = painting.back(figure, scale).moved(middle, 0)
        if figure.framing.mirrored:  # as the portrait is, so that nothing changes sides
            front, back = front.mirrored(), back.mirrored()
            outline = IDENTITY.scaled(-1, 1).apply(outline)
        faces = group(front, shared=True), group(back, shared=True)
        return cls(*faces, outline, partial(portrait, figure, centred=True))

    @classmethod
    def blank(cls, figure: Figure, scale: float) -> Self:
        """A figure's empty outline, for a player to draw in."""
        outline, _ = _centred(figure.silhouette, scale)
        front = group(Shape(outline, Role.PAPER, Role.MUTED))
        return cls(front, front.mirrored(), outline)

    @cached_property
    def width(self) -> float:
        return Box(*self.silhouette.bounds).width

    @cached_property
    def height(self) -> float:
        return -Box(*self.silhouette.bounds).top


def _centred(outline: Geometry, scale: float) -> tuple[Geometry, float]:
    """The outline in millimetres and centred on x = 0, and how far left it was moved."""
    to_scale = IDENTITY.scaled(scale / EYE_HEIGHT)
    middle, _ = to_scale.box(Box(*outline.bounds)).centre
    return to_scale.moved(-middle, 0).apply(outline), middle


@dataclass(frozen=True)
class Miniature:
    id: str  # several may share one
    art: Artwork
    rank: Rank
    name: str
    emblem: str | Path
    number: int | None = None

    @property
    def kind(self) -> tuple[Rank, str]:
        """The key that groups miniatures into rows. Monsters differ too much in height to mix."""
        return self.rank, self.id if self.rank is Rank.MONSTER else ""


@dataclass(frozen=True)
class Block:
    """Pieces that stay together on a page. Many are tried for size, and few are drawn."""

    bounds: Box
    draw: Callable[[], Group]
    rank: Rank
    ids: tuple[str, ...]

    @cached_property
    def drawing(self) -> Group:
        return self.draw()
