"""What a facade asks for is what prints."""

import zlib
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from numpy.lib.stride_tricks import sliding_window_view

from printkit.art.buildings import pen
from printkit.art.buildings.facades.clutter import CLUTTER
from printkit.art.buildings.facades.features import DOORS, FEATURES, WINDOWS, drawn
from printkit.art.buildings.facades.materials import MATERIALS
from printkit.art.buildings.facades.roofings import ROOFINGS
from printkit.art.buildings.facades.scheme import Slot, pigment
from printkit.art.buildings.houses import LIP
from printkit.art.buildings.spec import SIDES, Form, Roof
from printkit.art.buildings.words import sprayed
from printkit.art.colour import Palette, Role
from printkit.art.drawing import HAIRLINE
from printkit.art.geometry import Box, pieces
from printkit.art.writers.pdf import to_pdf
from printkit.options import Ink
from printkit.problems import ContentError, Location, Text
from printkit.theme import Theme
from tests.art.buildings.painted import PIXELS_PER_MM, changed, faces_of, pixels
from tests.art.buildings.shipped import TOWN
from tests.art.pictures.samples import write_font

HUT = {"width": 5, "depth": 4}
FRONT = ("wall", "front")
BARE = {"wear": 0, "door": "none", "windows": "none"}


def printed(faces):
    return to_pdf(faces.values(), Palette())


def shipped(building):
    form = building.model_dump(include=set(Form.model_fields))
    return faces_of(building.facade, seed=building.id, **form)


def test_the_same_id_prints_the_same_bytes_and_another_differs():
    first = printed(faces_of(**HUT))
    assert printed(faces_of(**HUT, seed="barn")) != first
    assert printed(faces_of(**HUT)) == first


@pytest.mark.parametrize("scale", [15, 28, 54])
def test_a_door_is_35_by_20_mm_at_28_and_in_proportion_at_other_scales(scale):
    # With a sign there is no lamp over the door.
    signed = {**BARE, "sign": "X", "walls": "concrete", "colour": "grey"}
    bare, with_door = (
        faces_of({**signed, "door": door}, **HUT, storey_height=4, scale=scale)[FRONT]
        for door in ("none", "door")
    )
    rows, columns = np.nonzero(changed(bare, with_door))
    at_28 = 28 / scale / PIXELS_PER_MM
    assert np.ptp(rows) * at_28 == pytest.approx(35, abs=3)
    assert np.ptp(columns) * at_28 == pytest.approx(20, abs=3)


def courses(wall):
    """The heights of the level lines that run the whole length of a wall."""
    lines = (
        place.apply(piece).bounds
        for shape, place in wall.leaves()
        for piece in pieces(shape.geometry)
        if isinstance(piece, shapely.LineString)
    )
    return {
        round(top, 2)
        for left, top, right, bottom in lines
        if top == bottom and right - left > wall.bounds.width - 1 and top > -90
    }


@pytest.mark.parametrize("walls", ["brick", "stone", "concrete", "siding", "metal"])
def test_courses_line_up_round_corners(walls):
    faces = faces_of({"walls": walls}, width=5.3, depth=3.7, storeys=2, roof="gable")
    front, *others = (courses(faces["wall", side]) for side in SIDES)
    assert front
    assert others == [front] * 3


@pytest.mark.parametrize("name", [name for name in FEATURES if name != "blank"])
def test_a_feature_keeps_to_the_room_that_it_claims(name):
    feature = FEATURES[name]
    slot = Slot(feature.width, feature.height, pigment("ash"), pigment("red"))
    bounds = drawn(name, slot).bounds
    shadow = 12
    assert bounds.width <= feature.width + shadow
    assert -bounds.top <= feature.height + shadow


@pytest.mark.parametrize(
    ("field", "choices", "face"),
    [
        ("walls", MATERIALS, FRONT),
        ("door", DOORS, FRONT),
        ("windows", WINDOWS, FRONT),
        ("clutter", [[name] for name in CLUTTER], FRONT),
        ("roofing", ROOFINGS, ("deck", "top")),
        ("wear", range(4), ("wall", "back")),
    ],
)
def test_every_choice_looks_different(field, choices, face):
    looks = [
        pixels(faces_of({**BARE, field: choice}, width=5, depth=3, scale=15)[face])
        for choice in choices
    ]
    assert not any(np.array_equal(a, b) for a, b in combinations(looks, 2))


