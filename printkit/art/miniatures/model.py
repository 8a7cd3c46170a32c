"""What a miniature is made from, and what it is made into."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, Self

from printkit.art.drawing import Group, group
from printkit.art.figures import painting
from printkit.art.figures.parts import EYE_HEIGHT, Figure
from printkit.art.geometry import IDENTITY, Box, Geometry


class Rank(Enum):
    """What sort of figure it is. Each has a livery that can be told across a table."""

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
    silhouette: Geometry

    @classmethod
    def of(cls, figure: Figure, scale: float) -> Self:
        """A drawn figure, where an average adult's eyes are `scale` millimetres up."""
        outline = IDENTITY.scaled(scale / EYE_HEIGHT).apply(figure.silhouette)
        middle, _ = Box(*outline.bounds).centre
        return cls(
            group(painting.front(figure, scale).moved(-middle, 0), shared=True),
            group(painting.back(figure, scale).moved(middle, 0), shared=True),
            IDENTITY.moved(-middle, 0).apply(outline),
        )

    @property
    def width(self) -> float:
        return Box(*self.silhouette.bounds).width

    @property
    def height(self) -> float:
        return -Box(*self.silhouette.bounds).top


@dataclass(frozen=True)
class Miniature:
    id: str  # several may share one
    art: Artwork
    rank: Rank
    name: str
    emblem: str  # a pictogram's name
    number: int | None = None


@dataclass(frozen=True)
class Block:
    """Pieces that stay together on a page."""

    drawing: Group
    ids: tuple[str, ...]


class Typeface(Protocol):
    """Measures text, in millimetres at a size in points."""

    def width(self, text: str, size: float) -> float: ...

    def lines(self, text: str, size: float, width: float) -> int: ...
