"""Props and stand-ups face one way on the table, and read from both sides."""

import numpy as np
import pytest
import shapely

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.props import surfaces, usual_size
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form, Kind
from printkit.art.buildings.vehicles.designs import DESIGNS
from printkit.art.buildings.vehicles.painting import ARTWORK
from printkit.art.buildings.vehicles.rescue import RESCUES
from printkit.art.drawing import group
from printkit.art.geometry import Box
from printkit.options import MAX_SCALE, MIN_SCALE
from printkit.problems import Problems
from printkit.theme import Theme
from printkit.validate.buildings import Building, check_building
from tests.art.buildings.painted import changed, faces_of, pixels

INVISIBLE = "\N{ZERO WIDTH SPACE}"
MODELS = [
    *((shape, "flank", {}) for shape in ("car", "bus", "skip", "crate", "van")),
    *(("stand-up", "picture", {"picture": name}) for name in RESCUES),
]


@pytest.mark.parametrize(("shape", "role", "facade"), MODELS)
def test_lettering_is_never_mirrored(shape, role, facade):
    blank, lettered = (faces_of({**facade, "sign": sign}, shape=shape) for sign in (INVISIBLE, "L"))
    for side in ("front", "back"):
        rows, columns = np.nonzero(changed(blank[role, side], lettered[role, side]))
        stem = columns[rows < rows.mean()].mean()
        assert stem < (columns.min() + columns.max()) / 2 - 0.5


@pytest.mark.parametrize(("shape", "role", "facade"), [MODELS[0], MODELS[1], *MODELS[5:]])
def test_the_back_is_the_front_turned_about(shape, role, facade):
    faces = faces_of(facade, shape=shape)
    front, back = (pixels(faces[role, side]) for side in ("front", "back"))
    assert np.abs(front - back[:, ::-1]).mean() < np.abs(front - back).mean()


@pytest.mark.parametrize("shape", DESIGNS)
def test_it_takes_a_colour_a_sign_and_wear(shape):
    plain = {"colour": "red", "wear": 0, "sign": INVISIBLE}
    changes = ({}, {"colour": "blue"}, {"sign": "ARK"}, {"wear": 3})
    before, *others = (side_of(shape, plain | change) for change in changes)
    assert [changed(before, after).sum() > 50 for after in others] == [True] * 3


def side_of(shape, facade):
    model = model_of(Form(shape=shape), 20)
    flanks = [face for face in model.faces if (face.role, face.side) == ("flank", "front")]
    art = paint(Facade(**facade), model, "any", Theme(), only=flanks)
    from_the_front = np.array([(1, 0, 0), (0, 0, -1)])
    side = group(art[it].clipped(it.polygon).transformed(it.onto(from_the_front)) for it in flanks)
    return side.clipped(Box(0, -model.eaves, model.width, 0))


@pytest.mark.parametrize("shape", DESIGNS)
def test_its_file_draws_each_view_that_shows_and_no_other(shape):
    parts = zip(DESIGNS[shape].parts, surfaces(shape), strict=True)
    assert {*ARTWORK[shape].layers} == {
        f"{part.name} {it.view}" for part, own in parts for it in own
    }


@pytest.mark.parametrize("shape", DESIGNS)
def test_its_weight_lies_between_its_feet(shape):
    faces = model_of(Form(shape=shape)).faces
    corners = np.concatenate([face.corners for face in faces])
    feet = shapely.MultiPoint(corners[corners[:, 2] < 0.01, :2]).convex_hull
    middles = [face.at(face.polygon.centroid.coords[0]) for face in faces]
    x, y, _ = np.average(middles, axis=0, weights=[face.polygon.area for face in faces])
    assert feet.buffer(-5).contains(shapely.Point(x, y))


@pytest.mark.parametrize("scale", [MIN_SCALE, MAX_SCALE])
@pytest.mark.parametrize("shape", [*DESIGNS, Kind.STAND_UP])
def test_its_usual_size_would_pass_the_check_that_it_is_spared(shape, scale):
    problems = Problems()
    check_building(Building(name="Any", shape=shape, width=usual_size(shape)[0]), scale, problems)
    assert "building-size" not in [problem.code for problem in problems]
