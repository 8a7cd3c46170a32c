import pytest

from tests.games.the_fight.packs import faults, own_pack
from tests.packs import content_of
from tests.pages import run

WHO = "name: Ada\nconcept: Clerk\nweapon: pistol\n"
THREAT = "name: Moth\ntell: Wings.\ntoughness: 2\n"
PERK = "name: Tonic\ncost: 10\ntext: Bracing.\n"
HALL = "name: Depot\nareas:\n  - {name: Hall, first: B2, last: D4}\n"
DOOR = "doorways: [[A2, B2]]\n"


@pytest.mark.parametrize(
    ("folder", "text", "line", "code", "said"),
    [
        ("characters", f"{WHO}brawn: 4", 4, "brawn-too-high", "Try 3"),
        ("characters", f"{WHO}brawn: 1\nskills:\n  Shoot: 4", 6, "skill-too-high", "Try 3"),
        ("characters", f"{WHO}brawn: 1\nskills:\n  Shot: 1", 6, "unknown-skill", "Shoot"),
        ("characters", f"{WHO}brawn: 1\nskills: {{Rig: 1, rig: 2}}", 5, "repeated-skill", "twice"),
        ("characters", f"{WHO}brawn: 1\nperks: [Jugernog]", 5, "unknown-reference", "Juggernog"),
        (
            "characters",
            f"{WHO}brawn: 1\nperks: [Juggernog, juggernog]",
            5,
            "repeated-perk",
            "stack",
        ),
        (
            "characters",
            f"{WHO}brawn: 1\nperks: [Juggernog]\nthreshold: 4",
            6,
            "wrong-threshold",
            "3 + Brawn 1 + Juggernog 2, which is 6",
        ),
        ("weapons", "name: Bat\ndamage: 2\nskill: Swing", 3, "unknown-skill", "Swing"),
        ("threats", f"{THREAT}rating: 3\nkind: Best", 5, "unknown-kind", "Beast"),
        ("threats", f"{THREAT}rating: 7\nkind: beast\nband: Tricky", 6, "wrong-band", "7 is Hard"),
        ("threats", f"{THREAT}rating: 7\nkind: beast\nband: Hrad", 6, "unknown-band", "Hard"),
        (
            "threats",
            f"{THREAT}rating: 7\nkind: beast\nfigure: hound\nlook: {{size: large}}",
            7,
            "unused-look",
            "monster",
        ),
        ("perks", f"{PERK}threshold: 5", 4, "threshold-too-high", "13"),
        ("perks", f"{PERK}bleed_out: 3", 4, "clock-too-long", "7 exchanges"),
        ("maps", HALL, 3, "no-doorway", "no way in"),
        ("maps", f"{HALL}doorways: [[B2, B3]]", 4, "doorway-without-wall", "B2 from B3"),
        ("maps", f"{HALL}doorways: [[A1, B2]]", 4, "doorway-without-wall", "share a side"),
        (
            "maps",
            f"{HALL}  - {{name: Shed, first: D4, last: E5}}\ndoorways: [[A2, B2], [E5, F5]]",
            4,
            "areas-overlap",
            "Shed overlaps Hall",
        ),
        (
            "maps",
            f"{HALL}{DOOR}pins:\n  - {{name: Fuel, square: C3}}\n  - {{name: Oil, square: c3}}",
            7,
            "square-taken",
            "Move Oil",
        ),
    ],
)
def test_a_faulty_item_is_reported_at_its_line(tmp_path, folder, text, line, code, said):
    (fault,) = faults(tmp_path, {f"{folder}/own.yaml": text})
    assert (fault.where.line, fault.code) == (line, code)
    assert fault.where.file.endswith(f"{folder}/own.yaml")
    assert said in fault.message


def bands(tricky="lowest: 4, highest: 6, target: 9", first=1, hard="lowest: 7, target: 11"):
    return (
        "house_rules:\n  bands:\n"
        f"    - {{name: Routine, lowest: {first}, highest: 3, target: 7}}\n"
        f"    - {{name: Tricky, {tricky}}}\n"
        f"    - {{name: Hard, {hard}}}\n"
    )


