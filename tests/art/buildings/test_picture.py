"""The picture of a finished model shows what an eye would see."""

from random import Random

import numpy as np
import pytest
import shapely

from printkit.art.buildings.design import Design
from printkit.art.buildings.picture import PAGE_AXES, TO_VIEWER, assembled, in_view
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form, Roof
from printkit.art.colour import Pigment
from printkit.art.drawing import Shape, group
from tests.art.buildings.painted import PIXELS_PER_MM, pixels

FORMS = [
    *(Form(width=5, depth=4, roof=roof, lift_off=lid) for roof in Roof for lid in (False, True)),
    Design(width=5, depth=4, roof="gable", facade={"wear": 3}),
    Design(
        width=6,
        depth=4,
        roof="hip",
        wings=[
            {"side": "front", "width": 2, "depth": 2, "storeys": 2},
            {"side": "right", "width": 3, "depth": 2, "offset": 0.5, "open": True},
        ],
    ),
    *(Form(shape=shape) for shape in ("car", "bus", "skip", "barricade", "stand-up")),
]
RED, BLUE = Pigment(1, 0, 0), Pigment(0, 0, 1)


def first_struck(model, spot):
    """The printed face that a ray from the eye meets first, unless it is near that face's edge."""
    start = np.array(spot) @ PAGE_AXES
    hits = []
    for face in model.faces:
        if abs(facing := face.normal @ TO_VIEWER) > 1e-9:
            nearness = (face.origin - start) @ face.normal / facing
            offset = start + nearness * TO_VIEWER - face.origin
            point = shapely.Point(offset @ face.right, offset @ face.down)
            if face.polygon.boundary.distance(point) < 1.2:
                return None
            if face.polygon.contains(point):
                hits.append((nearness, facing > 0, face))
    _, printed, face = max(hits, key=lambda hit: hit[0], default=(0, False, None))
    return face if printed and face.role != "hidden" else None


def picture_with_one_red(model, red):
    art = {face: group(Shape(face.polygon, RED if face is red else BLUE)) for face in model.faces}
    return assembled(model, art)


@pytest.mark.parametrize(
    "form", FORMS, ids=lambda form: f"{form.shape}-{form.roof}-{form.lift_off}"
)
def test_the_nearest_face_is_the_one_that_shows(form):
    model, dice = model_of(form, 28), Random(4)
    left, top, right, bottom = picture_with_one_red(model, None).bounds
    spots = [(dice.uniform(left, right), dice.uniform(top, bottom)) for _ in range(200)]
    struck = {spot: face for spot in spots if (face := first_struck(model, spot))}
    assert len(struck) > 20
    for face in dict.fromkeys(struck.values()):
        image = pixels(picture_with_one_red(model, face))
        for (x, y), nearest in struck.items():
            red, _, blue = image[int((y - top) * PIXELS_PER_MM), int((x - left) * PIXELS_PER_MM)]
            assert (red > blue) == (nearest is face)


def test_a_joist_does_not_show_through_the_roof_that_it_is_glued_to():
    model = model_of(Form(width=9, depth=6))
    assert "joist" in {face.section for face in model.faces}
    assert "joist" not in {face.section for face in in_view(model)}


def test_the_side_away_from_the_sun_is_darker():
    model = model_of(FORMS[0], 28)
    front, side = (pixels(picture_with_one_red(model, face)) for face in model.faces[:2])

    def reddest(image):
        return (image[..., 0] - image[..., 2]).max()

    assert reddest(side) < reddest(front) - 30
