"""How a game's people and its dead are drawn, so that every sheet shows the same ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, Protocol, Self

from printkit.art.descriptions.claims import Description
from printkit.art.descriptions.reader import description_of
from printkit.art.drawing import Group
from printkit.art.figures.completion import complete
from printkit.art.figures.horde import townsperson, turned
from printkit.art.figures.look import Look
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import dog, survivor
from printkit.art.gear import GearDrawing
from printkit.art.geometry import Box
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.signs.badges import badges
from printkit.plan.own_pictures import artwork_of, portrait_of
from printkit.validate.catalogue import Catalogue

_SLOW_POSES = ("reach", "shamble", "lurch", "howl", "stagger", "reach", "swipe")


class Character(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def look(self) -> Look: ...


@dataclass(frozen=True)
class Likeness:
    """One person. It is plain data until a drawing is asked for, so it is cheap to plan with."""

    id: str
    name: str
    description: Description
    look: Look
    emblem: str | Path
    weapon: GearDrawing | None
    pictures: OwnPictures | None = None
    drawn_as: Literal["person", "infected", "dog"] = "person"

    @classmethod
    def of(cls, who: Character, cast: Catalogue[Any], weapon: GearDrawing | None = None) -> Self:
        """`cast` is all of the pack's people, among whom the emblems are dealt."""
        emblem, pictures = badges(cast)[who.id], getattr(who, "pictures", None)
        among = getattr(who, "described_among", None)  # A game may suit a look to the whole cast.
        description = among(cast) if among else description_of(who)
        return cls(who.id, who.name, description, who.look, emblem, weapon, pictures)

    def holding(self, weapon: GearDrawing | None) -> Self:
        return replace(self, weapon=weapon)

    @property
    def drawn(self) -> Look:
        """The look, with every key filled in."""
        look = complete(self.look, self.id, self.description)
        return look.model_copy(update={"emblem": self.emblem})

    def figure(self, pose: str | None = None, expression: str | None = None) -> Figure:
        """As on their card and miniature, unless a scene asks for another pose or mood."""
        if self.drawn_as == "dog":
            return dog(self.drawn)
        if self.drawn_as == "infected":
            return turned(self.drawn, self.id)
        return survivor(self.drawn, self.id, self.weapon, pose, expression)

    def portrait(self, width: float, height: float) -> Group:
        return portrait_of(self.pictures, self.figure(), width, height)

    def portrait_in(self, box: Box) -> Group:
        return self.portrait(box.width, box.height).moved(box.left, box.top)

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