@pytest.mark.parametrize(
    ("manifest", "line", "code"),
    [
        (bands(first=2), 5, "band-gap"),
        (bands("lowest: 5, highest: 6, target: 9"), 6, "band-gap"),
        (bands("lowest: 3, highest: 6, target: 9"), 6, "band-overlap"),
        (bands("lowest: 4, target: 9"), 6, "band-overlap"),
        (bands("lowest: 4, highest: 6, target: 7"), 6, "band-order"),
        (bands("lowest: 4, highest: 2, target: 9", hard="lowest: 3, target: 11"), 6, "band-order"),
        (bands(hard="lowest: 7, highest: 9, target: 11"), 7, "band-gap"),
        (bands(hard="lowest: 7, target: 16"), 7, "band-out-of-reach"),
        ("house_rules:\n  medic: {band: Easy}\n", 4, "unknown-band"),
        ("house_rules:\n  rescued_with: 4\n", 3, "rescue-too-high"),
        ("house_rules:\n  threshold: 10\n", 3, "threshold-too-high"),
        ("house_rules:\n  threshold: 8\n", 3, "threshold-too-high"),
        ("house_rules:\n  bleed_out: 6\n", 3, "clock-too-long"),
        ("omit: {threats: all}\n", 3, "no-threats"),
        ("hard_mode: true\n", 3, "no-such-option"),
    ],
)
def test_a_faulty_house_rule_is_reported_in_the_users_own_file(tmp_path, manifest, line, code):
    found = faults(tmp_path, manifest=manifest)
    assert {(fault.where.line, fault.code, fault.where.bundled) for fault in found} == {
        (line, code, False)
    }


def test_sound_house_rules_and_stated_values_pass(tmp_path):
    files = {
        "characters/ada.yaml": f"{WHO}brawn: 1\nperks: [juggernog]\nthreshold: 6",
        "threats/moth.yaml": f"{THREAT}rating: 7\nkind: beast\nband: hard",
    }
    assert faults(tmp_path, files, bands()) == []


def test_a_square_off_the_map_is_refused(tmp_path):
    (fault,) = faults(tmp_path, {"maps/m.yaml": f"{HALL}{DOOR}pins: [{{name: X, square: P1}}]"})
    assert "A1 to N9" in fault.message


def test_a_broken_field_does_not_hide_the_other_faults(tmp_path):
    found = faults(tmp_path, {"characters/a.yaml": f"{WHO}brawn: lots\nperks: [Tonic]"})
    assert [fault.where.line for fault in found] == [4, 5]


def test_a_perk_text_follows_the_house_rules(tmp_path):
    content = content_of(own_pack(tmp_path, manifest="house_rules: {bleed_out: 4}\n"))
    assert "5 segments" in content.perks["quick-revive"].text


def test_survivors_chooses_the_crew():
    assert [who.id for who in content_of("the-fight", survivors=("Pip", "teo", "pip")).crew] == [
        "pip",
        "teo",
    ]


def test_hard_mode_is_refused(tmp_path):
    result = run("build", "the-fight", "--out", tmp_path, "--hard-mode")
    assert result.exit_code == 2
    assert "Leave out --hard-mode" in " ".join(result.output.split())


RAID = """\
name: Raid
map: Pump House
goal: Live.
crew: [E4]
after: {text: More., brings: [{threat: Shambler, squares: [A1]}]}
notches: [{text: a}, {text: b}, {text: c}, {text: d}, {text: e}, {text: f}]
"""


def test_a_packs_own_scenario_is_played_unless_another_is_named(tmp_path):
    pack = own_pack(tmp_path, {"scenarios/raid.yaml": RAID})
    assert content_of(pack).tonight.id == "raid"
    assert content_of(pack, scenario="hold-the-door").tonight.id == "hold-the-door"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Pump House", "Barn", "unknown-reference"),
        ("Shambler", "Moth", "unknown-reference"),
        ("{text: a}, ", "", "notch-count"),
    ],
)
def test_a_scenario_must_suit_its_pack(tmp_path, old, new, code):
    found = faults(tmp_path, {"scenarios/raid.yaml": RAID.replace(old, new)})
    assert [each.code for each in found] == [code]


@pytest.mark.parametrize("omitted", ["threats: [Hound]", "maps: all"])
def test_the_bundled_scenario_goes_with_what_it_needs(tmp_path, omitted):
    assert content_of(own_pack(tmp_path, manifest=f"omit: {{{omitted}}}\n")).tonight is None


@pytest.mark.parametrize(
    ("files", "manifest", "place"),
    [
        ({}, "omit:\n  threats: [Hound]\n", "pack.yaml:4"),
        ({}, "omit:\n  maps: all\n", "pack.yaml:4"),
        ({"maps/own.yaml": HALL.replace("Depot", "Pump House") + DOOR}, "", "maps/own.yaml:1"),
        ({}, f"house_rules:\n  pace: 2\n  wheel: [{'{name: A, text: B},' * 4}]\n", "pack.yaml:5"),
        ({}, "omit:\n  maps: all\n  scenarios: [hold-the-door]\n", None),
    ],
)
def test_whatever_costs_a_pack_the_bundled_scenario_is_warned_of(tmp_path, files, manifest, place):
    found = [(str(each.where), each.code) for each in faults(tmp_path, files, manifest)]
    assert found == ([(place, "scenario-left-out")] if place else [])


def test_the_doorway_is_never_taught_with_a_threat_that_breaks_it(tmp_path):
    swarm = f"{THREAT}rating: 1\nkind: beast\nminiatures: 30\nbreaks_doorway: true"
    assert content_of(own_pack(tmp_path, {"threats/moth.yaml": swarm})).commonest.id == "shambler"
