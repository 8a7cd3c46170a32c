"""How each Survivor is drawn, so that card, miniature and cover show the same person."""

from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot


def likeness(content: Content, who: Survivor) -> Likeness:
    return Likeness.of(who, content.survivors, content.kit(who).weapons[Slot.MAIN].drawing)
