"""The posters, read back from the finished PDF."""

from itertools import pairwise

import pytest

from printkit.art.scenes.staging import Actor
from printkit.games.left416.sheets.posters import POSTERS
from printkit.games.left416.sheets.posters.continuation import split
from printkit.games.left416.sheets.posters.special_scenes import SpecialScenes
from printkit.options import Options
from tests.games.left416.packs import bundled, scenario, write_pack
from tests.games.left416.sheets.posters import packs
from tests.packs import content_of
from tests.pages import build, ink_cover, run

GENERAL = [
    "fight",
    "dangerous-actions",
    "health",
    "weapons",
    "improvements",
    "revelations",
    "horde",
]
SPECIALS = ["boomer", "smoker", "hunter", "witch", "tank"]
TOPICS = "fight horde special pinned health weapon fixed gear danger revelation goal poster"


def squeezed(text):
    """Lines break anywhere, and titles are set in capitals."""
    return "".join(text.split()).upper()


class Posters:
    def __init__(self, printed):
        self.printed = printed
        self.ids = [page["ids"][0] for page in self.printed.manifest]
        self.pages = [squeezed(text) for text in self.printed.texts]

    def text(self, poster_id):
        pages = zip(self.ids, self.pages, strict=True)
        return "".join(text for each, text in pages if poster_id in (None, each))

    def says(self, poster_id, *phrases):
        return all(squeezed(phrase) in self.text(poster_id) for phrase in phrases)

    def inkiest(self):
        return max(map(ink_cover, self.printed.pdf))


@pytest.fixture(scope="module")
def usual(bundled):
    return Posters(bundled("left-416-dead").part("poster"))


@pytest.fixture(scope="module")
def hard(tmp_path_factory):
    out = tmp_path_factory.mktemp("hard")
    options = "--hard-mode", "--players", 2, "--paper", "letter", "--ink", "low"
    return Posters(build(out, "--only", "poster:horde,boomer,tank", *options))


@pytest.fixture(scope="module")
def strained(tmp_path_factory):
    pack = packs.strained(tmp_path_factory.mktemp("pack"))
    only = "poster:health,weapons,improvements,nudger,colossus,spitter,angler,banshee"
    printed = build(pack / "output", pack, "--only", only, "--paper", "letter", "--players", 8)
    return content_of(pack, players=8), Posters(printed)


def test_each_poster_is_one_page(usual):
    assert usual.ids == GENERAL + SPECIALS


def test_every_passage_meant_for_a_poster_is_on_one(usual):
    passages = [each for topic in TOPICS.split() for each in bundled().passages.under(topic)]
    # These, and passages that are all ruling, are for the GM's screen or the crib.
    elsewhere = ("fight-setup", "fight-machinery")
    passages = [each for each in passages if each.id not in elsewhere and each.text[0] != "†"]
    assert len(passages) > 60
    assert [each.id for each in passages if not usual.says(None, each.title, each.text)] == []


@pytest.mark.parametrize("special_id", SPECIALS)
def test_a_special_has_all_its_rules(usual, special_id):
    special, briefing = bundled().specials[special_id], bundled().briefings[special_id]
    rules = [briefing.cost, briefing.roll, briefing.toughness, *briefing.steps]
    assert usual.says(special_id, special.headline, special.sign_off, special.advice)
    assert usual.says(special_id, *(passage.text for passage in rules))


def test_the_arithmetic_is_done_for_this_table(usual, hard):
    assert usual.says("witch", "At this table: 2", "2.8", "1.9", "1.6", "1.2")
    assert usual.says("tank", "At this table: 1", "9.0", "6.0", "4.8", "3.3")
    assert usual.says("tank", "HA 5 HA 6 HA 7 HA 8", "15% 21% 28% 36%")
    assert hard.says("tank", "At this table: none", "11.9", "7.8", "38 39 40")
    assert hard.says("boomer", "HA 5 HA 6 HA 7 HA 8 HA 9 HA 10", "50% 60% 70% 80% 90% 100%")
    assert usual.says("boomer", "+1 +2 +3 +4")
    assert not hard.says("boomer", "+3")


