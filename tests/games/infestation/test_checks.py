"""Each faulty file marks the line that must be blamed with `# here`."""

import pytest

from tests.games.infestation.packs import own_pack
from tests.packs import problems_of
from tests.pages import run


def table(*scores, roll="d6", rows="", more=""):
    lines = "".join(f"  - score: {score}\n    result: Thing\n" for score in scores)
    return f"name: Finds\nroll: {roll}\n{more}rows:{rows}\n{lines}"


def chart(width, length):
    section = f"      - name: Hall\n        width: {width}\n        length: {length}\n"
    return f"name: Depot\nfloors:\n  - sections:\n{section}"


def role(step):
    return f"name: Medic\nkit:\n  - {step} # here\n"


HALL = "sections: [{name: Hall, width: 2, length: 2}]"
HUNT = "name: Hunt\nsituation: Bad.\ngoal: Live.\n"
WARDS = "{tile: Wards, column: 1, row: 1}"
FIVE = "{gear: [Axe, Club, Knife, Crowbar, Lasgun]}"
FAULTS = [
    ("tables", table("1-2", "5-6", rows=" # here"), "No row covers 3–4"),
    ("tables", table("2-11", roll="2d6", rows=" # here"), "No row covers 12"),
    ("tables", table("1-4", "4-6 # here"), "earlier row has 4 too"),
    ("tables", table("1-12 # here", roll="2d6"), "Nobody can roll 1"),
    ("tables", table("6-1 # here"), "Try `1-6`"),
    ("tables", table("low # here"), "is not a number"),
    ("tables", table("1-6", "7+ # here"), "Nobody can roll 7"),
    ("tables", table("1-8", roll="d8 # here", more="die: true\n"), "six faces"),
    ("tables", table("1-8", roll="d8 # here", more="id: junction\n"), "as a d6"),
    ("charts", chart("6 # here", 4.5), "27 square inches"),
    ("charts", chart(2, "12 # here"), "Divide it into 2"),
    ("charts", f"name: Depot\nfloors:\n  - {HALL} # here\n  - {HALL}", "Nothing leads"),
    ("charts", f"name: Depot\nbasements: 2 # here\nfloors:\n  - {HALL}", "more than its floors"),
    ("roles", role("{gear: Lasgum}"), "Lasgun"),
    ("roles", role("{table: Hand weapn}"), "Hand weapon"),
    ("roles", role("{gear: Axe, chance: 120%}"), "is not a chance"),
    ("roles", role("{gear: Axe, otherwise: true}"), "missed the step before"),
    ("roles", role("{chance: 10%}"), "gives nothing"),
    ("roles", f"name: Mule\nkit: [{FIVE}, {FIVE}, {FIVE}] # here", "15 pieces"),
    ("characters", "name: Abel\nrole: Civillian # here", "Civilian"),
    ("characters", "name: Abel\nrole: Civilian\nkit: [Ax] # here", "Axe"),
    ("tiles", "name: Lane\nsetting: street\nlayout: t\nfurnish: [ward] # here", "does not suit"),
    ("scenarios", f"{HUNT}map:\n  - {WARDS}\n  - {WARDS} # here", "earlier tile lies here"),
    ("scenarios", HUNT + "map: [{tile: Wardz, column: 1, row: 1}] # here", "Wards"),
    ("scenarios", HUNT + "briefing: {Forces: Everyone.} # here", "with its map"),
    ("pack", "house_rules:\n  encounters:\n    quiet: 11-13 # here", "cannot roll all"),
    ("pack", "house_rules:\n  encounters:\n    roll: d100 # here", "charts up to"),
    ("pack", "omit: {tables: [Door]} # here", "need the table `door`"),
    ("pack", "omit: {scenarios: all} # here", "needs a scenario"),
    ("pack", "hard_mode: true # here", "no Hard Mode"),
]


@pytest.mark.parametrize(("kind", "text", "words"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_reported_once_at_its_line(tmp_path, kind, text, words):
    own_pack(tmp_path, **{"settings" if kind == "pack" else kind: text})
    (problem,) = problems_of(tmp_path)
    assert words in problem.message
    lines = (tmp_path / problem.where.file).read_text("utf-8").splitlines()
    assert lines[problem.where.line - 1].endswith("# here")


def test_the_largest_sections_and_a_whole_table_are_legal(tmp_path):
    assert not problems_of(own_pack(tmp_path, charts=chart(5, 5), tables=table("1 to 3", 4, "5+")))
    assert not problems_of(own_pack(tmp_path, charts=chart(6, 4)))


def test_house_rules_change_the_largest_section(tmp_path):
    own_pack(tmp_path, "house_rules: {sections: {area: 36}}", charts=chart(6, 6))
    assert not problems_of(tmp_path)


def test_a_kit_table_gives_only_gear(tmp_path):
    own_pack(tmp_path, tables=table("1-6", more="id: hand-weapon\n"))
    (problem,) = problems_of(tmp_path)
    assert "among the gear" in problem.message


def test_hard_mode_is_a_wrong_call():
    result = run("check", "infestation", "--hard-mode")
    assert (result.exit_code, "no Hard Mode" in result.output) == (2, True)
