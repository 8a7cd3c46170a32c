import random
from dataclasses import replace
from itertools import product

import pytest
import shapely

from printkit.art.colour import Palette, Pigment, Role
from printkit.art.figures.head import (
    AGES,
    EXPRESSIONS,
    FACE_MARKS,
    FACES,
    FACIAL_HAIR,
    FEATURES,
    GLASSES,
    HAIR,
    HEADWEAR,
    INFECTIONS,
    MASKS,
    VIEWS,
    Head,
    HeadLook,
    head,
)
from printkit.art.figures.head.look import WEAR
from printkit.art.figures.painting import paint
from printkit.art.geometry import IDENTITY, union
from printkit.options import Ink

FAMILIES = {
    "age": AGES,
    "face": FACES,
    "features": FEATURES,
    "expression": EXPRESSIONS,
    "hair": HAIR,
    "facial_hair": FACIAL_HAIR,
    "headwear": HEADWEAR,
    "glasses": GLASSES,
    "infection": INFECTIONS,
    "mask": MASKS,
    "wear": WEAR,
    "view": VIEWS,
}
HATS = [name for name, hat in HEADWEAR.items() if hat.settings.get("hair") not in ("all", "under")]
DARKEST_SKIN = Pigment.of("#3f271c")


def random_look(seed, **fixed):
    dice = random.Random(seed)
    names = {field: dice.choice(list(registry)) for field, registry in FAMILIES.items()}
    if dice.random() < 0.7:
        names["infection"] = None
    names["marks"] = tuple(dice.sample(list(FACE_MARKS), 2))
    skin, hair = (Pigment(dice.random(), dice.random(), dice.random()) for _ in range(2))
    return HeadLook(**names | fixed, skin=skin, hair_colour=hair, seed=seed)


def front_parts(look):
    return head(look).behind + head(look).front


def back_parts(look):
    return head(look).back_behind + head(look).back_front


def marks_on(part):
    return tuple(mark for each in part.marks for mark in (each() if callable(each) else [each]))


def drawing_of(parts):
    """What tells one head from another."""
    return tuple((part.shape, part.colour, marks_on(part)) for part in parts)


def silhouette(parts):
    return union(part.shape for part in parts)


def assert_sound(look):
    for part in front_parts(look) + back_parts(look):
        assert part.shape.is_valid and part.shape.area > 0, look
        for mark in marks_on(part):
            assert mark.shape.is_valid, look
            if isinstance(mark.colour, Pigment):
                assert all(0 <= channel <= 1 for channel in mark.colour.channels), look
    front, back = silhouette(front_parts(look)), silhouette(back_parts(look))
    assert front.geom_type == "Polygon", look
    assert front.symmetric_difference(back).area < 0.01, look
    lowest = 40 if look.facial_hair == "waist-beard" else 22
    assert shapely.box(-17, -21, 17, lowest).contains(front), look


@pytest.mark.parametrize("seed", range(60))
def test_a_random_head_is_one_valid_piece_with_the_same_outline_from_behind(seed):
    assert_sound(random_look(seed))


@pytest.mark.parametrize("hat", HATS)
def test_big_hair_stays_under_the_headwear(hat):
    above_the_brows = shapely.box(-20, -20, 20, -4.8)
    for view in ("three-quarter", "front", "profile"):
        bald = HeadLook(hair="bald", headwear=hat, view=view)
        outline = silhouette(front_parts(bald))
        for hair in ("afro", "mohawk", "bun"):
            grown = silhouette(front_parts(replace(bald, hair=hair))) - outline
            assert (grown & above_the_brows).area < 0.01, (hair, view)


def test_a_hijab_hides_every_hair_style():
    looks = (HeadLook(hair=hair, headwear="hijab") for hair in HAIR)
    assert len({drawing_of(front_parts(look)) for look in looks}) == 1


@pytest.mark.parametrize("field", FAMILIES)
def test_every_option_draws_something_of_its_own(field):
    looks = [HeadLook(**{field: name}) for name in FAMILIES[field]]
    assert len({drawing_of(front_parts(look)) for look in looks}) == len(looks)


def test_every_face_mark_draws_something_of_its_own():
    looks = [HeadLook(), *(HeadLook(marks=(name,)) for name in FACE_MARKS)]
    assert len({drawing_of(front_parts(look)) for look in looks}) == len(looks)


@pytest.mark.parametrize("fields", [{}, {"headwear": "police-cap"}, {"glasses": "square"}])
def test_from_the_front_a_head_has_two_sides_alike(fields):
    outline = silhouette(front_parts(HeadLook(view="front", hair="bald", **fields)))
    assert outline.symmetric_difference(IDENTITY.scaled(-1, 1).apply(outline)).area < 0.5


def test_in_profile_the_nose_stands_out_from_the_face():
    tip, brow = shapely.box(0, 2, 20, 3.5), shapely.box(0, -3, 20, -1)
    for seed, features in enumerate(FEATURES):
        face = head(HeadLook(view="profile", features=features, seed=seed)).front[0].shape
        assert (face & tip).bounds[2] > (face & brow).bounds[2] + 0.5


def test_a_nod_moves_the_eyes_up_and_down():
    for view, height in (("front-raised", -1.2), ("front-lowered", 1.1)):
        assert colour_at(HeadLook(view=view), (3.4, height), 1.7).luma > 0.9


def test_seeds_give_different_people_and_the_same_seed_the_same_one():
    assert len({drawing_of(front_parts(HeadLook(seed=seed))) for seed in range(20)}) == 20
    assert drawing_of(Head(random_look(3)).front) == drawing_of(Head(random_look(3)).front)


def colour_at(look, point, mm_per_unit, ink=Ink.COLOUR):
    """What is printed on top at a point of the face."""
    spot = shapely.Point(point)
    shapes = [shape for shape, _ in paint(front_parts(look), mm_per_unit).leaves()]
    fill = next(s.fill for s in reversed(shapes) if s.fill and s.geometry.contains(spot))
    return Palette(ink).resolve(fill)


@pytest.mark.parametrize(("facial_hair", "face"), list(product(FACIAL_HAIR, ("round", "long"))))
def test_a_shout_shows_through_any_beard(facial_hair, face):
    look = HeadLook(
        face=face, expression="shouting", facial_hair=facial_hair, hair_colour=Pigment(1, 1, 1)
    )
    open_mouth = (2.7, 6.4 * head(look).model.sizes.length)
    assert colour_at(look, open_mouth, 1.7).luma < 0.15


@pytest.mark.parametrize("mm_per_unit", [0.3, 1.7])
def test_ink_and_eyes_stand_out_from_the_darkest_skin_in_mono(mm_per_unit):
    look = HeadLook(skin=DARKEST_SKIN, hair="bald")
    cheek = colour_at(look, (1, 7.4), mm_per_unit, Ink.MONO)
    white_of_eye = colour_at(look, (-0.6, 0), mm_per_unit, Ink.MONO)
    assert cheek.luma - Palette(Ink.MONO).resolve(Role.INK).luma > 0.4
    assert white_of_eye.luma - cheek.luma > 0.4


def test_the_senseless_have_their_eyes_shut():
    white_of_eye = (-0.6, 0)
    assert colour_at(HeadLook(), white_of_eye, 1.7).luma > 0.9
    assert colour_at(HeadLook(expression="senseless"), white_of_eye, 1.7).luma < 0.8


def test_a_miniature_leaves_out_the_fine_marks():
    parts = front_parts(HeadLook(age="old", hair="curly", facial_hair="beard"))
    small, large = (len(list(paint(parts, scale).leaves())) for scale in (0.3, 1.7))
    assert small < large * 0.7
