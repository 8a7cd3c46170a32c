"""Buildings in the finished PDF."""

import re
from collections import Counter
from itertools import combinations

import pytest

from printkit.art.buildings.facades.building import Painter
from printkit.art.buildings.vehicles.designs import usual_picture
from printkit.art.drawing import Layer, Shape
from printkit.options import Options
from printkit.plan.pieces.buildings import (
    building_front,
    building_picture,
    building_sheets,
    stand_up_for,
)
from printkit.plan.sheets import PageSettings, Stock
from printkit.theme import Theme
from tests.art.buildings.folder import fold_up
from tests.art.buildings.shipped import TOWN
from tests.packs import ROOT, write_pack
from tests.pages import build, run

pytestmark = pytest.mark.usefixtures("plain_theme")

LONG_NAME = "Η μεγάλη παλιά εκκλησία of Saint Swithin-without-the-Walls & <its> Parish Rooms"
MANUAL = (ROOT / "docs" / "buildings.md").read_text(encoding="utf-8")
PROMISED_PAGES = {id_: int(n) for id_, n in re.findall(r"`([\w-]+)` \|.*×.*\| ([1-4]) \|", MANUAL)}
FILES = {
    "buildings/chapel.yaml": "name: Chapel\nwidth: 5\ndepth: 8\nroof: gable\npitch: 50\n"
    "overhang: 0\nextras: []\n",
    "buildings/long.yaml": f"name: {LONG_NAME}\nid: long\nshape: crate\n",
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = write_pack(tmp_path_factory.mktemp("pack"), FILES)
    only = "building:chapel,long,skip"
    return build(tmp_path_factory.mktemp("out"), folder, "--only", only, "--paper", "letter")


@pytest.mark.parametrize("building", TOWN, ids=lambda building: building.id)
def test_painted_model_folds_from_as_many_pages_as_the_manual_says(building):
    [sheet] = building_sheets([building], "B")
    pages = sheet.compose(PageSettings(Options(), Theme(), "Town"))
    assert sheet.stock is Stock.CARD
    if building.id in PROMISED_PAGES:
        assert len(pages) == PROMISED_PAGES[building.id]
    else:
        assert len(pages) <= (2 if usual_picture(building.shape) else 1)
    assert fold_up([page.cutting for page in pages])


def test_small_props_share_a_page(printed):
    assert [page["ids"] for page in printed.manifest] == [["chapel"], ["chapel"], ["long", "skip"]]


def test_the_steps_are_on_the_first_page(printed):
    assert "Score, then cut" in printed.texts[0]
    assert "sheet 2 of 3" in printed.texts[1]


def test_a_page_explains_only_its_own_marks(printed):
    chapel, _, props = printed.texts
    (example,) = re.findall(r"“(\d+ to [A-Z])” meets", chapel)
    assert chapel.count(example) > 1
    assert "meets edge" not in props
    assert "valley" not in chapel + props


def test_each_number_between_pieces_is_printed_on_both(printed):
    pieces = " ".join(re.sub("“.*?”", "", text) for text in printed.texts[:2])
    counts = Counter(re.findall(r"(\d+) to [A-Z]", pieces))
    assert len(counts) >= 2
    assert set(counts.values()) == {2}


def test_a_long_name_is_whole_over_its_steps_and_short_beside_its_piece(printed):
    assert "Η ΜΕΓΑΛΗ ΠΑΛΙΑ ΕΚΚΛΗΣΙΑ OF SAINT" in printed.texts[2]
    assert "WALLS & <ITS> PARISH ROOMS" in printed.texts[2]
    assert "Η μεγάλη παλ…Parish Rooms" in printed.texts[2]


def test_a_letter_that_no_font_has_is_blamed_on_its_line(tmp_path):
    write_pack(tmp_path, {"buildings/box.yaml": "id: box\nshape: crate\nname: 木箱\n"})
    result = run("build", tmp_path, "--only", "building:box", "--out", tmp_path / "output")
    assert result.exit_code == 1
    assert "box.yaml:3" in result.output


def test_many_props_are_spread_over_sheets_whose_names_fit_a_footer():
    crates = [TOWN["crate"].model_copy(update={"id": f"crate-{n}"}) for n in range(30)]
    sheets = building_sheets(crates, "B")
    assert [id_ for sheet in sheets for id_ in sheet.ids] == [crate.id for crate in crates]
    assert 1 < len(sheets) < 6
    assert all(len(sheet.name) < 75 for sheet in sheets)


def test_the_quick_table_gets_its_rescue_as_a_stand_up():
    boat = stand_up_for(TOWN["trawler"])
    assert (boat.shape, boat.facade.picture, boat.facade.sign) == (
        "stand-up",
        "trawler",
        "PATIENCE",
    )
    quick, full = (building_sheets([each], "B")[0] for each in (boat, TOWN["trawler"]))
    assert len(quick.compose(PageSettings(Options(), Theme(), "Town"))) == 1
    assert quick.minutes < full.minutes / 3
    assert stand_up_for(TOWN["van"]) is TOWN["van"]


def test_the_first_scenarios_models_share_seven_pages_with_room_to_cut():
    models = [TOWN[name] for name in ("safe-house", "shop", "hospital", "helicopter")]
    [sheet] = building_sheets(models, "B")
    pages = sheet.compose(PageSettings(Options(), Theme(), "Town"))
    assert len(pages) <= 7
    assert sum("hospital" in page.ids for page in pages) == 3
    assert sum(len(page.ids) for page in pages) <= 10
    cuts = [
        [place.apply(it.geometry) for it, place in page.cutting.leaves() if is_cut(it)]
        for page in pages
    ]
    assert min(a.distance(b) for on_page in cuts for a, b in combinations(on_page, 2)) > 3


def is_cut(leaf):
    return isinstance(leaf, Shape) and leaf.layer is Layer.CUT


def test_a_face_is_painted_once_for_all_the_pictures_of_its_building(monkeypatch):
    painted, paint = [], Painter.face
    monkeypatch.setattr(
        Painter, "face", lambda self, face: painted.append(face) or paint(self, face)
    )
    shop = TOWN["shop"].model_copy(update={"name": "Painted once"})
    building_picture(shop, Theme())
    building_front(shop, Theme(), 11)
    fronts = [face for face in painted if (face.role, face.side) == ("wall", "front")]
    assert len(fronts) == 1
