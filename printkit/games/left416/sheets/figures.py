"""How each Survivor and Special is drawn, so that every sheet shows the same one."""

from printkit.art.figures import infected
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot


def likeness(content: Content, who: Survivor) -> Likeness:
    return Likeness.of(who, content.survivors, content.kit(who).weapons[Slot.MAIN].drawing)


def figure_of(special: Special, pose: str = "stand") -> infected.Special:
    own = special.pictures
    return infected.from_pictures(own) if own else infected.special(special.drawn, special.id, pose)
