"""Wings, overhangs, extras and ruins: they fold, they keep clear, and they hide nothing."""

import random
from dataclasses import replace

import numpy as np
import pytest
import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.design import Extra
from printkit.art.buildings.facades.features import FEATURES, SILLS, drawn
from printkit.art.buildings.facades.layout import height_of, placed
from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.facades.scheme import Slot, pigment
from printkit.art.buildings.picture import visible
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import SIDES, Ridge, Roof
from printkit.art.drawing import Label
from printkit.art.geometry import IDENTITY
from printkit.art.solids.seats import seats_of
from printkit.art.solids.solid import Solid
from printkit.problems import Problems
from printkit.theme import Theme
from printkit.validate.buildings import Building, check_building
from tests.art.buildings.collisions import crossings
from tests.art.buildings.proof import Kit


def house(**keys):
    return Building(**{"name": "House", "width": 7, "depth": 5, "roof": "gable", **keys})


def random_keys(chance):
    def size(low, high):
        return round(chance.uniform(low, high), 1)

    def roof():
        kind = chance.choice(list(Roof))
        keys = {"roof": kind}
        if kind is not Roof.FLAT and chance.random() < 0.6:
            keys["pitch"] = chance.choice([5, 75, size(10, 60), size(10, 60)])
        if kind is Roof.GABLE and chance.random() < 0.4:
            keys["ridge"] = chance.choice(list(Ridge))
        return keys

    def wing(side):
        wall = width if side in ("front", "back") else depth
        along = chance.choice([wall, size(1.9, wall), size(1.9, wall), size(1.9, wall)])
        offset = chance.choice([0, round(wall - along, 1), size(0, wall - along)])
        storeys = chance.choice([{}, {}, {"storeys": 2}, {"storeys": 3}, {"open": True}])
        facade = {"wear": 3} if chance.random() < 0.15 else {}
        sizes = {"width": along, "depth": size(1.3, 4), "offset": offset}
        return {"side": side, **sizes, **storeys, **roof(), "facade": facade}

    width, depth = size(3, 10), size(3, 8)
    return {
        "width": width,
        "depth": depth,
        "storeys": chance.choice([1, 1, 2, 3]),
        "overhang": chance.choice([0, 0.25, 0.25, size(0, 1)]),
        "lift_off": chance.random() < 0.15,
        "wings": [wing(chance.choice(SIDES)) for _ in range(chance.randint(1, 3))],
        "facade": {
            "wear": chance.choice([2, 2, 3]),
            "door": chance.choice(["door", "porch"]),
            "windows": chance.choice(["window", "shop-window", "balcony"]),
            **chance.choice([{}, {}, {"billboard": "EAT"}, {"roofing": "helipad"}]),
        },
        **roof(),
    }


def random_house(seed):
    """The first that passes the check, and its scale."""
    chance = random.Random(seed)
    while True:
        building, scale, problems = house(**random_keys(chance)), (15, 28, 54)[seed % 3], Problems()
        check_building(building, scale, problems)
        if not list(problems):
            return building, scale


def hidden_features(model):
    """Doors and windows that are cut by, or square behind, a face of the block next to theirs."""
    main, *wings = (each for each in model.exteriors if each.name != "/porch")
    for block, other in [*((main, wing) for wing in wings), *((wing, main) for wing in wings)]:
        for wall in (face for face in block.faces if face.role == "wall" and not block.is_open):
            depths = {face: (face.corners - wall.origin) @ wall.normal for face in other.faces}
            walls = np.concatenate([depths[face] for face in other.faces if face.role == "wall"])
            if abs(walls.min()) > 0.01:
                continue
            # Under an open block's roof, only what touches the wall is in the way.
            reach = 0.01 if other.is_open else np.inf
            covers = [
                shapely.MultiPoint(
                    (face.corners[depth < reach] - wall.origin) @ wall.axes.T
                ).convex_hull
                if other.is_open and face.role != "wall"
                else wall.seen(face.corners)
                for face, depth in depths.items()
                if depth.min() < reach and face.role in ("wall", "roof", "deck")
            ]
            for name, opening in openings(block, wall.side, model.centimetre):
                if shapely.intersects(opening, covers).any():
                    yield wall.side, name


