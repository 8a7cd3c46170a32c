"""Props and stand-ups face one way on the table, and read from both sides."""

import numpy as np
import pytest

from printkit.art.buildings.vehicles.rescue import RESCUES
from tests.art.buildings.painted import changed, faces_of, pixels

INVISIBLE = "\N{ZERO WIDTH SPACE}"
MODELS = [
    *((shape, "flank", {}) for shape in ("car", "bus", "skip", "crate", "barricade")),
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


def test_a_prop_takes_its_colour():
    red, blue = (faces_of({"colour": name}, shape="car") for name in ("red", "blue"))
    assert all(changed(red[face], blue[face]).any() for face in red)
