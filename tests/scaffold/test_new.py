import re
from pathlib import Path
from unittest.mock import ANY

import pytest

from printkit.art.chance import lot
from printkit.art.signs import EMBLEMS
from printkit.art.signs.badges import badges
from printkit.games.left416 import GAME
from printkit.pipeline.job import game_of
from printkit.problems import Problems
from printkit.read.chain import bundled_packs
from printkit.validate.opening import open_pack
from tests.packs import content_of, write_pack
from tests.pages import build, problems, run
from tests.scaffold.helpers import loaded, schema_errors, snapshot

AWKWARD_NAMES = [
    *("007", "No", "null", "~", "Søren", "Con"),
    *("<b>{{ 7*7 }}</b> & co", "../x", "/tmp/y", "..\\z", '[a]: b # "c"'),
]
# The keys of a Fight's set pieces that cannot be left blank
SET_PIECE = {"name": "Gate", "rounds": 2, "then": "all-are-hit", "range": "near"}
SET_PIECE |= {"passes": 2, "tokens": 1}
HOUSE_RULES = """\
extends: left-416-dead
omit: {survivors: all, scenarios: all}
house_rules:
  points: 14
  lowest_score: 6
  highest_score: 9
  concept_adjectives: 1
  goal_sentences: 1
  main_weapons: [Sniper Rifle]
  fewest_missions: 5
"""


def new(*arguments):
    result = run("new", *arguments)
    assert result.exit_code == 0, result.output
    return Path(re.search("Wrote (.+)", result.stdout)[1])


@pytest.mark.parametrize("base", bundled_packs())
def test_every_kind_of_every_game_is_legal_and_fits_its_schema(base, tmp_path):
    assert run("init", tmp_path, "--extends", base).exit_code == 0
    game = game_of(open_pack(base, Problems()))
    kinds = game.starters().kinds
    assert {starter.folder for starter in kinds} <= set(game.models)
    for starter in kinds:
        path = new(starter.noun, f"Own {starter.noun}", "--pack", tmp_path)
        assert path.parent == tmp_path / starter.folder
        assert schema_errors(path) == []
    for starter in (each for each in kinds if each.carried_by):
        new(starter.carried_by, "Porter", "--kit", f"Own {starter.noun}", "--pack", tmp_path)
    assert problems(tmp_path) == []


@pytest.mark.parametrize(("base", "noun"), [("infestation", "gear"), ("yonkers", "kit")])
def test_what_is_printed_only_when_carried_says_so(base, noun, tmp_path):
    pack = write_pack(tmp_path, manifest=f"extends: {base}")
    assert "name it in the `kit` of a" in run("new", noun, "Rake", "--pack", pack).stdout


def test_every_kind_is_on_the_sheets_that_it_names(pack):
    assert {starter.folder for starter in GAME.starters().kinds} == set(GAME.models)
    nouns = [starter.noun for starter in GAME.starters().kinds]
    said = "".join(run("new", noun, f"Zed {noun}").stdout for noun in nouns)
    text = build(pack / "output", *" ".join(re.findall(r"--only \S+", said)).split()).text
    assert [noun for noun in nouns if f"zed {noun}" not in text.lower()] == []


def test_a_name_survives_a_locale_that_cannot_spell_it(pack):
    undecoded = "Søren".encode().decode("ascii", "surrogateescape")
    assert loaded(new("survivor", undecoded))["name"] == "Søren"


def test_names_come_back_as_typed_and_cannot_steer_the_path(pack):
    before = snapshot(pack.parent)
    paths = [new("survivor", name) for name in AWKWARD_NAMES]
    assert [loaded(path)["name"] for path in paths] == AWKWARD_NAMES
    assert [one.name for one in content_of(pack).survivors][8:] == [
        loaded(path)["name"] for path in sorted(paths)
    ]
    assert all(re.fullmatch(r"(?!con\.)[a-z0-9-]+\.yaml", path.name) for path in paths)
    assert {path.parent for path in snapshot(pack.parent).keys() - before} == {pack / "survivors"}


def test_flags_fill_their_keys_and_one_score_settles_the_other(pack):
    flags = ["--nfa", "8", "--main-weapon", "shotgun", "--quote=Listen: run", "--hair", "Bob"]
    meg = loaded(new("survivor", "Meg", *flags, "--look-accessories", "scarf, watch"))
    assert (meg["fa"], meg["nfa"], meg["main_weapon"]) == (3, 8, "Shotgun")
    assert meg["quote"] == "Listen: run"
    assert meg["look"] == {"hair": "bob", "accessories": ["scarf", "watch"], "emblem": ANY}


