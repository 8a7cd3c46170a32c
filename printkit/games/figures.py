"""How a game's people and its dead are drawn, so that every sheet shows the same ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from printkit.art.drawing import Group
from printkit.art.figures.completion import complete
from printkit.art.figures.horde import townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.miniatures.standees import OwnPictures
from printkit.plan.own_pictures import artwork_of, portrait_of

_SLOW_POSES = ("reach", "shamble", "lurch", "howl", "stagger", "reach", "swipe")


@dataclass(frozen=True)
class Likeness:
    """One person. It is plain data until a drawing is asked for, so it is cheap to plan with."""

    id: str
    name: str
    concept: str
    look: Look
    emblem: str
    weapon: str | None  # the name of a drawing
    pictures: OwnPictures | None = None

    def holding(self, weapon: str | None) -> Self:
        return replace(self, weapon=weapon)

    def figure(self, pose: str | None = None, expression: str | None = None) -> Figure:
        """As on their card and miniature, unless a scene asks for another pose or mood."""
        look = complete(self.look, self.id, self.concept)
        return survivor(look, self.id, self.weapon, pose, expression)

    def portrait(self, width: float, height: float) -> Group:
        return portrait_of(self.pictures, self.figure(), width, height)

    def miniature(self, scale: float) -> Miniature:
        art = artwork_of(self.pictures, self.figure(), scale)
        return Miniature(self.id, art, Rank.HERO, self.name, self.emblem)


def slow_zombie(number: int, pose: str | None = None, poses: Sequence[str] = _SLOW_POSES) -> Figure:
    """One of the townspeople, for a game whose dead do not run."""
    return townsperson(number, pose or poses[number % len(poses)])


@dataclass(frozen=True)
class Crowd:
    """Numbered miniatures, which share an id."""

    id: str
    name: str
    emblem: str
    figure: Callable[[int], Figure]  # by its number, from 1
    designs: int  # after which the figures repeat, to keep the file small

    def miniatures(self, count: int, scale: float) -> list[Miniature]:
        art = [Artwork.of(self.figure(n + 1), scale) for n in range(min(count, self.designs))]
        return [
            Miniature(self.id, art[n % len(art)], Rank.CROWD, self.name, self.emblem, n + 1)
            for n in range(count)
        ]
