import json
import re
import shutil
from functools import partial

import pytest

from printkit.art.drawing import Label, Layer, Shape
from printkit.art.geometry import Box
from printkit.games.infestation.rulebook import rulebook
from printkit.games.infestation.sheets.charts import ways_in
from printkit.games.infestation.sheets.dice import cube
from printkit.games.infestation.terrain.plans import Layout
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from printkit.resources import CONTENT
from tests.games import filler
from tests.games.infestation.packs import bundled, own_pack
from tests.pages import build, ink_cover, only, page_text, run

READ = (
    "reference",
    "rulings",
    "profiles",
    "briefing",
    "table",
    "chart",
    "scenario",
    "card",
    "dice",
    "template",
)
words = partial(filler.words, stem="Ωμέγα Жуков wanders ")


def squeezed(text):
    return "".join(text.lower().split()).replace("\ufffe", "-")


@pytest.fixture(scope="module")
def printed(built_once):
    """From the build that is compared with the references."""
    return built_once("infestation", "infestation").part(*READ)


def test_every_passage_is_printed(printed):
    text = squeezed(printed.text)
    assert [each.id for each in bundled().passages if squeezed(each.text) not in text] == []


def test_there_are_fifteen_scenario_cards(printed):
    text = squeezed(printed.text_of("scenario"))
    assert sum(squeezed(each.goal) in text for each in bundled().scenarios) == 15


def test_cards_list_the_kit_that_was_rolled(printed):
    content = bundled()
    for text, entry in zip(printed.texts, printed.manifest, strict=True):
        people = (content.characters.get(id_) for id_ in entry["ids"] if entry["kind"] == "card")
        for character in filter(None, people):
            assert all(gear.name in text for gear in content.kit(character))


def test_house_values_are_marked(printed):
    house = sum(table.house for table in bundled().tables)
    assert printed.text_of("table").count("HOUSE") == house
    twists = sum(scenario.house_twist for scenario in bundled().scenarios)
    assert squeezed(printed.text_of("scenario")).count("housetwist") == twists == 8
    assert squeezed(printed.text_of("card")).count("arehousevalues") == len(bundled().characters)
    assert "(a house value)" in printed.text_of("reference")


def test_low_ink_is_sparing_on_the_inkiest_page_of_each_kind(printed, tmp_path):
    inkiest = (max(printed.part(kind).pdf, key=ink_cover) for kind in READ[:7])
    names = [re.search(r"--only (\S+)", page_text(page))[1] for page in inkiest]
    low = build(tmp_path, "infestation", "--ink", "low", *only(*names))
    assert max(map(ink_cover, low.pdf)) <= 0.1


def test_templates_and_ruler_are_true_size():
    job = prepare("infestation", {"only": ("template",)}, Problems())
    inches = set()
    for sheet in job.sheets:
        (page,) = sheet.compose(job.settings)
        for leaf, placing in page.cutting.leaves():
            if isinstance(leaf, Shape) and leaf.layer is Layer.CUT:
                box = Box(*placing.apply(leaf.geometry).bounds)
                inches.add(round(box.height / 25.4, 3))
    assert {5, 6, 9} <= inches


def test_a_die_is_a_closed_cube_printed_on_the_outside():
    faces = cube().faces
    centre = sum(face.corners.mean(axis=0) for face in faces) / 6
    assert all(face.normal @ (face.corners[0] - centre) > 0 for face in faces)
    assert all(faces[n].normal @ faces[5 - n].normal == pytest.approx(-1) for n in range(3))


def test_the_rulebook_has_the_numbers_that_only_diagrams_show():
    tables = {a.title: a.table for chapter in rulebook(bundled()) for a in chapter.articles}
    assert ("Vault door", 10) in tables["Hits to break"].rows
    assert ("Photovisor", '16"', "−3, with a light") in tables["Shooting in the dark"].rows


@pytest.fixture(scope="module")
def own_passages(tmp_path_factory):
    rules = f"## Luck\nReroll one die a game.\n## Saga {{#option-saga}}\n{'On and on. ' * 360}End."
    pack = own_pack(tmp_path_factory.mktemp("passages"), rules=rules)
    return build(pack / "output", pack, *only("table:chance")).text


def test_a_packs_own_passage_is_printed_whatever_its_id(own_passages):
    assert "Reroll one die a game." in own_passages


def test_the_fullest_and_emptiest_items_print(tmp_path):
    section = {"name": words(24), "width": 4.25, "length": 5.5, "door": "vault", "up": "ladder"}
    rows = [{"score": n + 1, "result": words(32), "text": words(110)} for n in range(12)]
    prose = {"situation": words(180), "goal": words(180), "twist": words(180)}
    place = {"tile": words(32), "zombies": 9, "mark": "key", "text": words(300)}
    laid = [{"column": n + 1, "row": n + 1, **place} for n in range(5)]
    person = {"concept": words(48), "quote": words(120), "about": words(240)}
    items = {
        "gear": [{"name": words(32), "use": "worn", "rule": words(30)}],
        "characters": [
            {"name": words(40), "role": "Arbites", "kit": [words(32)] * 10, **person},
            {"name": "Al", "role": "Civilian", "profile": {"ws": 7, "ld": 10}},
        ],
        "tables": [
            {"name": words(32), "roll": "d12", "rows": rows},
            {"name": words(31), "id": "own", "roll": "d6", "die": True, "rows": rows[:6]},
        ],
        "zombies": [{"name": words(32), "text": words(300)}],
        "scenarios": [
            {"name": words(32), **prose, "map": laid, "briefing": {words(32): words(600)}}
        ],
        "charts": [
            {"name": words(32), "about": words(300), "floors": [{"sections": [section] * 3}] * 5},
            {"name": "Pit", "basements": 1, "floors": [{"sections": [section]}]},
        ],
        "tiles": [{"name": words(32), "setting": "rooms", "layout": "room", "furnish": "flat"}],
    }
    settings = """
        paper: letter
        omit: {characters: all, scenarios: all, charts: all, tiles: all}
        house_rules: {doors: {hits: {vault: 12}}, sections: {models: 16}, encounters: {roll: 2d12}}
    """
    kinds = {kind: json.dumps(each, ensure_ascii=False) for kind, each in items.items()}
    pack = own_pack(
        tmp_path / "pack", settings, rules="## Luck {#house-luck}\nReroll one.", **kinds
    )
    changed = ("rulings", "profiles", "briefing", "table:chance", "chart", "scenario", "card")
    wanted = only(*changed, "reference:doors,encounters", "hex-tile")
    printed = build(tmp_path / "out", pack, *wanted)
    assert "Vault door 12" in printed.text_of("reference")
    assert "Reroll one." in printed.text_of("table")
    assert "6 7 2 3 3 1 3 1 10" in printed.text_of("card")


