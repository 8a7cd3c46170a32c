"""How the characters and their gear are drawn."""

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.figures.casting import emblem_for
from printkit.art.figures.parts import Figure
from printkit.art.figures.survivors import survivor
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.art.signs import pictogram
from printkit.games.infestation.content import Content, drawing_of
from printkit.games.infestation.models.people import Character, Gear, Use


def figure_of(content: Content, character: Character, pose: str | None = None) -> Figure:
    """Holding the most conspicuous weapon that they rolled."""
    armed = (drawing_of(gear) for gear in content.kit(character) if gear.use is not Use.WORN)
    return survivor(character.look, character.id, character.concept, next(armed, None), pose)


def emblem_of(character: Character) -> str:
    return emblem_for(character.look, character.id, character.concept)


def gear_art(gear: Gear, box: Box) -> Group:
    if drawing := drawing_of(gear):
        return gear_picture(drawing, box).clipped(box)
    return pictogram(gear.mark, box.height - 0.4, Role.MUTED).moved(*box.centre).clipped(box)
