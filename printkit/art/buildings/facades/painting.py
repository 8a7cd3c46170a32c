"""The art for the faces of any model."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from printkit.art.buildings import pen
from printkit.art.buildings.facades.building import Painter
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.model import Model, Part
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.painting import prop_face
from printkit.art.buildings.vehicles.scenes import scene
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Geometry
from printkit.art.solids.solid import Face
from printkit.theme import Theme


def paint(
    facade: Facade, model: Model, seed: str, theme: Theme, only: Iterable[Face] | None = None
) -> dict[Face, Group]:
    """Each printed face in its own frame, with art that runs a little past its edges.

    `seed` is the building's id.
    """
    faces = [face for face in only or model.faces if face.role != Part.HIDDEN]
    draw = _face_painter(facade, model, seed, theme)
    # Made printable together, so that a window on several walls is still embedded once.
    printed = pen.printable(Group(tuple(map(draw, faces)))).items
    return {face: group(drawing) for face, drawing in zip(faces, printed, strict=True)}


@lru_cache(maxsize=16)  # A model's pieces and its pictures on other sheets show the same faces.
def _face_painter(facade: Facade, model: Model, seed: str, theme: Theme) -> Callable[[Face], Group]:
    finish = Finish.of(facade, model.form, seed, theme)
    if model.form.shape is Kind.BUILDING:
        return cache(Painter(finish, model).face)
    # A sheet may have many of one prop.
    return cache(
        lambda face: group(_prop(finish, model, face).scaled(model.centimetre), shared=True)
    )


def _centimetres(region: Geometry, model: Model) -> Geometry:
    return IDENTITY.scaled(1 / model.centimetre).apply(region)


def _prop(finish: Finish, model: Model, face: Face) -> Group:
    outline = _centimetres(face.polygon, model)
    if model.form.shape is Kind.STAND_UP:
        return scene(finish, outline, face.side)
    return prop_face(finish, model, face)