def test_only_hard_mode_charts_the_horde_by_its_tokens(usual, hard):
    assert hard.says("horde", "in the Fight 1 2 3 4 5 6+", "HA before bonuses 5 6 7 8 9 10")
    assert not usual.says("horde", "Horde tokens in the Fight")


def test_first_aid_is_worked_out_for_each_box(usual):
    kit, pills = "No change Bruised Bruised Bruised Too late", "Fine Bruised Battered Messed up"
    assert usual.says("health", kit, pills)


def test_the_worked_example_is_printed(usual):
    assert usual.says("fight", "3 before the round, 1 after", "lower: 2 of you", "7 on d10 at Near")


def test_ink_stays_within_its_budget(usual, hard):
    assert usual.inkiest() <= 0.20
    assert hard.inkiest() <= 0.10


def test_a_packs_own_special_is_taught_step_by_step(strained):
    content, posters = strained
    for special_id in ("nudger", "colossus", "spitter", "angler", "banshee"):
        steps = content.briefings[special_id].steps
        assert posters.says(special_id, *(step.text for step in steps))
    assert posters.says("colossus", packs.WORDY, "59 60")


def test_gear_flows_on_to_a_further_page(strained):
    content, posters = strained
    assert posters.ids.count("weapons") == posters.ids.count("health") == 2
    assert posters.says("health", "Strong Tea", "Weak Tea", "Waterlogged")
    latin = (weapon.name for weapon in content.weapons if weapon.name.isascii())
    assert posters.says("weapons", *latin)


@pytest.mark.parametrize(("count", "parts"), [(3, [3, 0]), (4, [2, 2]), (5, [3, 2])])
def test_no_item_goes_to_a_further_page_alone(count, parts):
    assert [len(part) for part in split(range(count), 3)] == parts


@pytest.mark.parametrize("special_id", SPECIALS)
def test_nobody_holds_a_pose_from_one_frame_to_the_next(special_id):
    content = bundled()
    steps = content.briefings[special_id].steps
    frames = SpecialScenes(content.specials[special_id], steps, content.rules).steps
    figures = [[x.figure for x in frame.elements if isinstance(x, Actor)] for frame in frames]
    assert all(figures)
    for before, after in pairwise(figures):
        assert not any(figure in before for figure in after)


def test_larger_type_takes_its_room_from_the_pictures(tmp_path):
    pack = write_pack(tmp_path)
    (pack / "templates").mkdir()
    (pack / "templates/theme.css").write_text("body { font-size: 10pt }", encoding="utf-8")
    only = "poster:fight,revelations"  # the fullest
    posters = Posters(build(tmp_path / "output", pack, "--only", only, "--paper", "letter"))
    assert posters.ids == ["fight", "revelations"]


def test_a_special_named_like_a_general_poster_keeps_both(tmp_path):
    content = content_of(write_pack(tmp_path, infected=[packs.special("Horde", {"effect": "pin"})]))
    namesakes = [each for each in POSTERS.choices(content, Options()) if "horde" in each]
    sheets = POSTERS.plan(content, Options(), namesakes)
    assert [(sheet.title, sheet.form) for sheet in sheets] == [
        ("The Horde", "CC-4G"),
        ("Horde", "CC-4M"),
    ]


def test_a_passage_too_long_for_its_poster_is_blamed_on_its_line(tmp_path):
    rules = "## Fumbling {#danger-failure}\n" + "Everybody falls over. " * 60
    pack = write_pack(tmp_path, rules=rules)
    result = run("build", pack, "--only", "poster:dangerous-actions", "--out", tmp_path / "output")
    assert result.exit_code == 1
    assert "own.md:" in result.output
    assert "does not fit" in " ".join(result.output.split())


def test_the_example_of_an_improvement_follows_a_reference_in_any_case(tmp_path):
    better = {"name": "Fast Uzi", "slot": "main", "close": "d10", "near": "d10", "far": 0}
    omit = "omit: {weapons: [Auto-Shotgun, Assault Rifle], scenarios: all}"
    weapons = [{**better, "improves": "UZI"}]
    pack = write_pack(tmp_path, omit, weapons=weapons, scenarios=scenario())
    posters = Posters(build(tmp_path / "output", pack, "--only", "poster:improvements"))
    assert posters.says("improvements", "Fast Uzi")
