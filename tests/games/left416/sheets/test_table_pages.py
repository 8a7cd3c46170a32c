"""The range map, tokens and gear cards in the finished PDF."""

import pytest

from printkit.art.drawing import group
from printkit.art.papercraft import AREA
from printkit.games.left416.sheets.table.tokens import TOKEN_SHEET
from printkit.options import Options
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.sheets import PageSettings
from printkit.theme import Theme
from tests.games.left416.packs import bundled
from tests.games.left416.sheets.handouts import places
from tests.packs import write_pack
from tests.pages import build, ink_cover

ALL = "--only", "range-map:general", "--only", "tokens", "--only", "gear"
WORDY = "Wait until they are most uncomfortably close, " * 7
HOUSE = """
title: Friday group
extends: left-416-dead
house_rules: {tokens_per_survivor: 6, modifier: 2, horde: {ability: 4, ceiling: 12}}
"""
WEAPONS = f"""
- name: Большой противопехотный фугас номер семь
  id: mine
  slot: grenade
  about: {WORDY[:300]}
  effects:
    - {{effect: distract, ability: 2}}
    - {{effect: burn, range: near, hits: 2}}
    - {{effect: blast, delay: 2, kills: 3d10}}
- name: Grandmother's Remarkably Heavy Double-Barrelled Old Umbrella
  id: umbrella
  slot: hand
  close: d100
  about: {WORDY[:300]}
"""
SPITTER = """
name: Φτύστης των υπονόμων
id: spitter
cost: 1
effects: [{effect: spew, penalty: 3}]
"""


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return build(tmp_path_factory.mktemp("usual"), *ALL)


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    files = {"weapons/own.yaml": WEAPONS, "infected/spitter.yaml": SPITTER}
    pack = write_pack(tmp_path_factory.mktemp("pack"), files, HOUSE)
    options = "--players", 8, "--hard-mode", "--paper", "letter", "--ink", "low"
    return build(tmp_path_factory.mktemp("house"), pack, *ALL, *options)


def test_a_table_of_four_takes_four_sheets(usual):
    assert [page["kind"] for page in usual.manifest] == ["range-map", "tokens", "gear", "gear"]


def test_the_track_says_what_sets_ha(usual):
    text = usual.text_of("range-map")
    for step in ("0 Pipe Bomb", "3 Molotov", "5 Start", "6 1 attacker", "7 No attacker"):
        assert step in text


def test_the_map_follows_house_rules(house):
    text = house.text_of("range-map")
    assert "4 Start" in text
    assert "11 12" in text
    assert "48" in text
    assert "2 Большой" in text


def test_the_map_is_light_on_ink(usual, house):
    assert ink_cover(usual.pdf[0]) < 0.2
    assert ink_cover(house.pdf[0]) < 0.1


def test_markers_carry_their_reminders(usual):
    text = usual.text_of("tokens")
    assert text.count("TARGET") == 5
    assert text.count("COVERED IN BILE") == text.count("REROLL") == 4
    for reminder in ("HA is held at 3", "3d10", "takes 2 hits", "gets no go"):
        assert reminder in text
    assert "FRAGMENTATION" not in text  # it leaves nothing to remember


def test_markers_follow_the_pack(house):
    text = house.text_of("tokens")
    assert text.count("TARGET") == 6
    assert text.count("+2") == 8
    assert "−3 " * 8 in text  # In a file, a label's copies follow it.
    assert "HA 2" in text


def test_there_is_a_card_for_every_item_and_a_kit_for_every_player(usual):
    ids = {id_ for page in usual.part("gear").manifest for id_ in page["ids"]}
    assert len(ids) == 13 + 3 + 2 + len(["blank"])
    text = usual.text_of("gear")
    assert text.count("WHATEVER") == text.count("FIRST AID KIT") == 4
    assert text.count("PAIN PILLS") == 2  # found twice on the way to the hospital
    assert text.count("CHAINSAW") == 1
    assert "Close 2d6 Near d6 Far –" in text
    assert text.count("IMPROVED WEAPON") >= 3


def test_the_wordiest_cards_lose_nothing(house):
    text = house.text_of("gear")
    assert text.count(WORDY[:299].strip()) == 2
    assert "the round 2 rounds later" in text
    assert "back to Battered" in text


@pytest.mark.parametrize(("players", "sheets"), [(1, 1), (5, 1), (6, 2), (8, 2)])
def test_no_sheet_of_tokens_is_mostly_empty(players, sheets):
    options = Options(players=players)
    [sheet] = TOKEN_SHEET.plan(bundled(players=players), options, ())
    pages = sheet.compose(PageSettings(options, Theme(), "Tokens"))
    assert len(pages) == sheets
    assert pages[-1].cutting.bounds.height > AREA.height / 2


def test_the_rules_on_pieces_are_not_in_the_smallest_type(usual):
    wordiest = (1, "HA is held at 0", 8), (1, "As each round", 8), (3, "Pass NFA to heal", 7.5)
    for page, words, least in wordiest:
        assert min(place.size for place in places(usual.pdf[page], words)) > least - 0.01


def test_blanks_never_take_a_page_of_their_own(tmp_path):
    printed = build(tmp_path, "--only", "gear", "--players", 8)
    assert ["blank"] not in [page["ids"] for page in printed.manifest]


def test_one_card_can_be_printed_again(tmp_path):
    printed = build(tmp_path, "--only", "gear:chainsaw")
    assert [page["ids"] for page in printed.manifest] == [["chainsaw"]]
    assert "--only gear:chainsaw" in printed.text


def test_tiles_flow_on_and_a_new_size_starts_a_new_row():
    big, small = Tile(Grid(2, 2), group(), "big"), Tile(Grid(4, 4), group(), "small")
    pages = tile_pages([big, small, big, big], "Tiles", "")
    assert [page.ids for page in pages] == [("big", "small"), ("big",)]
