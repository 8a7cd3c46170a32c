import pytest

from printkit.problems import Severity
from tests.games.yonkers.packs import SECRET, own_pack
from tests.packs import line_of, problems_of
from tests.pages import run

HUMAN = "name: Meg\nrole: Teacher\ncounts_as: civilian\nquality: Green\n"
LOOT = "name: Flares\ntext: Bright.\n"
ELEVEN = "house_rules:\n  crates:\n    numbered: 11\n"


def victory(*bands):
    lines = (f"    - {{soldiers: {s}, civilians: {c}, result: {r}}}\n" for s, c, r in bands)
    return "house_rules:\n  victory:\n" + "".join(lines)


def crowd(count):
    return "".join(
        f"- {{name: P{n}, role: Clerk, counts_as: civilian, quality: Green}}\n"
        for n in range(count)
    )


STAIRS = [(f"{n}", f"0-{9 - n}", "draw") for n in range(10)]
STAIRS += [(f"{n}", f"{10 - n}-10", "partial-human") for n in range(10)]

FAULTS = {
    "quality": (
        "",
        {"humans": HUMAN.replace("Green", "Vetran")},
        "unknown-quality",
        "quality: Vetran",
        "`Veteran`",
    ),
    "zombie quality": (
        "house_rules:\n  zombies:\n    quality: Fresh\n",
        {},
        "unknown-quality",
        "quality: Fresh",
        "Green",
    ),
    "kit": (
        "",
        {"humans": HUMAN + "kit: [Shotgn]\n"},
        "unknown-reference",
        "kit: [Shotgn]",
        "`Shotgun`",
    ),
    "armour": (
        "",
        {"humans": HUMAN + "kit: [Flak Armour, Primitive Armour]\n"},
        "two-armours",
        "kit:",
        "one suit",
    ),
    "ammunition on a club": (
        "",
        {"kit": "name: Bat\nuse: melee\nammunition: rifle\n"},
        "not-a-gun",
        "ammunition:",
        "use: gun",
    ),
    "roll beyond the die": (
        "house_rules:\n  infection: 7\n",
        {},
        "impossible-roll",
        "infection: 7",
        "d6",
    ),
    "too many humans": ("", {"humans": crowd(81)}, "too-many-humans", "{name: P80", "99"),
    "no humans": (
        "omit: {humans: all, loot: [straggler]}\n",
        {"loot": LOOT + "crate: 1\n"},
        "no-humans",
        "omit:",
        "humans/",
    ),
    "no compound": ("omit: {buildings: [Compound]}\n", {}, "no-compound", "omit:", "compound"),
    "crate twice": ("", {"loot": LOOT + "crate: 3\n"}, "crate-number", "crate: 3", "already holds"),
    "the sealed crate twice": (
        "",
        {"loot": LOOT + "crate: 10\n"},
        "crate-number",
        "crate: 10",
        "already holds",
    ),
    "crate beyond the numbers": (
        "",
        {"loot": LOOT + "crate: 11\n"},
        "crate-number",
        "crate: 11",
        "only 10",
    ),
    "empty crate": (ELEVEN, {}, "crate-number", "numbered: 11", "Nothing is in crate 11"),
    "omitted loot": ("omit: {loot: [Grenades]}\n", {}, "crate-number", "omit:", "crate 3"),
    "too few crates": (
        "house_rules:\n  crates:\n    count: 8\n",
        {},
        "crate-number",
        "count: 8",
        "there are 8",
    ),
    "loot's kit": (
        ELEVEN,
        {"loot": LOOT + "crate: 11\ngives: [{kit: Rockit}]\n"},
        "unknown-reference",
        "gives:",
        "`Rocket`",
    ),
    "loot's human": (
        ELEVEN,
        {"loot": LOOT + "crate: 11\nbrings: Keny\n"},
        "unknown-reference",
        "brings:",
        "`Kenny`",
    ),
    "loot's ammunition": (
        ELEVEN,
        {"loot": LOOT + "crate: 11\nreloads: rifel\n"},
        "unknown-ammunition",
        "reloads:",
        "`rifle`",
    ),
    "gap": (
        victory(("0-8", "0+", "complete-human")),
        {},
        "victory-gap",
        "victory:",
        "11 outcomes of 110",
    ),
    "overlap": (
        victory(("0-5", "0+", "draw"), ("5+", "0+", "complete-human")),
        {},
        "victory-overlap",
        "{soldiers: 5+",
        "11 outcomes",
    ),
    "a punished soldier": (
        victory(
            ("0-2", "0+", "partial-human"), ("3", "0+", "draw"), ("4+", "0+", "complete-human")
        ),
        {},
        "victory-punishes",
        "{soldiers: 3,",
        "3 soldiers",
    ),
    "a punished civilian": (
        victory(("0+", "0", "partial-human"), ("0+", "1", "draw"), ("0+", "2+", "complete-human")),
        {},
        "victory-punishes",
        "{soldiers: 0+, civilians: 1",
        "1 civilian ",
    ),
    "grid too large": (
        victory(*STAIRS, ("0+", "11+", "complete-human")),
        {"humans": crowd(1)},
        "victory-size",
        "victory:",
        "10 by 12",
    ),
    "backward band": (victory(("5-2", "0+", "draw")), {}, None, "{soldiers: 5-2", "`2-5`"),
    "hard mode": ("hard_mode: true\n", {}, "no-such-option", "hard_mode:", "no Hard Mode"),
    "two secrets": (
        ELEVEN,
        {"secrets": SECRET.replace("Sealed orders", "More").replace("crate: 10", "crate: 11")},
        "two-secrets",
        "name: More",
        "sealed-orders",
    ),
    "long delay": (
        "",
        {"secrets": SECRET.replace("d4+2", "d20")},
        "secret-delay",
        "delay: d20",
        "1 to 12",
    ),
    "zone beyond the pad": (
        "house_rules: {board: {pad: 12}}\n",
        {"secrets": SECRET.replace("zone: 10", "zone: 15")},
        "secret-zone",
        "zone: 15",
        "12 cm",
    ),
    "leak in a rule": (
        "",
        {"rules": "## Noise\nTwo Helicopters pass.\n"},
        "leaks-secret",
        "Two Helicopters",
        "helicopter",
    ),
    "leak in the title": ("title: To the chopper\n", {}, "leaks-secret", "title:", "chopper"),
    "leak on a sign": (
        "",
        {"buildings": "name: Van\nshape: car\nfacade:\n  sign: AIRLIFT\n"},
        "leaks-secret",
        "sign: AIRLIFT",
        "airlift",
    ),
    "leak in a model": (
        "",
        {"buildings": "name: Wreck\nshape: stand-up\nfacade: {picture: helicopter}\n"},
        "leaks-secret",
        "facade:",
        "helicopter",
    ),
    "leak in a drawing": (
        "",
        {"kit": "name: Box\nuse: other\ndrawing: transmitter\n"},
        "leaks-secret",
        "drawing:",
        "transmitter",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_reported_once_where_it_was_typed(tmp_path, fault):
    settings, kinds, code, line, words = FAULTS[fault]
    problems = problems_of(own_pack(tmp_path, settings, **kinds))
    (problem,) = (each for each in problems if each.severity is Severity.ERROR)
    assert code in (None, problem.code)
    assert line_of(tmp_path, problem).startswith(line)
    assert words in problem.message


def test_the_bundled_pack_has_no_problem():
    assert problems_of("yonkers") == []


def test_added_humans_and_loot_need_no_new_bands(tmp_path):
    pack = own_pack(tmp_path, ELEVEN, humans=crowd(5), loot=LOOT + "crate: 11\n")
    assert problems_of(pack) == []


def test_too_few_humans_to_win_is_a_warning(tmp_path):
    (problem,) = problems_of(own_pack(tmp_path, "omit: {humans: [Alma, Boris, Cleo]}\n"))
    assert (problem.code, problem.severity) == ("victory-out-of-reach", Severity.WARNING)
    assert line_of(tmp_path, problem).startswith("omit:")


def test_all_faults_come_in_one_run(tmp_path):
    broken = HUMAN.replace("Green", "Elite").replace("civilian", "cat") + "kit: [Wand]\n"
    problems = problems_of(own_pack(tmp_path, humans=broken, loot=LOOT + "crate: 2\n"))
    assert len(problems) == 4


@pytest.mark.parametrize(
    "option", [["--hard-mode"], ["--scenario", "farm"], ["--survivors", "sam"]]
)
def test_options_of_other_games_are_refused(tmp_path, option):
    result = run("build", "yonkers", "--out", tmp_path, *option)
    assert result.exit_code == 2
    assert f"Leave out {option[0]}" in " ".join(result.output.split())
