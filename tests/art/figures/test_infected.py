from itertools import combinations
from random import Random

import pytest
import shapely
from pydantic import ValidationError

from printkit.art.colour import Palette, Pigment
from printkit.art.figures import painting
from printkit.art.figures.infected import POSES, InfectedLook, special
from printkit.art.figures.infected.creatures import ARMS, BODIES, GROWTHS, HANDS, HEADS
from printkit.art.figures.infected.look import SIZES, design
from printkit.art.figures.parts import EYE_HEIGHT
from printkit.art.figures.pigments import pigment
from printkit.art.geometry import IDENTITY, Box, line, union
from printkit.options import Ink

MM = EYE_HEIGHT / 28  # figure units to the millimetre on a miniature


def original(name, pose="stand"):
    return special(InfectedLook(), name, pose)


def random_look(seed):
    pick = Random(seed)
    return InfectedLook(
        body=pick.choice(list(BODIES)),
        head=pick.choice(list(HEADS)),
        arms=pick.choice(list(ARMS)),
        hands=pick.choice(list(HANDS)),
        growths=pick.sample(list(GROWTHS), pick.randrange(4)),
        size=pick.choice(list(SIZES)),
    )


def assert_can_be_cut_out(figure):
    assert figure.silhouette.geom_type == "Polygon"
    behind = union(part.shape for part in figure.back)
    assert behind.symmetric_difference(figure.silhouette).area < 0.01
    assert figure.silhouette.bounds[3] == pytest.approx(0)
    for side in (figure.front, figure.back):
        drawn = [shape.geometry for shape, _ in painting.paint(side, 1).leaves()]
        assert shapely.is_valid(drawn).all()
        within_its_line = figure.silhouette.buffer(2)
        shapely.prepare(within_its_line)
        assert shapely.covers(within_its_line, drawn).all()


def in_unit_square(shape):
    box = Box(*shape.bounds)
    fit = IDENTITY.moved(-box.centre[0], 0).scaled(1 / max(box.width, box.height))
    return fit.apply(shape)


@pytest.mark.parametrize("pose", POSES)
@pytest.mark.parametrize("name", BODIES)
def test_each_special_is_one_grounded_piece_from_both_sides(name, pose):
    assert_can_be_cut_out(original(name, pose))


@pytest.mark.parametrize("seed", range(130, 154))
def test_any_mix_of_parts_is_one_grounded_piece_from_both_sides(seed):
    assert_can_be_cut_out(special(random_look(seed), f"mix-{seed}", POSES[seed % len(POSES)]))


@pytest.mark.parametrize("name", BODIES)
def test_a_miniature_meets_its_base_over_at_least_3_mm(name):
    soles = original(name).silhouette.intersection(line((-200, -0.2), (200, -0.2)))
    assert soles.length >= 3 * MM


@pytest.mark.parametrize(("one", "other"), list(combinations(BODIES, 2)))
def test_silhouettes_differ_even_at_the_same_size(one, other):
    first, second = (in_unit_square(original(name).silhouette) for name in (one, other))
    assert first.intersection(second).area / first.union(second).area < 0.65


def test_heights_are_in_proportion_to_a_person():
    height = {name: -original(name).silhouette.bounds[1] for name in BODIES}
    assert height["hunter"] < 70 < height["witch"] < 100 < height["smoker"] < 140 < height["tank"]


@pytest.mark.parametrize("pose", POSES)
@pytest.mark.parametrize("name", BODIES)
def test_the_mouth_is_on_the_head(name, pose):
    figure = original(name, pose)
    assert figure.silhouette.contains(shapely.Point(figure.mouth))
    assert figure.head.polygon.contains(shapely.Point(figure.mouth))


def test_the_standing_pose_is_made_once_however_it_is_asked_for():
    assert special(InfectedLook(), "tank") is special(InfectedLook(), "tank", "stand")


def test_size_scales_the_figure_and_its_mouth():
    usual, small = original("hunter"), special(InfectedLook(size="small"), "hunter")
    assert small.silhouette.area == pytest.approx(usual.silhouette.area * 0.8**2)
    assert small.mouth == pytest.approx([0.8 * value for value in usual.mouth])


def test_colours_are_given_by_name_or_hex():
    figure = special(InfectedLook(skin="#123456", top_colour="Navy"), "smoker")
    painted = {shape.fill for shape, _ in painting.front(figure, 28).leaves()}
    assert Pigment.of("#123456") in painted
    assert pigment("navy") in painted


def test_an_id_that_names_a_body_needs_no_look():
    assert design(InfectedLook(), "tank") == design(InfectedLook(body="tank"), "tank")
    assert design(InfectedLook(), "tank").body is BODIES["tank"]


def test_a_borrowed_body_keeps_its_face_but_is_not_the_original():
    charger, tank = (design(InfectedLook(body="tank"), seed) for seed in ("charger", "tank"))
    assert charger.head is tank.head
    assert charger.dyes != tank.dyes


def test_ids_choose_every_body_and_head_that_no_bundled_special_has():
    designs = [design(InfectedLook(), f"thing-{number}") for number in range(60)]
    spare = {BODIES[name] for name in ("charger", "spitter", "rider")}
    assert {chosen.body for chosen in designs} == {chosen.head for chosen in designs} == spare


def test_setting_one_field_changes_no_other():
    before, after = (
        design(look, "lurker") for look in (InfectedLook(), InfectedLook(head="fanged"))
    )
    assert after.head is HEADS["fanged"]
    assert after._replace(head=before.head) == before


def test_growths_can_be_typed_in_one_cell_or_left_off():
    assert InfectedLook(growths="Spines, maw").growths == ("spines", "maw")
    assert design(InfectedLook(growths=[]), "smoker").growths == ()


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("body", "tnak", "tank"),
        ("hands", "talon", "talons"),
        ("growths", ["spine"], "spines"),
        ("skin", "moldy", "mouldy"),
    ],
)
def test_a_misspelt_choice_is_refused_with_a_guess(field, typed, meant):
    with pytest.raises(ValidationError, match=f"Did you mean `{meant}`"):
        InfectedLook(**{field: typed})


def test_the_hunters_vest_differs_from_his_skin_without_colour():
    hunter, mono = BODIES["hunter"], Palette(Ink.MONO)
    skin, vest = (mono.resolve(hunter.svg.colours[each]).luma for each in ("skin", "top"))
    assert abs(skin - vest) > 0.15