@pytest.mark.parametrize(
    ("field", "face"),
    [("sign", FRONT), ("graffiti", ("wall", "right")), ("roof_sign", ("deck", "top"))],
)
@pytest.mark.parametrize("form", [HUT, {"width": 1.8, "depth": 1.7, "storey_height": 2.2}])
def test_words_print_even_on_a_crowded_building(field, face, form):
    def showing(words):
        facade = {field: [words] if field == "graffiti" else words, "wear": 0}
        return faces_of(facade, **form)[face]

    assert changed(showing("Привет"), showing("Καλημέρα")).sum() > 50


@pytest.mark.parametrize("colour", ["#17160f", "#c6261b", "white"])
@pytest.mark.parametrize("seed", ["hut", "barn", "shed"])
def test_spray_paint_stands_out_from_any_wall(colour, seed):
    facade = {**BARE, "walls": "render", "colour": colour}
    bare, daubed = (
        pixels(faces_of({**facade, "graffiti": words}, **HUT, seed=seed)["wall", "right"])
        for words in ([], ["HELP"])
    )
    assert (np.abs(bare.mean(axis=2) - daubed.mean(axis=2)) > 110).sum() > 1000


@pytest.mark.parametrize(("second", "runs"), [("H", True), ("O", False), (".", False)])
def test_paint_runs_only_where_it_changes_no_letter(second, runs):
    first, other = sorted(pieces(sprayed(f"O {second}", Box(0, 0, 40, 10))), key=lambda p: p.bounds)
    assert (other.bounds[3] - first.bounds[3] > 1.5) == runs


def test_boards_are_nailed_outside_the_blinds():
    slot = Slot(150, 212, pigment("white"), pigment("red"), "boarded")
    fills = [shape.fill for shape, _ in drawn("ribbon-window", slot).leaves()]
    assert fills.index(pen.STONE.lighter()) < fills.index(pen.WOOD)


@pytest.mark.parametrize("scale", [15, 28, 54])
def test_the_edge_of_a_lid_does_not_cut_through_the_sign(scale):
    form = {**HUT, "storey_height": 3.4, "lift_off": True, "scale": scale}
    plain, signed = (faces_of({**BARE, "sign": sign}, **form)[FRONT] for sign in (None, "OPEN"))
    rows = changed(plain, signed).any(axis=1)
    assert rows.any()
    assert not rows[round(LIP * PIXELS_PER_MM)]


def test_letters_that_no_font_has_are_blamed_on_their_line():
    where = Location("buildings/hut.yaml", 7)
    with pytest.raises(ContentError) as raised:
        faces_of({"sign": Text("OPEN 病院", where)}, **HUT)
    assert [problem.where for problem in raised.value.problems] == [where]


def test_a_fallback_font_supplies_the_letters_that_the_usual_one_lacks(tmp_path):
    theme = Theme(fallback_fonts=(write_font(tmp_path / "bars.ttf", {"山": 300, "川": 700}),))
    with pytest.raises(ContentError):
        faces_of({"sign": "山川"}, **HUT)
    one, other = (faces_of({"sign": sign}, **HUT, theme=theme) for sign in ("山川", "川山"))
    assert changed(one[FRONT], other[FRONT]).any()


def test_notices_carry_the_theme_s_emblem():
    office, anchor = (faces_of(**HUT, theme=Theme(emblem=name)) for name in ("office", "anchor"))
    assert any(changed(office["wall", side], anchor["wall", side]).any() for side in SIDES)


def test_a_first_aid_cross_is_never_red():
    slot = Slot(120, 210, pigment("white"), pigment("red"))
    red, green, _ = pixels(drawn("first-aid", slot).scaled(0.2)).T
    assert (green > red + 50).any()
    assert not (red > green + 20).any()


def test_no_line_is_too_thin_to_print_at_the_smallest_scale():
    widths = [
        shape.width * place.magnification
        for face in faces_of(**HUT, roof="hip", scale=15).values()
        for shape, place in face.leaves()
        if shape.stroke
    ]
    assert min(widths) == pytest.approx(HAIRLINE)


