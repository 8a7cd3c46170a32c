"""Backdrops, the objects that set pieces name, and the picture of the table."""

from itertools import pairwise

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops

from printkit.art.colour import Palette
from printkit.art.drawing import Label, Layer, Shape, group
from printkit.art.geometry import Box
from printkit.art.scenes.backdrops import SIZE, SURROUNDS, Backdrop
from printkit.art.settings import OBJECTS, SETTINGS, Time, Weather
from printkit.art.writers.pdf import to_pdf
from printkit.games.left416.sheets import KINDS
from printkit.games.left416.sheets.gm import table_plan
from printkit.games.left416.sheets.gm.table_plan import TablePlan
from printkit.games.left416.sheets.table.objects import TableObject, objects_of
from printkit.options import Ink, Options
from printkit.plan.selection import plan
from printkit.plan.sheets import PageSettings
from printkit.theme import Theme
from tests.games.left416.packs import bundled, content_of, write_pack
from tests.games.left416.sheets.test_places import outing
from tests.packs import line_of, problems_of
from tests.pages import build, ink_cover

SHARE_OF_A_PAGE = 2 * SIZE.width * SIZE.height / (215.9 * 279.4)
PIECES = {
    "task": {"name": "Secret job", "range": "near", "object": "Fuse Box", "object_name": "Fuses"},
    "machine": {"name": "The can", "about": "Secret fuel", "object": "fuel-can"},
    "protect": {"name": "Secret patient", "object": "Ada"},
    "waves": {"name": "Secret wave", "rounds": [2], "object": "bus"},
    "hazard": {"name": "The idol", "range": "far", "object": "../idol.png"},
    "clock": {"name": "Secret clock", "rounds": 3, "then": "all-are-hit", "object": "crate"},
}


def page_of(drawing, ink=Ink.COLOUR):
    return pdfium.PdfDocument(to_pdf([drawing], Palette(ink)))[0]


def differ(one, other):
    one, other = (page_of(each).render(scale=0.5).to_pil() for each in (one, other))
    return bool(ImageChops.difference(one, other).getbbox())


def settings_for(**options):
    return PageSettings(Options(**options), Theme(), "Test")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backdrops")
    Image.new("RGB", (1600, 600), "teal").save(folder / "idol.png")
    story = outing("own") | {"people": [{"name": "Ada", "role": "Nurse"}], "buildings": ["crate"]}
    first, second, _ = story["missions"]
    first |= {"fights": [{"name": "Secret fight", **PIECES}], "buildings": ["barn"]}
    second["backdrop"] = "../idol.png"
    write_pack(folder, scenarios=[story])
    return folder


@pytest.fixture(scope="module")
def printed(pack):
    only = "--only", "backdrop:own", "--only", "mission:own"
    return build(pack / "output", pack, *only, "--paper", "letter")


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_setting_fills_a_backdrop_within_low_inks_limit(setting):
    scene = Backdrop(setting, Time.NIGHT, Weather.RAIN).drawn(sparing=True)
    assert scene.bounds == SIZE
    assert 0.02 < ink_cover(page_of(scene, Ink.LOW)) * SHARE_OF_A_PAGE <= 0.09


def test_every_surround_is_a_settings():
    assert set(SURROUNDS) == set(SETTINGS)


@pytest.mark.parametrize(
    "change",
    [{"time": Time.NIGHT}, {"weather": Weather.FOG}, {"weather": Weather.SNOW}, {"visit": 1}],
)
def test_time_weather_and_a_second_visit_change_the_scene(change):
    assert differ(Backdrop("farm").drawn(), Backdrop("farm", **change).drawn())
    assert not differ(Backdrop("farm", **change).drawn(), Backdrop("farm", **change).drawn())


def test_every_drawn_object_stands_in_its_box():
    box = Box(0, 0, 34, 27)
    for name, svg in OBJECTS.items():
        bounds = TableObject(None, name, svg, 1, False).drawn(box, Theme()).bounds
        assert bounds.bottom == pytest.approx(box.bottom), name
        assert 0.95 < bounds.scale_to_fit(box) < 1.05, name


