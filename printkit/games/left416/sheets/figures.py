"""How each Survivor is drawn, so that card, miniature and cover show the same person."""

from printkit.art.signs.badges import badges
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot


def likeness(content: Content, who: Survivor) -> Likeness:
    emblem, weapon = badges(content.survivors)[who.id], content.kit(who).weapons[Slot.MAIN]
    return Likeness(who.id, who.name, who.concept, who.look, emblem, weapon.drawing, who.pictures)
