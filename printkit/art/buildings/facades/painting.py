"""The art for any face of any model."""

from functools import lru_cache

from printkit.art.buildings import pen
from printkit.art.buildings.facades import tops
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.facades.walls import Wall
from printkit.art.buildings.model import Model, Part
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.props import prop_face
from printkit.art.buildings.vehicles.scenes import scene
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Geometry, union
from printkit.art.solids.solid import Face
from printkit.theme import Theme


def paint(facade: Facade, model: Model, face: Face, seed: str, theme: Theme) -> Group:
    """In the face's own frame, running a little past its edges. `seed` is the building's id."""
    if face.role == Part.HIDDEN:
        return group()
    finish = Finish.of(facade, model.form, seed, theme)
    if face.role == Part.WALL:
        return _wall(finish, model, face.side)
    return _printed(_other(finish, model, face), model)


def _centimetres(region: Geometry, model: Model) -> Geometry:
    return IDENTITY.scaled(100 / model.metre).apply(region)


def _printed(drawing: Group, model: Model) -> Group:
    return group(pen.printable(drawing.scaled(model.metre / 100)), shared=True)


@lru_cache(maxsize=4)
def _wall(finish: Finish, model: Model, side: str) -> Group:
    """A wall and the side of the lid that covers it are one drawing."""
    faces = [face for face in model.faces if (face.role, face.side) == (Part.WALL, side)]
    outline = _centimetres(union(face.polygon for face in faces), model)
    width = 100 * (model.width if side in ("front", "back") else model.depth) / model.metre
    seam = -100 * min(face.box.bottom for face in faces) / model.metre
    return _printed(Wall(finish, model.form, side, width, outline, seam).painted(), model)


def _other(finish: Finish, model: Model, face: Face) -> Group:
    outline = _centimetres(face.polygon, model)
    if model.form.shape is Kind.STAND_UP:
        return scene(finish, outline, face.side)
    if model.form.shape is not Kind.BUILDING:
        return prop_face(finish, model.form.shape, outline, face.side)
    if face.role == Part.ROOF:
        first = next(other for other in model.faces if other.role == Part.ROOF)
        return tops.slope(finish, outline, face.side, signed=face is first)
    if face.role == Part.DECK:
        return tops.deck(finish, outline)
    return tops.floor(finish, outline) if face.role == Part.FLOOR else tops.upstand(outline, finish)
