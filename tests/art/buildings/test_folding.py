"""Every net is cut out, folded and glued from its pages alone."""

import math
import random
from itertools import product

import numpy as np
import pytest

from printkit.art.buildings.design import Design
from printkit.art.buildings.spec import Form, Kind, Ridge, Roof
from printkit.art.packing import pack
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face, Solid
from printkit.art.solids.unfolding import nets
from printkit.problems import Problems
from printkit.validate.buildings import Building, check_building
from tests.art.buildings.collisions import crossings
from tests.art.buildings.folder import fold_up
from tests.art.buildings.proof import Kit
from tests.art.buildings.scissors import CLOSE
from tests.art.buildings.shipped import TOWN

METRE_AT_28 = 1000 / 56

AWKWARD = {
    "narrow": (Form(width=1.1, depth=11, storeys=2, roof="hip"), 28),
    "steep": (Form(width=4, depth=9, roof="gable", pitch=75), 28),
    "nearly level": (Form(width=6, depth=5, roof="hip", pitch=5, lift_off=True), 28),
    "pyramid": (Form(width=5, depth=5.1, roof="hip"), 28),
    "tower": (Form(width=2, depth=2, storeys=6, lift_off=True), 54),
    "wall larger than a page": (Form(width=16, depth=3, storeys=6), 28),
    "deck larger than a page": (Form(width=9, depth=8, lift_off=True), 54),
    "far from its origin": (
        Form(width=3, depth=9, storeys=6, roof="shed", pitch=75, ridge="side-to-side"),
        40,
    ),
    "sharp split": (Form(width=13.9, depth=2, roof="gable", pitch=75, ridge="front-to-back"), 33),
    "smallest": (Form(width=1.9, depth=1.9, storey_height=1.9, lift_off=True), 15),
    "tabs a slit apart": (Form(shape="boat", width=11.2, depth=2.9, height=5.1), 28),
    "thinnest prop": (Form(shape="car", width=7, depth=0.37, height=1.6), 28),
}


@pytest.mark.parametrize("scale", [15, 28, 54])
@pytest.mark.parametrize("building", TOWN, ids=lambda building: building.id)
def test_shipped_model_folds(building, scale):
    kit = Kit(building, scale)
    assert len(kit.prove())
    assert not crossings(kit.model)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_model_folds(name):
    assert len(Kit(*AWKWARD[name]).prove())


def random_building(chance):
    def size(low, high):
        return round(low * (high / low) ** chance.random(), 1)

    if chance.random() < 0.25:
        shape = chance.choice([kind for kind in Kind if kind is not Kind.BUILDING])
        depth = {} if shape is Kind.STAND_UP else {"depth": size(0.4, 6)}
        return {"shape": shape, "width": size(0.6, 16), "height": size(0.5, 8), **depth}
    return {
        "width": size(1, 18),
        "depth": size(1, 18),
        "storeys": chance.choice([1, 1, 1, 2, 3, 6]),
        "roof": chance.choice(list(Roof)),
        "pitch": chance.choice([5, 75, size(5, 75)]),
        "ridge": chance.choice(list(Ridge)),
        "lift_off": chance.random() < 0.4,
    }


@pytest.mark.parametrize("seed", range(20))
def test_any_size_that_passes_the_check_folds(seed):
    chance = random.Random(seed)
    while True:
        building, scale = Building(name="Any", **random_building(chance)), chance.uniform(15, 54)
        problems = Problems()
        check_building(building, scale, problems)
        if all(problem.code != "building-size" for problem in problems):
            break
    assert len(Kit(building, scale).prove())


@pytest.mark.parametrize("scale", [15, 28, 54])
@pytest.mark.parametrize(
    ("keys", "rise"),
    [
        ({"roof": "gable"}, 2.5 * math.tan(math.radians(35))),
        ({"roof": "gable", "pitch": 45, "ridge": "side-to-side"}, 4),
        ({"roof": "hip", "pitch": 45}, 2.5),
        ({"roof": "shed", "pitch": 45}, 5),
    ],
)
def test_folded_size_is_the_metres_at_scale(keys, rise, scale):
    corners = Kit(Design(width=5, depth=8, storeys=2, overhang=0, extras=(), **keys), scale).prove()
    expected = np.array([5, 8, 5.6 + rise]) * METRE_AT_28 * scale / 28
    assert np.ptp(corners, axis=0) == pytest.approx(expected, abs=CLOSE)


def test_a_closed_solid_that_is_no_building_folds():
    faces = []
    for x, y, z in product((-20, 20), repeat=3):
        corners = [(x, 0, 0), (0, y, 0), (0, 0, z)]
        faces.append(Face.through(corners if x * y * z > 0 else corners[::-1], "die", ""))
    [die] = fold_up(pack(draw_net(next(nets([Solid(tuple(faces))])), "Die", {})))
    assert len(die.poses) == 8
    assert die.gap < CLOSE
