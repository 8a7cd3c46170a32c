"""Settings, range maps and the evacuation map in the finished PDF."""

import pytest

from printkit.art.geometry import Box
from printkit.art.settings import GROUNDS, SETTINGS, ground, land, tint, view
from printkit.games.left416.sheets import KINDS
from printkit.options import Options
from printkit.plan.selection import plan
from tests.games.left416.packs import bundled, content_of, write_pack
from tests.games.left416.sheets.handouts import places
from tests.games.left416.sheets.test_cover import cover
from tests.pages import build, ink_cover

LONG = "Wander widely whenever walkways wobble " * 9


def outing(id_, missions=3, rescue="On foot.", fight=(), **keys):
    fights = [{"name": "Secret fight", "scene": "Secret scene", **dict(fight)}]
    mission = {"goal": "Secret goal", "route": "Secret route", "safe_house": "Secret house"}
    each = [{"name": f"Leg {n}", "fights": fights, **mission, **keys} for n in range(missions)]
    return {"id": id_, "name": id_, "rescue": rescue, "missions": each}


def hazard(range_, name="Thin ice"):
    return {"hazard": {"name": name, "about": "Secret cracks", "range": range_, "penalty": 1}}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    pack = tmp_path_factory.mktemp("places")
    wordy = {"name": LONG[:80], "directions": LONG[:160], "shelter": LONG[:40]}
    scenarios = [
        outing("plain", fight=hazard("close")),
        outing("wordy", 5, LONG[:240], {"setting": "Harbor", **hazard("far")}, **wordy),
    ]
    write_pack(pack, scenarios=scenarios)
    only = "--only", "route-map:plain,wordy", "--only", "range-map:plain-1-1,wordy-5-1"
    return build(pack / "output", pack, *only, "--paper", "letter", "--ink", "low")


def test_no_map_has_a_word_that_is_for_the_gm(printed):
    assert len(printed.pdf) == 4
    assert "secret" not in printed.text.lower()


def test_the_evacuation_map_has_each_mission_and_safe_house_in_order(printed):
    stops = "YOU ARE HERE", "LEG 0", "SAFE HOUSE 1", "LEG 1", "SAFE HOUSE 2", "LEG 2", "On foot."
    heights = [places(printed.pdf[0], words)[0].y for words in stops]
    assert heights == sorted(heights)
    assert "SAFE HOUSE 3" not in printed.texts[0]
    assert printed.texts[1].count(LONG[:160].strip()) >= 5


def test_a_hazard_is_at_its_range_with_its_rules(printed):
    for page, beside in ((printed.pdf[2], "SHOOT"), (printed.pdf[3], "MOVE")):
        assert places(page, "THIN ICE")[0].y == pytest.approx(places(page, beside)[0].y, abs=8)
    assert "everyone at Far takes 1 hit" in printed.texts[3]
    assert "MISSION 5, FIGHT 1" in printed.texts[3]


def test_the_maps_keep_to_low_ink(printed):
    assert max(map(ink_cover, printed.pdf)) <= 0.1


@pytest.mark.parametrize(
    ("quick", "ids"), [(False, ["general", "hospital-2-3", "hospital-3-3"]), (True, ["general"])]
)
def test_a_full_pack_adds_the_maps_of_a_hazard_and_the_finale(quick, ids):
    sheets = plan(KINDS, bundled(), Options(quick=quick, only=("range-map",)))
    assert [sheet.ids[0] for sheet in sheets] == ids


def test_a_cover_shows_the_last_setting_and_the_rescue(tmp_path):
    def picture(setting, rescue):
        own = outing("own", rescue=rescue, fight={"setting": setting})
        page = cover(content_of(write_pack(tmp_path, scenarios=[own]), scenario="own"))
        return page.render(0.5, crop=(0, 450, 0, 0)).to_pil().tobytes()

    roof = picture("roof", "On foot.")
    assert roof != picture("maize", "On foot.")
    assert roof != picture("roof", "By helicopter.")
    assert roof == picture("roof", "By training hard.")


def test_every_setting_has_all_that_the_pages_ask_of_it():
    box = Box(0, 0, 124, 40)
    assert list(SETTINGS) == list(GROUNDS)
    for name in SETTINGS:
        assert land(name) in ("streets", "fields", "woods", "water")
        assert min(tint(name, part).luma for part in ("sky", "floor")) > 0.7
        assert all(
            len(list(each.leaves())) > 9 for each in (view(name, box), ground(name, box, box))
        )