def openings(block, side, centimetre):
    height, covered = 100 * block.form.storey_height, block.walls[side].covered
    for storey in range(block.form.storeys):
        for name, x, width in placed(block.facade, block.form, side, storey, covered):
            if name != "blank":
                low, high = SILLS.get(name, 0) + 1, height_of(name, height) - 1
                box = pen.box(x - width / 2, low, x + width / 2, high).polygon
                yield name, IDENTITY.moved(0, -storey * height).scaled(centimetre).apply(box)


@pytest.mark.parametrize("seed", range(9))
def test_any_wings_that_pass_the_check_fold_and_keep_clear(seed):
    kit = Kit(*random_house(seed), way=seed % 2)
    assert len(kit.prove())
    assert not crossings(kit.model)
    assert not list(hidden_features(kit.model))


def sections(building, scale=28):
    return [name for solid in model_of(building, scale).solids for name in solid.sections]


def words_on(building):
    labels = (leaf for page in Kit(building, 28).pages for leaf, _ in page.leaves())
    return [label.text for label in labels if isinstance(label, Label)]


WING = {"side": "front", "width": 3, "depth": 2}


def test_parts_that_pass_through_each_other_are_found():
    model = model_of(house(wings=[WING]))
    walls, roof, wing, *_ = model.solids
    pushed_in = Solid(tuple(replace(f, origin=f.origin + np.array([5, 1, 0])) for f in wing.faces))
    assert not crossings(replace(model, solids=(walls, roof, wing)))
    assert crossings(replace(model, solids=(walls, pushed_in)))


def test_a_tower_would_pass_through_an_overhang_that_was_not_cut_for_it():
    model = model_of(house(wings=[{**WING, "storeys": 2}]))
    plain_roof, tower = model_of(house()).solids[1], model.solids[2]
    assert not crossings(model)
    assert crossings(replace(model, solids=(plain_roof, tower)))


def test_windows_laid_out_as_if_there_were_no_wing_are_found():
    model = model_of(house(wings=[WING]))
    main, wing = model.exteriors
    careless = replace(main, walls=model_of(house()).exteriors[0].walls)
    assert not list(hidden_features(model))
    assert list(hidden_features(replace(model, exteriors=(careless, wing))))


@pytest.mark.parametrize("name", [name for name in SILLS if name != "blank"])
def test_a_feature_starts_no_lower_than_its_sill(name):
    kind, red = FEATURES[name], pigment("red")
    for state in ("whole", "boarded"):
        art = drawn(name, Slot(kind.width, kind.height, red, red, state))
        assert -art.bounds.bottom > SILLS[name] - 1


def test_a_wing_that_fills_the_front_takes_the_door():
    main, wing = model_of(house(wings=[{**WING, "width": 7}], facade={"sign": "INN"})).exteriors
    assert (main.facade.sign, wing.facade.sign) == (None, "INN")
    assert not list(openings(main, "front", 1))
    assert "door" in dict(openings(wing, "front", 1))


def test_a_gabled_wing_runs_on_over_the_main_roof():
    model = model_of(house(wings=[WING]))
    back = max(face.corners[:, 1].max() for face in model.faces if face.section == "wing roof")
    assert back == pytest.approx(1.5 * model.metre, abs=0.01)
    seats = seats_of(model.solids)
    assert ("roof", "wing roof") in {(seat.host.section, *seat.guest.sections) for seat in seats}


def test_a_lean_to_meets_the_wall_under_the_eaves():
    model = model_of(house(storey_height=3.2, wings=[{**WING, "roof": "shed"}]))
    assert max(face.corners[:, 2].max() for face in model.exteriors[1].faces) < model.eaves


@pytest.mark.parametrize(("overhang", "wider"), [({}, 0.5), ({"overhang": 0}, 0)])
def test_a_roof_reaches_past_the_walls(overhang, wider):
    size = np.ptp(Kit(house(**overhang), 28).prove(), axis=0) * 56 / 1000
    assert size[:2] == pytest.approx([7 + wider, 5 + wider], abs=0.02)


