from collections import Counter
from fractions import Fraction

import pytest

from printkit.games.infestation.kit import describe_steps, roll_kit
from printkit.games.infestation.models.chances import chance_of
from printkit.games.infestation.terrain.plans import Form, Plan, outwards
from tests.games.infestation.packs import bundled, own_pack
from tests.packs import content_of


def kits(content):
    return {each.id: [gear.name for gear in content.kit(each)] for each in content.characters}


def test_a_new_area():
    encounters = bundled().rules.encounters
    assert (encounters.chance, encounters.mean) == (Fraction(5, 9), Fraction(35, 9))


def test_sections_doors_and_tripping():
    rules = bundled().rules
    assert (rules.sections.area, rules.sections.side, rules.sections.models) == (25, 6, 12)
    assert rules.doors.toughness == 6
    assert rules.doors.hits == {"light": 2, "stout": 4, "barricade": 4, "steel": 5, "vault": 10}
    assert (rules.sewers.trip, rules.sewers.lit_trip) == (2, 1)


@pytest.mark.parametrize(
    ("width", "length", "sections"), [(5, 5, 1), (6, 4, 1), (6, 6, 2), (2, 12, 2), (7, 1, 2)]
)
def test_how_many_sections_a_floor_makes(width, length, sections):
    assert bundled().rules.sections.needed_for(width, length) == sections


@pytest.mark.parametrize(
    ("name", "faces"),
    [
        ("corridor", "Straight Stairs Door Left Right T-junction"),
        ("door", "Open Open Locked Stuck Trapped Sealed"),
    ],
)
def test_faces_of_the_dice(name, faces):
    table = bundled().tables[name]
    assert [table.row_for(score).result for score in range(1, 7)] == faces.split()


def test_exact_odds_of_an_arbites_kit():
    content = bundled()
    odds = {
        step.gives: step.odds for step in describe_steps(content.roles["arbites"], content.tables)
    }
    percentages = {
        "Web pistol": "5",
        "Combat shotgun": "10",
        "Boltgun": "9",
        "Suppressor shield and Power maul": "8.1",
    }
    for name, percent in percentages.items():
        assert odds[name] == Fraction(percent) / 100
    pistols = content.tables["arbites-pistol"]
    sixths = {row.result: chance_of(row.score, pistols.roll) * 6 for row in pistols.rows}
    assert sixths == {"Laspistol": 1, "Bolt pistol": 5}


def test_rolled_kits_follow_those_odds():
    content, runs = bundled(), 6000
    rolled = [set(roll_kit(content.roles["arbites"], content.tables, str(n))) for n in range(runs)]
    seen = Counter(name for kit in rolled for name in kit)
    expected = {"Laspistol": 1 / 6, "Web pistol": 0.05, "Boltgun": 0.09, "Power maul": 0.081}
    for name, chance in expected.items():
        assert seen[name] / runs == pytest.approx(chance, abs=0.012)
    assert seen["Laspistol"] + seen["Bolt pistol"] == runs
    assert all(len(kit & {"Combat shotgun", "Boltgun", "Power maul"}) <= 1 for kit in rolled)


def test_only_the_games_own_tables_are_not_house_tables():
    own = {table.id for table in bundled().tables if not table.house}
    assert own == {"corridor", "door", "junction", "arbites-pistol", "police-long-arm"}


def test_a_pack_can_set_the_seed(tmp_path):
    reseeded = own_pack(tmp_path, "house_rules: {seed: Friday}")
    assert kits(content_of(reseeded)) == kits(content_of(reseeded)) != kits(bundled())


def test_a_newcomer_leaves_everyone_elses_kit_alone(tmp_path):
    own_pack(tmp_path, characters="{name: Abel, role: civilian, kit: [club, lasgun]}")
    assert kits(content_of(tmp_path)) == {**kits(bundled()), "abel": ["Lasgun", "Club"]}


def test_everyone_has_a_whole_profile_and_all_gear_a_rule():
    content = bundled()
    for who in content.characters:
        assert None not in who.profile.over(content.roles[who.role].profile).values()
    assert all(gear.rule for gear in content.gear)


def test_the_exits_of_the_first_games_map_meet():
    content, ways = bundled(), set()
    for laid in content.scenario.map:
        for bearing in Plan(Form.SQUARE, content.tiles[laid.tile].layout).bearings:
            x, y = map(round, outwards(bearing + laid.turn, 1))
            ways.add(((laid.column, laid.row), (laid.column + x, laid.row + y)))
    unmet = {end for start, end in ways if (end, start) not in ways}
    assert unmet == {(0, 2), (2, 3), (5, 1)}  # the three that the briefing numbers
