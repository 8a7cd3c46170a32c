"""The art for the faces of any model."""

from collections.abc import Iterable
from functools import cache

from printkit.art.buildings import pen
from printkit.art.buildings.facades import tops
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.facades.walls import Wall
from printkit.art.buildings.model import Model, Part
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.painting import prop_face
from printkit.art.buildings.vehicles.scenes import scene
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Geometry, union
from printkit.art.solids.solid import Face
from printkit.theme import Theme


def paint(
    facade: Facade, model: Model, seed: str, theme: Theme, only: Iterable[Face] | None = None
) -> dict[Face, Group]:
    """Each printed face in its own frame, with art that runs a little past its edges.

    `seed` is the building's id.
    """
    finish = Finish.of(facade, model.form, seed, theme)
    faces = [face for face in only or model.faces if face.role != Part.HIDDEN]
    cm = model.centimetre
    # A wall and the side of the lid that covers it are one drawing.
    wall = cache(lambda side: group(_wall(finish, model, side).scaled(cm), shared=True))

    def other(face: Face) -> Group:
        is_prop = model.form.shape is not Kind.BUILDING  # of which a sheet may have many
        return group(_other(finish, model, face).scaled(cm), shared=is_prop)

    drawings = (wall(face.side) if face.role == Part.WALL else other(face) for face in faces)
    # Made printable together, so that a window on several walls is still embedded once.
    printed = pen.printable(Group(tuple(drawings))).items
    return {face: group(drawing) for face, drawing in zip(faces, printed, strict=True)}


def _centimetres(region: Geometry, model: Model) -> Geometry:
    return IDENTITY.scaled(1 / model.centimetre).apply(region)


def _wall(finish: Finish, model: Model, side: str) -> Group:
    faces = [face for face in model.faces if (face.role, face.side) == (Part.WALL, side)]
    outline = _centimetres(union(face.polygon for face in faces), model)
    seam = -min(face.box.bottom for face in faces) / model.centimetre
    return Wall(finish, model.form, side, outline, seam).painted()


def _other(finish: Finish, model: Model, face: Face) -> Group:
    outline = _centimetres(face.polygon, model)
    if model.form.shape is Kind.STAND_UP:
        return scene(finish, outline, face.side)
    if model.form.shape is not Kind.BUILDING:
        return prop_face(finish, model, face)
    if face.role == Part.ROOF:
        first = next(other for other in model.faces if other.role == Part.ROOF)
        return tops.slope(finish, outline, face.side, signed=face is first)
    if face.role == Part.DECK:
        return tops.deck(finish, outline)
    return tops.floor(finish, outline) if face.role == Part.FLOOR else tops.upstand(finish, outline)
