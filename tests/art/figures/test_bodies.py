import math
import random
from functools import cache

import numpy as np
import pypdfium2 as pdfium
import pytest
import shapely

from printkit.art.colour import Palette
from printkit.art.drawing import Shape
from printkit.art.figures import head
from printkit.art.figures.assembly import arms
from printkit.art.figures.builds import BUILDS
from printkit.art.figures.completion import complete
from printkit.art.figures.holds import GRIP_CENTRE, Carry, carry_for, in_near_hand
from printkit.art.figures.horde import townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.painting import back, front
from printkit.art.figures.parts import EYE_HEIGHT
from printkit.art.figures.portraits import portrait
from printkit.art.figures.poses import ARMED_POSES, CLOSE_UPS, HORDE_POSES, POSES, STORY_POSES
from printkit.art.figures.skeleton import Foot, Skeleton, Stance
from printkit.art.figures.survivors import person_with, survivor
from printkit.art.figures.wardrobe import (
    ACCESSORIES,
    AIDS,
    DOGS,
    FOOTWEAR,
    LEGWEAR,
    OUTFITS,
    PROSTHESES,
    WEAR,
)
from printkit.art.gear import GEAR, Hold
from printkit.art.geometry import Box, pieces, union
from printkit.art.miniatures.model import Artwork
from printkit.art.writers.pdf import to_pdf
from printkit.options import Ink

OPTIONS = {
    "build": BUILDS,
    "features": head.FEATURES,
    "hair": head.HAIR,
    "headwear": head.HEADWEAR,
    "top": OUTFITS,
    "legwear": LEGWEAR,
    "footwear": FOOTWEAR,
    "pose": POSES,
    "wear": WEAR,
    "aid": ["none"] * 4 + list(AIDS),
    "prosthesis": ["none"] * 4 + list(PROSTHESES),
    "dog": ["none"] * 6 + list(DOGS),
    "pregnant": [False, False, False, True],
}
ONE_OF_EACH_HOLD = list({gear.hold: name for name, gear in GEAR.items()}.values())


def random_survivor(seed, pose=None):
    dice = random.Random(seed)
    fields = {field: dice.choice(list(names)) for field, names in OPTIONS.items()}
    look = Look(**fields, accessories=dice.sample(list(ACCESSORIES), dice.randrange(4)))
    return survivor(look, f"random-{seed}", dice.choice([None, *GEAR]), pose)


def assert_sound(figure):
    behind = union(part.shape for part in figure.back)
    assert figure.silhouette.symmetric_difference(behind).area < 0.01
    assert len(list(pieces(figure.silhouette.buffer(0.25)))) == 1  # half a printed outline
    seen, reverse = front(figure, 28).bounds, back(figure, 28).bounds
    assert (seen.left, seen.top) == pytest.approx((-reverse.right, reverse.top), abs=0.1)


@pytest.mark.parametrize("seed", range(40))
def test_any_look_is_one_piece_on_the_ground_with_one_outline(seed):
    figure = random_survivor(seed)
    assert_sound(figure)
    assert figure.silhouette.bounds[3] == pytest.approx(0, abs=1)


@pytest.mark.parametrize("pose", STORY_POSES)
def test_story_poses_suit_any_look(pose):
    assert_sound(random_survivor(pose, pose))


@pytest.mark.parametrize("number", [*range(1, 27), 10**9])
def test_the_horde_is_sound_and_compact(number):
    figure = townsperson(number)
    assert_sound(figure)
    assert figure.silhouette.bounds[3] == pytest.approx(0, abs=1)
    assert Box(*figure.silhouette.bounds).width < 72


@pytest.mark.parametrize("seed", range(12))
def test_no_trimmed_mark_strays_past_the_line_of_its_part(seed):
    figure = random_survivor(seed) if seed % 3 else townsperson(seed)
    for part in (*figure.front, *figure.back):
        trimmed = [mark.shape for mark in part.marks_shown(fine=True)]
        assert shapely.is_empty(shapely.difference(trimmed, part.shape.buffer(0.12))).all()


def test_no_two_of_the_horde_share_an_outline():
    count = 2 * len(HORDE_POSES)
    assert len({townsperson(number).silhouette.wkb for number in range(1, count + 1)}) == count