def test_the_sheet_names_each_object_on_both_sides_and_has_no_secret(printed):
    words = " ".join(printed.texts[-2:])
    assert "secret" not in words.lower()
    assert [words.count(name) for name in ("Fuses", "The can", "Ada", "Bus", "The idol")] == [2] * 5
    assert "Crate" not in words  # It is printed in the round.
    assert all(f"Mission {number}" in words for number in (1, 2, 3))


def test_each_rule_says_where_its_object_stands(printed):
    for sentence in (
        "Stand “Fuses” at Near, in reach of only those there.",
        "Stand “The can” beside the map, in reach of all.",
        "Stand “Ada” beside the map.",
        "Stand “Bus” among the Infected.",
        "Stand “The idol” at Far.",
        "Stand “Crate” beside the map.",
    ):
        assert sentence in printed.text


def test_a_backdrop_has_two_folds_and_a_stand_up_one(plain_theme):
    (sheet,) = plan(KINDS, bundled(), Options(only=("backdrop",)))
    pages = sheet.compose(settings_for())
    leaves = [leaf for page in pages for leaf, _ in page.cutting.leaves()]
    layers = [leaf.layer for leaf in leaves if isinstance(leaf, Shape)]
    assert (len(pages), layers.count(Layer.CUT), layers.count(Layer.SCORE)) == (2, 3 + 7, 6 + 7)
    assert "The floodgate" in [leaf.text for leaf in leaves if isinstance(leaf, Label)]
    assert sheet.minutes > 0
    assert not sheet.gm_only


def test_every_bundled_set_piece_has_an_object():
    missions = (mission for scenario in bundled().scenarios for mission in scenario.missions)
    assert all(piece.object for it in missions for fight in it.fights for piece in fight.set_pieces)


def test_the_table_is_pictured_once_in_the_first_room_that_is_large_enough():
    content = bundled()
    mission = content.missions()[1]
    objects = objects_of(content, content.scenario, mission)
    table = TablePlan(content, content.scenario, mission, objects, settings_for())

    def takes(name, height):
        room = Box(0, 0, 57, height)
        drawing = table.offered(name, 40, lambda box: group(), room)
        assert not drawing.items or room.grown(0.3).polygon.contains(drawing.bounds.polygon)
        return bool(drawing.items)

    offers = ("story", 30), ("people", 70), ("people", 70), ("ledger", 70)
    assert [takes(*each) for each in offers] == [False, True, True, False]
    assert [takes("people", 30), takes("ledger", 70)] == [False, True]


@pytest.mark.parametrize("count", [1, 2, 5])
def test_the_models_beside_the_map_neither_touch_nor_leave_the_table(count):
    model = group(Shape(Box(-12, -17, 12, 0).polygon))
    boxes = [each.bounds for each in table_plan._stacked([model] * count, 0)]
    assert all(upper.bottom + 0.5 < lower.top for upper, lower in pairwise(boxes))
    assert table_plan._TABLE_TOP < boxes[0].top < boxes[-1].bottom < table_plan._HEIGHT


@pytest.mark.parametrize(
    ("piece", "keys", "line", "words"),
    [
        ({"object": "genrator"}, {}, "genrator", "Did you mean `generator`?"),
        ({"object": "lost.png"}, {}, "lost.png", "There is no file `lost.png`"),
        ({"object_name": "Thing"}, {}, "Thing", "needs an object"),
        ({}, {"buildings": ["castle"]}, "castle", "among the buildings"),
        ({}, {"weather": "hail"}, "hail", "rain"),
    ],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, piece, keys, line, words):
    story = outing("own", fight={"machine": {"name": "It", **piece}}, **keys)
    write_pack(tmp_path, scenarios=[story])
    problem, *_ = problems_of(tmp_path)
    assert words in problem.message
    assert line in line_of(tmp_path, problem)


def test_a_mission_takes_its_fights_commonest_setting_or_else_the_scenarios(tmp_path):
    story = outing("own")
    fights = [{"name": "A", "setting": each} for each in ("roof", "mall", "mall")]
    story["missions"][0]["fights"] = fights
    story["missions"][1]["setting"] = "forest"
    write_pack(tmp_path, scenarios=[story])
    scenario = content_of(tmp_path).scenarios["own"]
    assert list(map(scenario.setting_of, scenario.missions)) == ["mall", "forest", "town"]
    assert scenario.model_copy(update={"missions": scenario.missions[:2]}).last_setting == "forest"
