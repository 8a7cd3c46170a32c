"""A scenario of few words still fills its pages, with pictures that are true to it."""

import pytest
from PIL import Image

from printkit.art.buildings.vehicles.scenes import vehicle_picture
from printkit.art.papercraft import AREA
from printkit.games.left416.sheets.figures import landmark_of
from printkit.theme import Theme
from tests.games.left416.packs import content_of, write_pack
from tests.games.left416.sheets.test_backdrops import differ
from tests.pages import build, only

TICKET = {"name": "Ferry", "when": "At once.", "style": "ticket", "text": "Admit one."}
LONG_NAME = "Down the long and winding road, past the gasworks and the market, to the quay"
MISSIONS = [
    {
        "name": name,
        "goal": "Go on.",
        "safe_house": "A hut.",
        "fights": [{"name": "Ambush", "setting": "farm"}, {"name": "Siege", "setting": setting}],
    }
    for name, setting in (("Lane", "farm"), ("Yard", "forest"), (LONG_NAME, "farm"))
]
STORY = {
    "name": "Own",
    "rescue": "By ferry.",
    "truth": "It is late.",
    "buildings": ["safe-house"],
    "missions": [MISSIONS[0] | {"handouts": [TICKET]}, *MISSIONS[1:]],
}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("short")
    write_pack(folder, scenarios=[STORY])
    (folder / "rules").mkdir()
    (folder / "rules/own.md").write_text("## Tea\nWhoever makes it may roll again.\n")
    return folder


@pytest.fixture(scope="module")
def printed(pack):
    kinds = "mission:own", "route-map:own", "backdrop:own", "handout:own", "house-rules"
    return build(pack / "output", pack, *only(*kinds))


def share_in_use(page):
    """Of its height, on its left. Writing lines do not count."""
    picture = page.render(scale=0.5).to_pil().convert("L")
    left = picture.crop((20, 0, picture.width // 2, picture.height))
    bands = left.resize((1, 20), Image.Resampling.BOX).tobytes()
    return sum(band < 245 for band in bands) / len(bands)


@pytest.mark.parametrize(
    ("kind", "page", "least"),
    [("mission", 0, 0.7), ("mission", 1, 0.7), ("handout", 0, 0.7), ("house-rules", 0, 0.6)],
)
def test_no_page_has_an_empty_half(printed, kind, page, least):
    assert share_in_use(printed.part(kind).pdf[page]) >= least


def test_another_setting_fills_the_last_page_of_backdrops(printed):
    assert printed.text_of("backdrop").count("Mission 2") == 2


def test_the_route_map_gives_its_own_directions_once(printed):
    assert printed.text_of("route-map").count("Proceed on foot") == 1


def test_the_safe_house_is_not_the_place_of_rescue(pack):
    content = content_of(pack)
    assert landmark_of(content, content.scenarios["own"]) is None
    assert landmark_of(content, content.scenarios["hospital"]).id == "hospital"


def test_a_neutral_train_has_no_blood_on_it():
    bloody, clean = (vehicle_picture("train", "", Theme(neutral=it)) for it in (False, True))
    assert differ(*(each.picture.fitted(AREA) for each in (bloody, clean)))
