"""How the characters and their gear are drawn."""

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.art.signs import pictogram
from printkit.games.figures import Likeness
from printkit.games.infestation.content import Content, drawing_of
from printkit.games.infestation.models.people import Character, Gear, Use


def likeness(content: Content, who: Character) -> Likeness:
    """Holding the most conspicuous weapon that they rolled."""
    weapons = (drawing_of(gear) for gear in content.kit(who) if gear.use is not Use.WORN)
    return Likeness.of(who, content.characters, next(weapons, None))


def gear_art(gear: Gear, box: Box) -> Group:
    if drawing := drawing_of(gear):
        return gear_picture(drawing, box).clipped(box)
    return pictogram(gear.mark, box.height - 0.4, Role.MUTED).moved(*box.centre).clipped(box)
