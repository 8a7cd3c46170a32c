from fractions import Fraction
from itertools import product

import pytest
import shapely

from printkit.games.yonkers import odds
from printkit.games.yonkers.content import COMPOUND, headcount
from printkit.games.yonkers.models.victory import Band
from printkit.games.yonkers.sheets.art.town_plan import TownPlan
from printkit.games.yonkers.victory import Grid, claims
from tests.games.yonkers.packs import bundled


@pytest.fixture
def table():
    return bundled().table


def test_eighteen_humans_start_and_a_crate_brings_kenny(table):
    assert headcount(table.starting) == (8, 10)
    assert table.everyone == (9, 10)
    assert table.found_in(table.humans["kenny"]) == 1


@pytest.mark.parametrize(
    ("name", "quality", "kit"),
    [
        (
            "price",
            "Hero",
            "assault-rifle heavy-pistol grenade grenade entrenching-tool flak-armour comlink",
        ),
        ("murphy", "Veteran", "machine-gun heavy-pistol entrenching-tool flak-armour comlink"),
        ("fuentes", "Average", "assault-rifle grenade entrenching-tool flak-armour comlink"),
        ("hans", "Average", "auto-shotgun grenade entrenching-tool flak-armour comlink"),
        ("suzy", "Green", "light-pistol baton primitive-armour comlink"),
        ("mills", "Green", "shotgun baton primitive-armour comlink"),
        ("kenny", "Average", "heavy-pistol entrenching-tool flak-armour"),
        ("sam", "Average", "shotgun heavy-pistol grenade primitive-armour"),
        ("alma", "Green", ""),
    ],
)
def test_forces(table, name, quality, kit):
    human = table.humans[name]
    assert human.quality == quality
    assert [each.id for each in table.carried(human).elements()] == kit.split()


@pytest.mark.parametrize(
    ("gun", "crates"),
    [
        ("assault-rifle", [2, 6]),
        ("light-pistol", [2, 7]),
        ("auto-shotgun", [2, 8]),
        ("machine-gun", [2]),
        ("grenade", []),
    ],
)
def test_crates_reload_their_own_guns(table, gun, crates):
    assert [loot.crate for loot in table.loot if loot.refills(table.kit[gun])] == crates


def test_headshots_and_stoppages(table):
    rules = table.rules
    assert [odds.at_least(rules.headshot.needs - bonus, rules) * 6 for bonus in range(7)] == [
        1,
        2,
        3,
        4,
        5,
        6,
        6,
    ]
    assert odds.at_least(rules.ammunition.single, rules) == Fraction(1, 6)
    assert odds.at_least(rules.ammunition.burst, rules) == Fraction(1, 3)


def test_grabs(table):
    grabbed = [str(odds.grabbed(n, table.rules)) for n in range(1, 5)]
    free = [str(odds.breaks_free(n, table.rules)) for n in range(1, 5)]
    assert grabbed == ["5/12", "181/216", "1261/1296", "2585/2592"]
    assert free == ["5/12", "5/54", "5/432", "1/1296"]


def test_the_victory_grid(table):
    grid = Grid.of(table.rules.victory, table.everyone)
    assert " ".join(map(str, grid.soldiers)) == "0–2 3 4–5 6 7–9"
    assert " ".join(map(str, grid.civilians)) == "0–4 5 6–7 8 9–10"
    ranks = ["".join(str(result.rank) for result in row) for row in grid.results]
    assert ranks == ["01223", "11223", "22223", "33333", "33344"]


def test_the_scenarios_own_bands_overlap_48_outcomes_and_miss_39(table):
    spans = [("7+", "8+"), ("0-6", "0-7"), ("0-5", "0-8"), ("0-3", "0-5"), ("0-2", "0-4")]
    bands = [Band(soldiers=s, civilians=c, result="draw") for s, c in spans]
    counts = [len(covering) for covering in claims(bands, table.everyone).values()]
    assert (len(counts), sum(n > 1 for n in counts), counts.count(0)) == (110, 48, 39)


@pytest.mark.parametrize(
    "board",
    [{}, {"width": 60, "length": 90, "clearance": 40, "pad": 30}, {"width": 180, "length": 240}],
)
def test_the_map_keeps_the_set_up_rules(table, board):
    rules = table.rules.model_copy(update={"board": table.rules.board.model_copy(update=board)})
    plan = TownPlan.of(rules, table.buildings[COMPOUND], 25)
    assert (len(set(plan.zombies)), len(set(plan.crates))) == (60, 20)
    assert (
        shapely.distance(shapely.points(plan.zombies), plan.compound.polygon).min()
        > rules.board.clearance
    )
    things = shapely.points([*plan.zombies, *plan.crates])
    assert not any(roof.contains(thing) for roof, thing in product(plan.roofs, things))
    for roof in plan.roofs:
        (x0, y0), (x1, y1) = roof.exterior.coords[:2]
        assert abs(x1 - x0) == pytest.approx(abs(y1 - y0))