@pytest.mark.parametrize("weapon", ONE_OF_EACH_HOLD)
@pytest.mark.parametrize("build", ["average", "heavy", "child"])
def test_fists_close_on_the_grips_without_stretching_an_arm(weapon, build):
    gear = GEAR[weapon]
    for pose in [*(ARMED_POSES | STORY_POSES).values(), *CLOSE_UPS.values()]:
        skeleton = Skeleton(BUILDS[build], pose.stance)
        both = arms(skeleton, pose, gear, carry_for(gear, pose.carry, pose.near, pose.far))
        places = [arm.weapon_place for arm in both if arm.weapon_place]
        held = union(place.apply(gear.silhouette) for place in places)
        assert places
        for arm in both:
            assert arm.hand_place.point((0, 0)) == pytest.approx(arm.limb.end)
            fist = shapely.Point(arm.hand_place.point((GRIP_CENTRE, 0)))
            assert not arm.grips or held.distance(fist) < 1.5
        for arm in both if gear.hold is not Hold.MOUNTED else ():
            forearm = math.dist(arm.limb.joint, arm.limb.end) / BUILDS[build].trunk
            assert forearm > 0.8 * arm.limb.lengths[1], "a stump"
            assert (
                math.dist(arm.limb.root, arm.limb.end)
                < 1.06 * sum(arm.limb.lengths) * BUILDS[build].trunk
            )


@pytest.mark.parametrize("weapon", ["uzi", "shotgun"])
@pytest.mark.parametrize("pose", POSES)
def test_both_hands_are_in_sight_and_on_their_sleeves(weapon, pose):
    build = random.Random(pose + weapon).choice(list(BUILDS))
    look = Look(pose=pose, build=build, top="trench-coat", accessories=["gloves"], wear="clean")
    figure = survivor(look, pose, weapon)
    dyes = person_with(complete(look, pose), pose).dyes
    for parts in (figure.front, figure.close_up().front):
        hands = [place for place, part in enumerate(parts) if part.colour is dyes["hands"]]
        cloth = (part.shape for part in parts if part.colour == dyes["body"])
        *sleeves, _coat = sorted(cloth, key=shapely.area)
        assert len(hands) == 2
        for place in hands:
            hand, others = parts[place].shape, [part.shape for part in parts]
            assert (hand - union(others[place + 1 :])).area > 0.4 * hand.area
            assert any(map(hand.intersects, sleeves))


@pytest.mark.parametrize("build", BUILDS)
def test_the_arm_that_supports_a_long_gun_comes_out_from_behind_the_body(build):
    gear = GEAR["shotgun"]
    for name, pose in ARMED_POSES.items():
        skeleton = Skeleton(BUILDS[build], pose.stance)
        _, far = arms(skeleton, pose, gear, carry_for(gear, pose.carry, pose.near, pose.far))
        assert far.limb.joint[0] > skeleton.point((7, -13))[0], name


@pytest.mark.parametrize("pose", POSES)
def test_a_standing_figure_is_neither_bow_legged_nor_cross_legged(pose):
    near, far = Skeleton(BUILDS["average"], POSES[pose].stance).legs
    assert near.bend >= 0
    assert near.joint[0] < far.joint[0]


def test_a_miniature_faces_the_way_that_its_portrait_does():
    right, left = (
        Artwork.of(survivor(Look(facing=way), "pat", "uzi"), 28).silhouette
        for way in ("right", "left")
    )
    assert left.centroid.x == pytest.approx(-right.centroid.x) != 0


@pytest.mark.parametrize("weapon", ONE_OF_EACH_HOLD)
def test_somebody_with_a_stick_can_hold_anything_in_the_other_hand(weapon):
    assert in_near_hand(GEAR[weapon], Carry()).near


def test_an_average_adult_stands_at_the_scale_height():
    upright = Skeleton(BUILDS["average"], Stance(Foot(-4.5), Foot(4.1)))
    assert -upright.head.point((0, 0))[1] == pytest.approx(EYE_HEIGHT, abs=0.5)


def test_a_child_is_in_proportion():
    adult, child = (
        survivor(Look(build=build, hair="bald", headwear="none", pose="ready"), "pat").head.top
        for build in ("average", "child")
    )
    assert 0.65 < child / adult < 0.8


@pytest.mark.parametrize("size", [(60, 75), (30, 30), (90, 40)])
def test_a_portrait_is_the_size_asked_for(size):
    assert portrait(random_survivor(1), *size).bounds == pytest.approx((0, 0, *size))