def test_the_pages_say_where_a_wing_goes_and_what_is_optional():
    words = words_on(house(width=4, depth=3, storeys=2, wings=[{**WING, "width": 2}]))
    [wing] = [text[0] for text in words if text.endswith(": wing")]
    assert f"Glue {wing} here" in words
    assert [text[3:] for text in words if "optional" in text] == ["chimney (optional)"]


def test_extras_suit_the_facade_unless_they_are_listed():
    facade = {"door": "porch", "windows": "shop-window", "roofing": "helipad", "billboard": "EAT"}
    keys = {"roof": "flat", "width": 9, "facade": facade}
    assert {*Extra} - {*sections(house(**keys))} == {Extra.CHIMNEY, Extra.LOOKOUT}
    assert {*Extra} & {*sections(house(**keys, extras=["chimney"]))} == {Extra.CHIMNEY}


@pytest.mark.parametrize("roof", Roof)
def test_a_ruin_is_broken_open_and_shows_no_bare_card_from_above(roof):
    building = house(roof=roof, storeys=2, facade={"wear": 3})
    model = model_of(building)
    front = model.faces[0]
    assert front.polygon.area < 0.92 * model_of(house(roof=roof, storeys=2)).faces[0].polygon.area
    assert min(np.linalg.norm(np.diff(front.outline, axis=0), axis=1)) > 0.5
    art, seen = paint(building.facade, model, "ruin", Theme()), set()
    for towards in ((0.6, -0.64, 0.48), (-0.6, -0.64, 0.48), (0.6, 0.64, 0.48), (0.96, -0.28, 0)):
        shown = visible(model.faces, np.array(towards))
        backs = [face for face in shown if face.normal @ towards < 0 and face.role == "wall"]
        # The lining stands half a millimetre inside the walls.
        assert all(shown[face].buffer(-1).is_empty for face in backs)
        seen |= {face.role for face in shown if art[face].items}
    assert {"inside", "floor"} <= seen


def test_a_ruin_keeps_its_door():
    keys = {"facade": {"wear": 3, "ground": {"front": ["window", "window", "door"]}}}
    model = model_of(house(**keys))
    door = dict(openings(model.exteriors[0], "front", model.centimetre))["door"]
    assert model.faces[0].polygon.contains(door)


def test_ruins_fall_at_every_corner():
    lowest = set()
    for width in np.arange(6, 9, 0.2):
        model = model_of(house(width=width, roof="flat", storeys=2, facade={"wear": 3}))
        # The top of each wall at its left end.
        tops = [min(y for x, y in wall.outline if x < 0.01) for wall in model.solids[0].faces]
        lowest.add(int(np.argmax(tops)))
    assert lowest == {0, 1, 2, 3}


@pytest.mark.parametrize("scale", [15, 54])
@pytest.mark.parametrize(
    ("keys", "roofing", "kept"),
    [({"lift_off": True}, "tiles", "lid"), ({"roof": "flat", "storeys": 2}, "helipad", "helipad")],
)
def test_a_ruin_with_a_lid_or_helipad_is_breached_beneath_it(keys, roofing, kept, scale):
    ruin, whole = (house(**keys, facade={"wear": n, "roofing": roofing}) for n in (3, 2))
    kit = Kit(ruin, scale)
    assert len(kit.prove())
    assert not crossings(kit.model)
    assert {kept, "inside"} <= {*sections(ruin, scale)}
    walls = zip(kit.model.faces[:4], model_of(whole, scale).faces, strict=False)
    assert sum(ours.polygon.area < 0.99 * theirs.polygon.area for ours, theirs in walls) >= 2


@pytest.mark.parametrize("keys", [{"roof": "gable"}, {"roof": "flat", "width": 2.4}])
def test_a_lookout_needs_a_flat_roof_with_room(keys):
    problems = Problems()
    check_building(house(**keys, extras=["lookout"]), 28, problems)
    assert ["no place for the lookout" in each.message for each in problems] == [True]
