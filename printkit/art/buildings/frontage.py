"""A building or a prop seen square on, to stand behind the people in a scene."""

import numpy as np

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.model import Part
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form
from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.theme import Theme

_UPRIGHT = (Part.WALL, Part.INSIDE, Part.FLANK)
_ELEVATION = np.array([(1.0, 0, 0), (0, 0, -1)])


def frontage(form: Form, facade: Facade, seed: str, theme: Theme, metre: float) -> Group:
    """From x = 0 and standing on y = 0, at `metre` units a metre."""
    model = model_of(form)
    facing = [face for face in model.faces if face.role in _UPRIGHT and face.normal[1] < -0.9]
    art = paint(facade, model, seed, theme, only=facing)
    far_to_near = sorted(facing, key=lambda face: -face.origin[1])
    return group(
        group(
            art[face].clipped(face.polygon), Shape(face.polygon, stroke=Role.INK, width=0.6)
        ).transformed(face.onto(_ELEVATION))
        for face in far_to_near
    ).scaled(metre / model.metre)