@pytest.mark.parametrize("pose", ARMED_POSES)
@pytest.mark.parametrize("build", ["average", "heavy"])
def test_a_portrait_shows_the_weapon_whatever_the_pose(pose, build):
    picture = portrait(survivor(Look(pose=pose, build=build), "pat", "pistol"), 60, 75)
    slide = max(GEAR["pistol"].parts, key=lambda part: part.shape.area).colour
    metal = union(
        place.apply(shape.geometry)
        for shape, place in picture.leaves()
        if isinstance(shape, Shape) and shape.fill == slide
    )
    assert metal.intersection(picture.bounds.polygon).area > 0.8 * metal.area > 0


PLAIN = {"top": "suit", "build": "average", "pose": "ready", "wear": "clean", "backdrop": "rays"}
DIFFERENCES = [
    *(("aid", name) for name in AIDS),
    *(("prosthesis", name) for name in PROSTHESES),
    *(("dog", name) for name in DOGS),
    *(("wear", name) for name in WEAR if name != "clean"),
    ("body_marks", "tattoos"),
    ("body_marks", "scars"),
    ("pregnant", True),
    ("pattern", "pinstripes"),
    ("pose", "unarmed"),
]


@cache
def in_mono(**look):
    """The portrait and both sides of the miniature."""
    figure = survivor(Look(**PLAIN | {"features": "feminine"} | look), "pat", "uzi")
    sides = (side(figure, 28).clipped(Box(-15, -36, 15, 1)) for side in (front, back))
    pdf = pdfium.PdfDocument(to_pdf([portrait(figure, 58, 86), *sides], Palette(Ink.MONO)))
    return [np.asarray(page.render(3).to_pil().convert("L"), int) for page in pdf]


@pytest.mark.parametrize(("key", "value"), DIFFERENCES)
def test_it_shows_on_the_portrait_and_both_sides_without_colour(key, value):
    for plain, changed in zip(in_mono(), in_mono(**{key: value}), strict=True):
        assert (abs(plain - changed) > 16).mean() > 0.0005


def test_a_portrait_that_faces_left_is_the_mirror_image():
    right, left = (in_mono(facing=way)[0] for way in ("right", "left"))
    assert abs(right - left[:, ::-1]).mean() < abs(right - left).mean() / 3


def test_the_unarmed_take_up_their_weapon_only_in_a_scene():
    def parts(weapon, pose):
        return len(survivor(Look(pose="unarmed"), "pat", weapon, pose).front)

    assert parts("uzi", None) == parts(None, None)
    assert parts("uzi", "aim") > parts(None, "aim")


def test_a_wheelchair_stays_in_every_scene_until_its_user_is_knocked_out_of_it():
    def extra_parts(pose):
        seated, standing = (
            survivor(Look(aid=aid), "pat", None, pose) for aid in ("wheelchair", "none")
        )
        return len(seated.front) - len(standing.front)

    assert extra_parts("run") > 0 == extra_parts("pinned")


def test_every_pose_has_a_portrait_of_its_own():
    assert CLOSE_UPS.keys() == POSES.keys()
    assert len({(pose.carry, pose.view) for pose in CLOSE_UPS.values()}) == len(POSES)


@pytest.mark.parametrize("top", OUTFITS)
def test_every_outfit_can_be_cut_out(top):
    assert_sound(survivor(Look(top=top, wear="battered"), top))


@pytest.mark.parametrize("pose", ["rest", "swagger"])
def test_a_broad_figure_lets_its_free_arm_hang(pose):
    figure = survivor(Look(pose=pose, build="heavy", top="shirt"), "pat")
    assert all(hand.top > -52 for hand in figure.hands)


def test_a_townsperson_is_built_once_however_they_are_asked_for():
    assert townsperson(1) is townsperson(1, None) is townsperson(1, "sprint", top="apron")


def test_a_portrait_does_not_dress_the_standing_figure():
    figure = survivor(Look(), "seen only on a card")
    portrait(figure, 58, 86)
    assert "front" not in vars(figure)


@pytest.mark.parametrize("point", [(-9.4, -26.3), (8, -4.5), (3, -60), (-2, 20), (5, 31)])
def test_a_point_bends_with_the_torso(point):
    skeleton = Skeleton(BUILDS["heavy"], Stance(Foot(-9), Foot(9), lean=20, curl=15, sway=6))
    assert skeleton.point(point) == pytest.approx(skeleton.apply(shapely.Point(point)).coords[0])