def test_a_quick_pack_has_all_that_the_first_game_needs_and_no_dice():
    job = prepare("infestation", {"quick": True}, Problems())
    tiles = [
        job.content.tiles[id_] for sheet in job.sheets if "tile" in sheet.kind for id_ in sheet.ids
    ]
    assert {tile.layout for tile in tiles} == set(Layout)
    assert {tile.name for tile in tiles} >= {laid.tile for laid in job.content.scenario.map}
    assert {"briefing", "profiles", "template"} <= {sheet.kind for sheet in job.sheets}
    assert "dice" not in {sheet.kind for sheet in job.sheets}


def test_the_miniatures_are_in_order():
    job = prepare("infestation", {"only": ("minis",)}, Problems())
    pages = job.sheets[0].compose(job.settings)
    assert [page.ids[0] for page in pages] == [bundled().cast[0].id, "zombies"]
    leaves = (leaf for page in pages for leaf, _ in page.cutting.leaves())
    numbers = [int(leaf.text) for leaf in leaves if isinstance(leaf, Label) and leaf.text.isdigit()]
    assert [*dict.fromkeys(numbers)] == [*range(1, 25)]


def test_a_passage_too_deep_for_a_column_runs_on(own_passages):
    assert "End." in own_passages


def test_a_copy_of_the_pack_prints_its_house_passages(tmp_path):
    pack = shutil.copytree(CONTENT / "infestation", tmp_path / "pack")
    (pack / "rules" / "own.md").write_text("## Luck {#house-luck}\nReroll a zebra.")
    assert "Reroll a zebra." in build(tmp_path / "out", pack, "--only", "table:chance").text


def test_a_long_table_and_a_large_building_run_on(tmp_path):
    rows = [{"score": n, "result": f"Find {n}.", "text": "A thing."} for n in range(1, 101)]
    room = {"width": 4, "length": 4, "up": "stairs"}
    floors = [
        {"sections": [{"name": f"Room {floor}-{n}.", **room} for n in range(2 + floor % 3)]}
        for floor in range(7)
    ]
    pack = own_pack(
        tmp_path / "pack",
        tables=json.dumps([{"name": "Loot", "roll": "d100", "rows": rows}]),
        charts=json.dumps([{"name": "Tower", "basements": 2, "floors": floors}]),
    )
    printed = build(tmp_path / "out", pack, *only("table:chance", "chart:tower"))
    names = [row["result"] for row in rows]
    names += [section["name"] for floor in floors for section in floor["sections"]]
    text = squeezed(printed.text)
    assert [name for name in names if text.count(squeezed(name)) != 1] == []
    assert [entry["kind"] for entry in printed.manifest].count("chart") == 2
    finds = [text.index(squeezed(row["result"])) for row in rows]
    assert finds == sorted(finds)


def test_the_sheets_to_read_survive_larger_type(tmp_path):
    pack = own_pack(tmp_path / "pack", "paper: letter")
    (pack / "templates").mkdir()
    (pack / "templates" / "theme.css").write_text("body { font-size: 10pt }")
    wanted = only("reference:doors,sewers,options", "table:kit", "chart:gauntlet-tower")
    assert len(build(tmp_path / "out", pack, *wanted).manifest) == 5


def test_each_door_of_a_chart_faces_the_way_in():
    lab = bundled().charts["hyntich-laboratory"]
    sides = [" ".join(way.side for way in ways_in(lab, storey)) for storey in (-1, 0, 1)]
    assert sides == ["right right above", "entrance left left", "right below"]


def test_a_pack_may_lack_the_first_games_tiles_the_turn_and_the_zombies(tmp_path):
    omit = "omit: {tiles: [Checkpoint], zombies: all, rules: [notice-turn, notice-profiles]}"
    pack = own_pack(tmp_path / "pack", omit)
    names = {sheet.name for sheet in prepare(str(pack), {}, Problems()).sheets}
    assert not {name for name in names if "briefing" in name or "turn" in name.split(":")}
    assert "Arbites" in build(tmp_path / "out", pack, "--only", "profiles").text


def test_the_bundled_theme_is_not_blamed_for_a_page_that_overflows(tmp_path):
    pack = own_pack(tmp_path, rules=f"## Move {{#turn-move}}\n{'On and on. ' * 200}")
    result = run("build", pack, "--only", "reference:turn", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "theme.css" not in result.output
