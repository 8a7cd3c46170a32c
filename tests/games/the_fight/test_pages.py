import json

import pytest

from printkit.art.drawing import Shape
from printkit.art.geometry import line
from printkit.draw.draw_sheet import draw_sheet
from printkit.games.the_fight.models.maps import cell_of
from printkit.games.the_fight.rulebook import rulebook
from printkit.games.the_fight.sheets.art.floor_plan import square, walls
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from tests.games.filler import words
from tests.games.the_fight.packs import own_pack
from tests.packs import content_of
from tests.pages import build, ink_cover, only, page_text, row_text


def page_of(printed, kind, id_=None):
    entries = (each for each in printed.manifest if each["kind"] == kind)
    return next(each["page"] - 1 for each in entries if id_ is None or id_ in each["ids"])


def text_of(printed, kind, id_=None):
    return page_text(printed.pdf[page_of(printed, kind, id_)])


@pytest.fixture(scope="module")
def usual(bundled):
    return bundled("the-fight")


def test_the_threshold_is_worked_out_on_the_sheet_and_the_card(usual):
    sheet, card = text_of(usual, "character-sheet", "brannock"), text_of(usual, "card", "odile")
    assert "BASE 3 + BRAWN 3 + PERKS 2 = THRESHOLD 8" in sheet
    assert "8 7 6 5 4 3 2 1 DOWN" in sheet
    assert "3 + Brawn 1" in card


def test_a_threat_card_has_the_tell_the_band_and_the_odds(usual):
    card = text_of(usual, "threat", "armour")
    assert "Heavy boots, in step" in card
    assert "HARD 11*" in card
    page = usual.pdf[page_of(usual, "threat", "armour")]
    assert "To hit 8% 17% 28% 42%" in row_text(page, "To hit")
    assert "No ammo 0% 3% 8% 17%" in row_text(page, "No ammo")


@pytest.mark.parametrize(
    ("id_", "boxes"), [("shambler", 12 * 3), ("the-foreman", 20), ("armour", 2 * 8)]
)
def test_a_threat_card_has_damage_boxes_for_every_figure(id_, boxes):
    job = prepare("the-fight", {"only": (f"threat:{id_}",)}, Problems())
    (page,) = job.sheets[0].compose(job.settings)
    shapes = (leaf for leaf, _ in page.cutting.items[0].leaves() if isinstance(leaf, Shape))
    assert sum(each.sharp and each.geometry.area == pytest.approx(16) for each in shapes) == boxes


def test_the_scenario_says_what_every_notch_brings_on_one_page(usual):
    page = text_of(usual, "scenario")
    assert "2 × Hound at I1, J1" in page
    assert "AFTER THAT" in page
    assert "One or two meet no hounds." in page


def test_the_carry_over_table_is_computed_and_marks_house_values(usual):
    poster = text_of(usual, "poster", "hitting")
    assert "Rifle 4 2 4 1 +1 2 +2 1 2 0 +4 1" in poster
    assert "Shotgun 6* 3 6 2 4" in poster


def test_ink_stays_within_its_limits(usual):
    assert ink_cover(usual.pdf[page_of(usual, "character-sheet")]) < 0.12
    to_read = usual.part("character-sheet", "card", "poster", "threat", "scenario")
    assert max(map(ink_cover, to_read.pdf)) < 0.2


def test_walls_stand_between_areas_and_open_at_doorways():
    floor = content_of("the-fight").maps["pump-house"]

    def blocked(*squares):
        return walls(floor).intersects(line(*(square(cell_of(each)).centre for each in squares)))

    assert not any(blocked(*doorway) for doorway in floor.doorways)
    assert blocked("D5", "E5")
    assert blocked("L4", "L5")
    assert not blocked("F4", "G4")


def test_the_reading_edition_has_the_tables_and_a_packs_own_rules(tmp_path):
    pack = own_pack(tmp_path, {"rules/own.md": "## No running\nWalk."})
    articles = {
        each.title: each for chapter in rulebook(content_of(pack)) for each in chapter.articles
    }
    assert ("Desperate", "10+", "13*") in articles["Bands"].table.rows
    assert articles["No running"].text == "Walk."
    assert "Sign-off" not in articles