@pytest.mark.parametrize("seed", range(12))
def test_any_building_is_painted_to_its_edges(seed):
    pick = Random(seed).choice
    faces = faces_of(
        {"walls": pick([*MATERIALS]), "colour": "grey", "gable": pick([*FEATURES]), "wear": 3},
        width=pick([0.8, 2, 7]),
        depth=pick([0.8, 3, 5]),
        storeys=pick([1, 3]),
        storey_height=pick([1, 2.8]),
        roof=[*Roof][seed % 4],
        pitch=pick([5, 35, 75]),
        scale=15,
    )
    for face in faces.values():
        ground = next(place.apply(shape.geometry) for shape, place in face.leaves())
        assert ground.buffer(1e-6).covers(face.clip)


@pytest.mark.parametrize("building", TOWN, ids=lambda building: building.id)
def test_the_town_is_light_in_bytes(building):
    assert len(zlib.compress(printed(shipped(building)))) < 130_000


def cover(drawing, ink=Ink.COLOUR):
    return 1 - pixels(drawing, ink).mean() / 255


@pytest.mark.parametrize("walls", MATERIALS)
def test_walls_are_light_on_ink(walls):
    wall = faces_of({"walls": walls}, **HUT)["wall", "back"]
    colour, low, mono = (cover(wall, ink) for ink in Ink)
    assert colour < 0.45
    assert max(low, mono) < 0.26


@pytest.mark.parametrize("colour", ["white", "#111111"])
def test_each_step_of_wear_changes_more_of_a_wall_and_its_roof(colour):
    facade = {
        **BARE,
        "walls": "siding",
        "roofing": "sheet",
        "colour": colour,
        "roof_colour": colour,
    }
    clean, *worn = (
        faces_of({**facade, "wear": wear}, **HUT, roof="gable", theme=Theme(neutral=True))
        for wear in range(3)
    )
    for face in (FRONT, ("roof", "front")):
        a_little, more = (np.abs(pixels(each[face]) - pixels(clean[face])).mean() for each in worn)
        assert 1 < a_little < more


def test_grime_rises_from_the_ground():
    wall = faces_of({**BARE, "walls": "concrete", "wear": 2}, **HUT, theme=Theme(neutral=True))
    rows = pixels(wall[FRONT]).mean(axis=(1, 2))
    foot, middle = (rows[-round(mm * PIXELS_PER_MM)] for mm in (5, 25))
    assert foot < middle - 25


@pytest.mark.parametrize("walls", MATERIALS)
def test_no_dirt_or_texture_is_a_long_black_line(walls):
    wall = faces_of({**BARE, "walls": walls, "wear": 2}, **HUT, theme=Theme(neutral=True))[FRONT]
    black = pixels(wall).max(axis=2) < 45
    for lines in (black, black.T):
        assert not sliding_window_view(lines, 25 * PIXELS_PER_MM, axis=1).all(axis=2).any()


def test_a_cut_line_shows_against_a_black_wall():
    wall = faces_of({**BARE, "colour": "#000000"}, **HUT)[FRONT]
    assert np.median(pixels(wall)) > 60


@pytest.mark.parametrize(
    "form",
    [{**HUT, "storeys": 2}, {**HUT, "lift_off": True}, {"shape": "van"}],
    ids=["ruin", "lid", "van"],
)
def test_a_neutral_theme_has_no_blood_notices_or_slogans(form):
    def outbreak(theme):
        faces = faces_of({"wear": 3}, **form, theme=theme).values()
        fills = {shape.fill for face in faces for shape, _ in face.leaves()}
        return fills & {pen.BLOOD, Role.DANGER, Role.PAPER}

    assert outbreak(Theme())
    assert not outbreak(Theme(neutral=True))


@pytest.mark.parametrize(
    ("facade", "is_modern"),
    [
        ({}, True),
        ({"walls": "timber-frame", "period": "modern"}, True),
        ({"walls": "timber-frame"}, False),
        ({"roofing": "thatch"}, False),
        ({"period": "old", "walls": "brick", "roofing": "tiles"}, False),
    ],
)
def test_only_a_modern_building_has_drainpipes_and_skylights(facade, is_modern):
    faces = faces_of({"walls": "brick", "wear": 0, **facade}, width=7, depth=5, roof="gable")
    for face, metal in ((FRONT, pen.STEEL.darker(0.3)), (("roof", "front"), pen.STEEL.lighter())):
        assert any(shape.fill == metal for shape, _ in faces[face].leaves()) == is_modern
