import pytest

from printkit.games.left416.checks.survivors import count_sentences
from printkit.problems import Severity
from tests.games.left416.packs import MEG, scenario, write_pack
from tests.packs import content_of, line_of, problems_of

WARNINGS = {"concept", "goal", "far-range", "small-table"}


def meg(**fields):
    return {"survivors": {**MEG, **fields}}


def weapon(slot, **fields):
    return {"weapons": {"name": "Thing", "slot": slot, **fields}}


def special(*effects, **fields):
    listed = [{"effect": effect} for effect in effects]
    return {"infected": {"name": "Thing", "cost": 1, "effects": listed, **fields}}


def achievement(text="Do it.", **fields):
    return {"achievements": {"name": "Thing", "text": text, **fields}}


def outing(*fights, **fields):
    return {"scenarios": scenario(*fights, **fields)}


def piece(kind, **fields):
    return {kind: {"name": "Thing", **fields}}


def house(rules):
    return {"settings": f"house_rules:\n  {rules}\n"}


GATE = piece("clock", rounds=3, then="way-opens")
BLAST = {"effect": "blast", "kills": "d6"}
UNTIL_BLAST = {"effect": "distract", "ability": 1, "until": "blast"}
CROWD = [{"name": f"N{n}", "links": [f"N{m}" for m in range(n)]} for n in range(8)]
MEDALS = [{"name": f"Medal {n}", "text": "Do it."} for n in range(476)]

