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

_CRATE = Form(shape=Kind.CRATE, width=1.05, depth=0.72, height=0.72)
_STENCIL = Facade(colour="timber", sign="U.S.")
_PICTURE_SCALE = 28


def crate(scale: float, theme: Theme) -> tuple[Model, dict[Face, Group]]:
    """The model, which has no underside yet, and the art for each face."""
    model = model_of(_CRATE, scale)
    return model, paint(_STENCIL, model, "crate", theme)


@lru_cache(maxsize=1)
def crate_picture(theme: Theme) -> Group:
    return group(assembled(*crate(_PICTURE_SCALE, theme)), shared=True)


def standing(picture: Group, foot: Point, height: float) -> Prop:
    """Any picture as a prop in a scene."""
    own = picture.bounds

    def draw(mm: float) -> Group:
        half = mm * own.width / own.height / 2
        return picture.fitted(Box(-half, -mm, half, 0))

    return Prop(draw, foot, height)
