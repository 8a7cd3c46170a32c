"""From a form in metres to a model in millimetres."""

from printkit.art.buildings.assembly import building
from printkit.art.buildings.design import Design
from printkit.art.buildings.model import Model
from printkit.art.buildings.props import prop, stand_up, stand_up_depth, usual_size
from printkit.art.buildings.spec import Form, Kind
from printkit.art.solids.solid import Solid

USUAL_SCALE = 28


def millimetres_per_metre(scale: float) -> float:
    """28 mm is 1:56."""
    return 1000 / 56 * scale / USUAL_SCALE


def model_of(form: Form, scale: float = USUAL_SCALE) -> Model:
    """A building's form must give its width and depth."""
    metre = millimetres_per_metre(scale)
    if not (usual := usual_size(form.shape)):
        return building(form if isinstance(form, Design) else Design(**dict(form)), metre)
    given = (form.width, form.depth, form.height)
    width, depth, height = (metre * (a or b) for a, b in zip(given, usual, strict=True))
    solids: tuple[Solid, ...]
    if form.shape is Kind.STAND_UP:
        solids, depth = (stand_up(width, height),), stand_up_depth(height)
    else:
        solids = tuple(prop(form.shape, width, depth, height))
    return Model(form, metre, width, depth, height, solids)