# A pack with one fault, then the problem's code, its line, and words from its message.
FAULTS = [
    (meg(fa=6, nfa=6), "points", "fa: 6", "add up to 12; a Survivor has 11 points. Try 6 and 5."),
    (meg(concept="The Teacher"), "concept", "concept", "too short"),
    (meg(concept="Tall sad woman who taught year four"), "concept", "concept", "too long"),
    (meg(goal="Run. Hide! Why not?"), "goal", "goal", "3 sentences"),
    (meg(main_weapon="Flamethrower"), "starting-kit", "main_weapon", "Uzi or Shotgun"),
    (meg(main_weapon="Shotgn"), "unknown-reference", "main_weapon", "mean `Shotgun`"),
    (meg(main_weapon="Bat"), "unknown-reference", "main_weapon", "from `Uzi`, `Shotgun`."),
    (meg(gear=["Molotov"]), "starting-kit", "gear", "`extras`"),
    (meg(gear=["Uzi"]), "slot", "Uzi", "second main weapon"),
    (meg(gear=["Fixed Weapon"]), "slot", "Fixed Weapon", "cannot be carried"),
    (meg(gear=["Pain Pils"]), "unknown-reference", "Pain Pils", "mean `Pain Pills`"),
    (house("kit: [Pistol, Big Pistol]"), "slot", "kit", "same slot as `Pistol`"),
    (house("kit: [Pain Pills, pain pills]"), "slot", "kit", "holds one item"),
    (house("main_weapons: [Uzi, Shotgun, Pistol]"), "slot", "main_weapons", "only main"),
    (house("points: 17"), "house-rules", "points", "from 6 to 16"),
    (house("highest_score: 11"), "house-rules", "highest_score", "above `die`"),
    (house("horde: {ceiling: 4}"), "house-rules", "horde", "ceiling is 4"),
    (house("health: [Hurt, Dead]"), "house-rules", "health", "must leave 2"),
    (house("ladder: [0, 1, d6, d10, 2d6, 2d10, d4]"), "house-rules", "ladder", "weakest first"),
    (weapon("main", close="d12"), "dice", "close", "Try 2d6"),
    (weapon("main"), "ranges", "name", "any range"),
    (weapon("hand", close=1, near=0), "ranges", "near", "Close only"),
    (weapon("fixed", close="d10", near="d10", far="d6"), "ranges", "far", "all three d10"),
    (weapon("main", far="d10"), "far-range", "far", "at most d6"),
    (weapon("grenade", close=1, effects=[BLAST]), "ranges", "close", "in place of ranges"),
    (weapon("grenade"), "effects", "name", "needs `effects`"),
    (weapon("hand", close=1, effects=[BLAST]), "effects", "effects", "Only a grenade"),
    (weapon("grenade", effects=[BLAST, dict(BLAST)]), "effects", "effects", "once"),
    (weapon("grenade", effects=[UNTIL_BLAST]), "effects", "effects", "never comes"),
    (weapon("hand", close="d10", improves="Whatever"), "improvement", "improves", "`close: d6`"),
    (weapon("pistol", close="d6", near="d6", improves="Pistol"), "improvement", "imp", "one range"),
    (
        weapon("pistol", close=1, near=1, far=0, improves="Pistol"),
        "improvement",
        "imp",
        "1 / 1 / -",
    ),
    (weapon("main", close="d6", near=1, improves="Pistol"), "improvement", "imp", "slot: pistol"),
    (weapon("hand", close=1, improves="Thing"), "improvement", "improves", "new name"),
    (weapon("hand", close=1, improves="Spoon"), "unknown-reference", "improves", "Spoon"),
    ({"first_aid": {"name": "Tea"}}, "first-aid", "name", "exactly one"),
    ({"first_aid": {"name": "Tea", "heals_to": 4}}, "first-aid", "heals_to", "3 or fewer"),
    ({"first_aid": {"name": "Uzi", "heals": 1}}, "duplicate", "name", "also a weapon"),
    (special("maul"), "effects", "effect: maul", "Add a `pin`"),
    (special("stun", "stun"), "effects", "effect: stun", "twice"),
    (special("strike", rolls="never"), "effects", "effect: strike", "needs a die"),
    (special("pin", targets="range"), "effects", "effect: pin", "one Survivor"),
    (special("stun", kills=9, hard_kills=5), "hard-mode", "hard_kills", "never easier"),
    (achievement("Kill 7 Boomers.", count=5), "tally", "count", "asks for 7"),
    (achievement(at_once=True), "tally", "at_once", "`count`"),
    (achievement(event="use", subject="Tank"), "unknown-reference", "subject", "Tank"),
    (achievement("Kill {{ cuont }}."), "placeholder", "text", "cuont"),
    ({"achievements": MEDALS}, "limit", "name: Medal 475", "may have 500"),
    (outing(missions=2), "mission-count", "missions", "Add 1"),
    (outing(missions=7), "mission-count", "missions", "Remove 2"),
    (outing(buildings=["hosptal"]), "unknown-reference", "hosptal", "ospital"),
    (outing({"specials": ["Tnak"]}), "unknown-reference", "Tnak", "mean `Tank`"),
    (outing({"fixed_weapon": "Cannon"}), "unknown-reference", "fixed", "from `Fixed Weapon`."),
    (outing({"fixed_weapon": "Uzi"}), "slot", "fixed_weapon", "not `fixed`"),
    (outing({"tokens": 9}, {"tokens": 4}), "token-budget", "tokens: 9", "table of 4 has 12"),
    (outing({"tokens": 3, "requires": ["Tank"]}), "token-budget", "tokens", "needs 4"),
    (outing({"tokens": 3, "share": 2}), "token-budget", "tokens", "not both"),
    (outing({"requires": ["Tank", "tank"]}), "small-table", "requires", "Play with 6 or more"),
    (outing(piece("clock", rounds=3, then="rescue-leaves")), "set-piece", "then", "last Fight"),
    (outing(piece("hazard", range="far", hits=0)), "set-piece", "hits", "does nothing"),
    (outing(piece("machine", tokens=0)), "set-piece", "tokens", "does nothing"),
    (outing(GATE | piece("waves", rounds=[2, 4])), "set-piece", "rounds", "due in round 4"),
    (outing(GATE | piece("hazard", range="far", from_round=4)), "set-piece", "from", "round 3"),
    (outing(GATE | piece("task", passes=1)), "set-piece", "task", "Remove one"),
    (outing({"requires": ["Witch", "Witch"]}), "allotment", "requires", "another Fight"),
    (outing(temptations=[{"lure": "Go.", "tokens": 3}]), "token-budget", "tokens", "Use 2"),
    (outing(temptations=[{"lure": "Go.", "finds": "Pie"}]), "unknown-reference", "finds", "Pie"),
    (outing(web=[{"name": "Pub"}, {"name": "pub"}]), "duplicate", "name: pub", "Rename"),
    (outing(web=[{"name": "Pub", "links": ["Inn"]}]), "unknown-reference", "Inn", "`Pub`"),
    (outing(web=[{"name": "Pub", "links": ["pub"]}]), "web", "pub", "two different"),
    (outing(web=CROWD), "limit", "web", "28 links"),
    ({"settings": "scenario: moon"}, "unknown-reference", "scenario", "moon"),
    ({"settings": "survivors: [Zoe]"}, "unknown-reference", "survivors", "mean `Zoey`"),
    ({"settings": "omit: {scenarios: all}"}, "no-scenario", "omit", "needs a scenario"),
    ({"settings": "omit: {rules: [caption-drag]}"}, "missing-passage", "omit", "caption-drag"),
]


@pytest.mark.parametrize(("pack", "code", "line", "words"), FAULTS, ids=[f[3] for f in FAULTS])
def test_one_fault_gives_one_located_problem(tmp_path, pack, code, line, words):
    (problem,) = problems_of(write_pack(tmp_path, **pack))
    assert problem.code == code
    assert words in problem.message
    assert line_of(tmp_path, problem).startswith(line)
    assert (problem.severity is Severity.WARNING) == (code in WARNINGS)


def test_both_scores_out_of_range(tmp_path):
    problems = problems_of(write_pack(tmp_path, **meg(fa=9, nfa=2)))
    assert [(p.code, line_of(tmp_path, p)) for p in problems] == [
        ("score", "fa: 9"),
        ("score", "nfa: 2"),
    ]
    assert all(problem.message.endswith("Try 8 and 3.") for problem in problems)