def extreme_pack(folder):
    """The most of everything, with the longest words."""
    skills = ["Medicine", "Hold Fast", "Shoot", "Strike", "Move", "Rig", "Housekeeping", "Ξιφασκία"]
    names = ["Routine", "Tricky", "Hard", "Overwhelming", "Unmanageable"]
    bands = [
        {"name": name, "lowest": 3 * n + 1, "highest": 3 * n + 3, "target": 7 + 2 * n}
        for n, name in enumerate(names)
    ]
    del bands[-1]["highest"]
    kinds = ["Shambler", "Sprinter", "Beast", "Armour", "Set-piece", "Abominations"]
    rules = {
        "bands": bands,
        "contact": [{"kind": kind, "wounds": 5} for kind in kinds],
        "skills": skills,
        "highest_skill": 5,
        "highest_brawn": 6,
        "doorway": 3,
        "ammunition": 10,
        "wheel": [{"name": "Overwhelming", "text": words(80)}] * 8,
    }
    name = words(40)
    perks = [
        {"name": name, "cost": 9999, "text": words(240), "threshold": 1, "bleed_out": 2},
        {"name": words(40, "Другое имя "), "cost": 0, "text": words(240)},
    ]
    character = {"id": "own", "name": name, "concept": words(60), "brawn": 6, "weapon": words(24)}
    character |= {"quote": words(140), "about": words(320), "skills": dict.fromkeys(skills, 5)}
    character["perks"] = [*(perk["name"] for perk in perks), "Juggernog", "Quick Revive"]
    threat = {"id": "own", "name": name, "kind": kinds[-1], "rating": 30, "toughness": 30}
    threat |= {"tell": words(200), "habit": words(160), "breaks_doorway": True, "miniatures": 30}
    items = {
        "characters": character,
        "threats": threat,
        "perks": perks,
        "weapons": [
            {"name": words(24), "damage": 8, "skill": "Housekeeping", "about": words(60)},
            *({"name": f"Stick {n}", "damage": n, "skill": "Strike"} for n in (1, 7)),
        ],
        "maps": {
            "id": "own",
            "name": name,
            "areas": [{"name": words(14), "first": "g9", "last": "A1"}],
            "doorways": [["G5", "H5"]],
            "pins": [{"name": words(14), "square": "H1"}],
        },
        "rules": {"name": "No running", "text": "Whoever runs drops their weapon."},
    }
    files = {
        f"{kind}/own.yaml": json.dumps(item, ensure_ascii=False) for kind, item in items.items()
    }
    return own_pack(folder, files, f"house_rules: {json.dumps(rules, ensure_ascii=False)}\n")


def test_the_largest_legal_pack_prints_on_the_shorter_paper(tmp_path):
    sheets = only("character-sheet:own", "card:own", "threat:own", "map:own", "gear")
    sheets += only("poster", "wheel", "clock", "ammunition", "house-rules")
    printed = build(tmp_path / "out", extreme_pack(tmp_path / "pack"), "--paper", "letter", *sheets)
    assert "THRESHOLD 12" in text_of(printed, "character-sheet")
    assert "6 exchanges" in printed.text
    assert "Whoever runs drops their weapon." in text_of(printed, "house-rules")


def test_what_a_page_cannot_hold_goes_on_to_another_even_in_larger_type(tmp_path):
    threat = {"kind": "Beast", "rating": 1, "tell": "Shh.", "breaks_doorway": True}
    threats = [{**threat, "name": f"Thing {n}", "toughness": n} for n in range(7, 13)]
    perks = [{"name": f"Knack {n}", "cost": 1, "text": words(240)} for n in range(9)]
    files = {
        "threats/own.yaml": json.dumps(threats),
        "perks/own.yaml": json.dumps(perks),
        "templates/theme.css": "body { font-size: 10pt }",
    }
    sheets = only("character-sheet:odile", "poster")
    printed = build(
        tmp_path / "out", own_pack(tmp_path / "pack", files), "--paper", "letter", *sheets
    )
    assert all(f"KNACK {n}" in printed.text_of("character-sheet") for n in range(9))
    posters = printed.text_of("poster")
    assert all(f"THING {n}" in posters and f"TOUGHNESS {n}" in posters for n in range(7, 13))
    assert "TOUGHNESS 20" not in posters  # which no hit drops


def test_more_perks_bring_a_line_on_the_card_and_a_second_page_of_clocks(tmp_path):
    perks = [{"name": f"Knack {n}", "cost": 1, "text": "Hm.", "bleed_out": 1} for n in range(2)]
    pack = own_pack(tmp_path / "pack", {"perks/own.yaml": json.dumps(perks)})
    printed = build(tmp_path / "out", pack, *only("clock"))
    assert len(printed.texts) == 2
    assert all(f"{length} exchanges" in printed.text for length in (3, 4, 5, 6))
    job = prepare(str(pack), {"only": ("card:odile",)}, Problems())
    [page] = draw_sheet(job.sheets[0], job.settings).pages
    assert any("Other" in blank.name for blank in page.blanks)


def test_the_smallest_legal_pack_prints(tmp_path):
    files = {
        "characters/a.yaml": "{name: Al, concept: Cook, brawn: 0, weapon: Pan}",
        "weapons/a.yaml": "{name: Pan, damage: 1, skill: Strike, fires: false}",
        "threats/a.yaml": "{name: It, kind: Beast, rating: 1, toughness: 1, tell: Shh.}",
    }
    omit = "omit: {characters: all, weapons: all, threats: all, perks: all, maps: all}\n"
    sheets = only("character-sheet", "poster:line", "gear", "map")
    pack = own_pack(tmp_path / "pack", files, omit)
    printed = build(tmp_path / "out", pack, "--players", 3, *sheets)
    owners = [each["ids"] for each in printed.manifest if each["kind"] == "character-sheet"]
    assert owners == [["al"], ["blank"], ["blank"]]
    assert "BLANK GRID" in text_of(printed, "map")
