import math
from itertools import combinations

import pytest
import shapely

from printkit.art.gear import GEAR, Hold, gear_for, gear_picture
from printkit.art.geometry import Box, union

FIST = 3.5  # its radius
EVERY_NAME = pytest.mark.parametrize("name", GEAR)


def distance(gear, point):
    return gear.silhouette.distance(shapely.Point(point))


@EVERY_NAME
def test_gear_is_one_valid_piece(name):
    gear = GEAR[name]
    assert all(part.shape.is_valid and part.shape.area > 0 for part in gear.parts)
    assert gear.silhouette.buffer(0.1).geom_type == "Polygon"


@EVERY_NAME
def test_every_mark_lands_on_its_part(name):
    for part in GEAR[name].parts:
        for mark in (m for each in part.marks for m in (each() if callable(each) else [each])):
            assert mark.shape.is_valid
            assert mark.shape.intersection(part.shape).area > 0


@EVERY_NAME
def test_grips_lie_on_the_drawing(name):
    gear = GEAR[name]
    assert distance(gear, (0, 0)) == 0
    if gear.hold in (Hold.LONG_GUN, Hold.TWO_HANDED, Hold.HEAVY):
        assert distance(gear, gear.fore_grip) == 0
        assert math.hypot(*gear.fore_grip) >= 2 * FIST
    else:
        assert gear.fore_grip is None


@EVERY_NAME
def test_guns_point_right_to_their_muzzles(name):
    gear = GEAR[name]
    if gear.hold in (Hold.PISTOL, Hold.PAIR, Hold.LONG_GUN, Hold.MOUNTED):
        assert distance(gear, gear.muzzle) < 0.5
        assert gear.muzzle[0] > 0.7 * Box(*gear.silhouette.bounds).right


@EVERY_NAME
@pytest.mark.parametrize("box", [Box.sized(10, 20, 55, 32), Box.sized(-5, 0, 12, 20)])
def test_a_picture_fills_its_box_and_stays_inside(name, box):
    leaves = gear_picture(name, box).leaves()
    drawn = Box.enclosing(at.box(shape.bounds) for shape, at in leaves)
    assert box.grown(0.01).polygon.contains(drawn.polygon)
    assert max(drawn.width / box.width, drawn.height / box.height) > 0.9
    assert drawn.centre == pytest.approx(box.centre, abs=0.3)


def test_no_two_silhouettes_are_alike():
    singles = {name: gear.silhouette for name, gear in GEAR.items() if gear.hold is not Hold.PAIR}
    for (name, ours), (other, theirs) in combinations(singles.items(), 2):
        assert ours.intersection(theirs).area < 0.85 * union([ours, theirs]).area, (name, other)


def test_a_card_shows_both_of_a_pair():
    box = Box(0, 0, 55, 32)
    one, two = (len(list(gear_picture(name, box).leaves())) for name in ("pistol", "dual-pistols"))
    assert two > 1.8 * one


@EVERY_NAME
def test_each_name_and_alias_finds_its_own_drawing(name):
    assert {gear_for(term) for term in (name, *GEAR[name].aliases)} == {name}


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Grandad's FIRE AXE", "axe"),
        ("Silenced Sniper Rifle", "sniper-rifle"),
        ("Pistol Crossbow", "crossbow"),
        ("Shotgun with Bayonet", "shotgun"),
        ("Frag Grenades", "frag-grenade"),
        ("Dual Pistols", "dual-pistols"),
        ("Sub-Machine Gun", "uzi"),
        ("Combat Boots", None),
        ("", None),
    ],
)
def test_a_weapon_is_matched_by_its_name(words, name):
    assert gear_for(words) == name