def test_a_broken_field_hides_no_other_fault(tmp_path):
    pack = {
        **meg(fa="lots", main_weapon="Pistol"),
        **weapon("hand", close="d7", near="banana"),
        **outing({"share": "half", "specials": ["Ghost"]}, missions=2),
    }
    lines = {line_of(tmp_path, problem) for problem in problems_of(write_pack(tmp_path, **pack))}
    assert lines == {
        "fa: lots",
        "main_weapon: Pistol",
        "close: d7",
        "near: banana",
        "share: half",
        "Ghost",
        "missions:",
    }


def test_a_reference_to_a_broken_item_is_not_a_second_fault(tmp_path):
    pack = {**weapon("grenade", effects="boom"), **achievement(subject="Thing")}
    (problem,) = problems_of(write_pack(tmp_path, **pack))
    assert "weapons" in problem.where.file


def test_allotments_depend_on_the_table(tmp_path):
    write_pack(tmp_path, **outing({"requires": ["Tank"]}))
    assert problems_of(tmp_path, players=3) == []
    assert [problem.code for problem in problems_of(tmp_path, players=2)] == ["small-table"]
    (fight,) = content_of(tmp_path, players=2).missions()[0].fights
    assert [special.name for special in fight.only_heard] == ["Tank"]


def test_only_the_chosen_scenario_warns_of_a_small_table():
    assert problems_of("left-416-dead", players=2) == []
    (problem,) = problems_of("left-416-dead", players=2, scenario="farm")
    assert "`Colin` needs a Tank" in problem.message


def test_a_task_must_be_possible_before_the_rescue_leaves(tmp_path):
    finale = piece("clock", rounds=2, then="rescue-leaves") | piece("task", passes=5)
    write_pack(tmp_path, "house_rules: {fewest_missions: 1}", **outing(finale, missions=1))
    assert problems_of(tmp_path, players=3) == []
    (problem,) = problems_of(tmp_path, players=2)
    assert (line_of(tmp_path, problem), "only 4 goes" in problem.message) == ("passes: 5", True)


def test_a_task_must_be_able_to_win_before_the_rescue_leaves(tmp_path):
    finale = piece("clock", rounds=2, then="rescue-leaves") | piece("task", hold_until=3)
    write_pack(tmp_path, "house_rules: {fewest_missions: 1}", **outing(finale, missions=1))
    (problem,) = problems_of(tmp_path)
    assert line_of(tmp_path, problem) == "hold_until: 3"


def test_house_rules_make_content_legal(tmp_path):
    settings = """
        omit: {survivors: all}
        house_rules: {points: 12, main_weapons: [Flamethrower], fewest_missions: 1}
    """
    pack = {**meg(fa=6, nfa=6, main_weapon="flamethrower"), **outing(missions=1)}
    assert problems_of(write_pack(tmp_path, settings, **pack)) == []


@pytest.mark.parametrize(
    ("rule", "named"),
    [
        ("points: 12", "Louis, Zoey, Bill and 5 more."),
        ("highest_score: 7", "Francis, Marisol."),
        ("lowest_score: 4", "Francis, Marisol."),
        ("main_weapons: [Shotgun]", "Louis, Zoey, Bill and 1 more."),
    ],
)
def test_a_house_rule_that_inherited_survivors_break_gets_one_warning(tmp_path, rule, named):
    (problem,) = problems_of(write_pack(tmp_path, **house(rule)))
    assert (problem.severity, line_of(tmp_path, problem)) == ("warning", rule)
    assert named in problem.message
    assert content_of(tmp_path).survivors["louis"].fa == 5


def test_a_house_rule_binds_the_packs_own_survivors(tmp_path):
    problems = problems_of(write_pack(tmp_path, **house("points: 12"), **meg()))
    assert [problem.code for problem in problems] == ["inherited", "points"]


def test_a_house_rule_spares_the_survivors_of_any_pack_beneath_it(tmp_path):
    group, own = tmp_path / "group", tmp_path / "own"
    for folder in (group, own):
        folder.mkdir()
        write_pack(folder, **house("points: 12"), **meg(name=folder.name, fa=5))
    (own / "pack.yaml").write_text("extends: ../group\nhouse_rules: {points: 11}", "utf-8")
    found = [(problem.code, problem.where.file) for problem in problems_of(own)]
    assert found == [("inherited", "pack.yaml"), ("points", "survivors/own.yaml")]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Find her", 1),
        ("Find Dr. Anand at St. Orrin's... Or not.", 1),
        ("Get 2.5 kg of it, e.g. from J. Smith.", 1),
        ('Shout "Stop!" Then run.', 2),
        ("Why?! So do I. Я найду её.", 3),
    ],
)
def test_counting_sentences(text, sentences):
    assert count_sentences(text) == sentences
