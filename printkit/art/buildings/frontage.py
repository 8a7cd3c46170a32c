"""A building or a prop seen square on, to stand behind the people in a scene."""

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.model import Part
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form
from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import union
from printkit.theme import Theme


def frontage(form: Form, facade: Facade, seed: str, theme: Theme, metre: float) -> Group:
    """From x = 0 and standing on y = 0, at `metre` units a metre."""
    model = model_of(form)
    upright = (face for face in model.faces if face.role in (Part.WALL, Part.FLANK))
    front = [face for face in upright if face.side == "front"]
    outline = union(face.polygon for face in front)
    art = paint(facade, model, seed, theme, only=front[:1])[front[0]].clipped(outline)
    return group(art, Shape(outline, stroke=Role.INK, width=0.6)).scaled(metre / model.metre)
