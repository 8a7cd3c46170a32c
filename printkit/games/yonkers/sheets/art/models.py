"""The pack's own card models, as they look once built."""

from functools import lru_cache

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.model import Model
from printkit.art.buildings.picture import assembled
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form, Kind
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box, Point
from printkit.art.scenes.staging import Prop
from printkit.art.solids.solid import Face
from printkit.theme import Theme
from printkit.validate.buildings import Building

_CRATE = Form(shape=Kind.CRATE, width=1.05, depth=0.72, height=0.72)
_STENCIL = Facade(colour="timber", sign="U.S.")
_PICTURE_SCALE = 28


def crate(scale: float, theme: Theme) -> tuple[Model, dict[Face, Group]]:
    """The model, which has no underside yet, and the art for each face."""
    model = model_of(_CRATE, scale)
    return model, {face: paint(_STENCIL, model, face, "crate", theme) for face in model.faces}


@lru_cache(maxsize=1)
def crate_picture(theme: Theme) -> Group:
    return group(assembled(*crate(_PICTURE_SCALE, theme)), shared=True)


def building_picture(building: Building, theme: Theme) -> Group:
    model = model_of(building, _PICTURE_SCALE)
    art = {face: paint(building.facade, model, face, building.id, theme) for face in model.faces}
    return assembled(model, art)


def standing(picture: Group, foot: Point, height: float) -> Prop:
    """Any picture as a prop in a scene."""
    own = picture.bounds

    def draw(mm: float) -> Group:
        half = mm * own.width / own.height / 2
        return picture.fitted(Box(-half, -mm, half, 0))

    return Prop(draw, foot, height)