@pytest.mark.parametrize(
    "arguments",
    [
        *(("weapon", "--slot", slot) for slot in ("hand", "Main", "fixed", "grenade")),
        ("weapon", "--slot", "fixed", "--near", "d10"),
        ("weapon", "--improves", "pistol"),
        ("first-aid", "--heals-to", "1", "--test-to-use", "yes"),
        ("achievement", "--text", "Say 12 kind things."),
        *(("building", "--shape", shape) for shape in ("car", "stand-up")),
        ("building", "--roof", "flat", "--walls", "brick", "--width", "7.5"),
    ],
)
def test_the_rest_of_an_item_suits_its_flags(pack, arguments):
    assert schema_errors(new(*arguments, "Thing")) == []
    assert problems(pack) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("survivor", "Meg", "--fa", "6", "--nfa", "6"), "Try 6 and 5"),
        (("survivor", "Meg", "--fa", "lots"), "whole number"),
        (("survivor", "Meg", "--hair", "bobb"), "Did you mean `bob`"),
        (("survivor", "Meg", "--main-weapon", "Chainsaw"), "not a starting main weapon"),
        (("survivor", "Meg", "--weapon", "Uzi"), "Did you mean `--main-weapon`"),
        (("survivor", "Mary", "Jane"), "Put quotes"),
        (("survivor", "S\udcf8ren"), "not UTF-8"),
        (("weapon", "Pistol", "--close", "d100"), "left-416-dead/weapons/weapons.yaml:"),
        (("survivor", "M" * 500), "the limit is 48"),
        (("survivor", " "), "name"),
        (("survivor",), "Give it a name"),
        (("survior", "Meg"), "Did you mean `survivor`"),
        (("weapon", "Gun", "--seed", "1"), "rolls nothing"),
        (("survivor", "Meg", "--pack", "nowhere"), "printkit init"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(pack, arguments, message):
    before = snapshot(pack.parent)
    result = run("new", *arguments)
    assert (result.exit_code, snapshot(pack.parent)) == (2, before)
    assert message in result.output


@pytest.mark.parametrize(
    "files",
    [
        {"survivors/meg.yaml": "not even: an item\n"},
        {"Survivors/cast.csv": "Name,FA\nMEG,4\n"},
    ],
)
def test_nothing_is_overwritten_or_repeated(tmp_path, files):
    before = snapshot(write_pack(tmp_path, files))
    result = run("new", "survivor", "Meg", "--pack", tmp_path)
    assert (result.exit_code, snapshot(tmp_path)) == (2, before)
    assert "never overwritten" in result.output


def test_a_linked_folder_is_not_written_through(pack, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (pack / "survivors").symlink_to(tmp_path / "elsewhere")
    assert run("new", "survivor", "Meg").exit_code != 0
    assert snapshot(tmp_path / "elsewhere") == {}


def test_rolls_obey_house_rules_even_in_a_pack_that_is_not_yet_whole(tmp_path):
    write_pack(tmp_path, manifest=HOUSE_RULES)
    rolled = [loaded(new("survivor", "--seed", seed, "--pack", tmp_path)) for seed in range(8)]
    new("scenario", "Outing", "--pack", tmp_path)
    assert problems(tmp_path) == []
    assert {(one["fa"], one["nfa"]) for one in rolled} == {(6, 8), (7, 7), (8, 6)}
    assert len({str(one["look"]) for one in rolled}) == len({one["name"] for one in rolled}) == 8


def test_one_seed_gives_one_file(tmp_path):
    first, again, other = (
        new("survivor", "Sam", "--seed", seed, "--pack", write_pack(tmp_path / folder)).read_bytes()
        for folder, seed in (("a", 7), ("b", 7), ("c", 8))
    )
    assert first == again != other


def test_an_inherited_name_gives_a_copy_that_changes_nothing(pack):
    before = content_of(pack)
    for kind, name in {
        "survivor": "zoey",
        "weapon": "Pipe Bomb",
        "infected": "Witch",
        "achievement": "Field Medic",
        "scenario": "Visiting Hours",
        "building": "Safe House",
        "rule": "test-roll",
    }.items():
        result = run("new", kind, name)
        assert "replaces the inherited" in result.stdout, result.output
    after = content_of(pack)
    for kind in ("survivors", "weapons", "specials", "achievements", "buildings"):
        assert list(getattr(after, kind)) == list(getattr(before, kind))
    assert list(after.scenarios) == list(before.scenarios)  # with Zoey's hooks
    assert list(after.passages) == list(before.passages)
    new("infected", "Tank", "--kills", "20")
    assert content_of(pack).specials["tank"].kills == 20


def test_every_waiting_key_can_be_switched_on(pack):
    nouns = [starter.noun for starter in GAME.starters().kinds if starter.noun != "building"]
    paths = [*(new(noun, f"Own {noun}") for noun in nouns), new("building", "Inn", "--storeys", 2)]
    for path in (*paths, pack / "pack.yaml"):
        text = re.sub(r"(?m)^( *)#(?=\w+:)", r"\1", path.read_text("utf-8"))
        for key, value in SET_PIECE.items():
            text = re.sub(rf"(?m)^( {{10}}{key}):( 0)?$", rf"\1: {value}", text)
        path.write_text(text, "utf-8")
        assert schema_errors(path) == []
    assert "hair" in loaded(paths[0])["look"]
    assert problems(pack) == []


def test_help_needs_no_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "survivor, weapon" in run("new", "--help").stdout
    assert "--main-weapon" in run("new", "survivor", "--help").stdout


@pytest.mark.parametrize("base", bundled_packs())
def test_a_new_character_changes_nobodys_emblem(base, tmp_path):
    write_pack(tmp_path, manifest=f"extends: {base}")
    game = game_of(open_pack(base, Problems()))
    kind = next(
        k for k in game.starters().kinds if k.folder in ("survivors", "characters", "humans")
    )

    def dealt():
        pack = open_pack(str(tmp_path), Problems())
        return badges(pack.items(kind.folder, game.models[kind.folder], Problems()))

    free = EMBLEMS.keys() - dealt().values()
    last = new(kind.noun, "Zed", "--pack", tmp_path)
    last.write_text(re.sub(r"(?m)^  emblem:.*", "", last.read_text("utf-8")), "utf-8")
    before = dealt()
    ids = (f"al-{number}" for number in range(1000))
    rival = next(id_ for id_ in ids if lot(id_, "emblem", free) == before["zed"])
    new(kind.noun, "Al", "--id", rival, "--pack", tmp_path)
    after = dealt()
    assert before.items() < after.items()
    assert after[rival] not in before.values()
