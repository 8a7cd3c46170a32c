"""How each Survivor is drawn, so that card, miniature and cover show the same person."""

from dataclasses import dataclass

from printkit.art.drawing import Group
from printkit.art.figures import survivors
from printkit.art.figures.parts import Figure
from printkit.art.miniatures.model import Artwork
from printkit.art.signs.badges import badges
from printkit.games.left416.content import Content
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.plan.own_pictures import artwork_of, portrait_of


@dataclass(frozen=True)
class Likeness:
    """Plain data until a figure is asked for, so it is cheap to plan with."""

    survivor: Survivor
    weapon: str  # the drawing of their main weapon
    emblem: str

    def figure(self, pose: str | None = None, expression: str | None = None) -> Figure:
        """As on their card and miniature, unless a scene asks for another pose or mood."""
        who = self.survivor
        return survivors.survivor(who.look, who.id, who.concept, self.weapon, pose, expression)

    def portrait(self, width: float, height: float) -> Group:
        return portrait_of(self.survivor.pictures, self.figure(), width, height)

    def artwork(self, scale: float) -> Artwork:
        """For their miniature."""
        return artwork_of(self.survivor.pictures, self.figure(), scale)


def likeness(content: Content, survivor: Survivor) -> Likeness:
    weapon = content.kit(survivor).weapons[Slot.MAIN]
    return Likeness(survivor, weapon.drawing, badges(content.survivors)[survivor.id])
