import pytest

from printkit.games.passages import Passage
from tests.games.left416 import packs
from tests.games.left416.packs import write_pack
from tests.games.left416.sheets.handouts import squeezed
from tests.pages import build, only


@pytest.fixture(scope="module")
def usual(bundled):
    return bundled("left-416-dead")


def unprinted(passages, text):
    printed = squeezed(text)
    return [passage.id for passage in passages if squeezed(passage.text) not in printed]


def test_every_rule_has_a_home_in_the_usual_pack(usual):
    content, text = packs.bundled(), usual.text
    passages = [*content.passages]
    for briefing in content.briefings.values():
        passages += briefing.steps
    for instructions in content.instructions.values():
        passages += instructions
    homeless = Passage("homeless", "Unheard of", "Nobody may roll with their left hand.")
    assert unprinted([*passages, homeless], text) == ["homeless"]


def test_emphasis_in_a_passage_is_never_printed_as_asterisks(tmp_path):
    ids = ("fight-move", "pinned-state", "create-name", "weapon-slots", "term-go")
    rules = "".join(f"## Title {{#{id_}}}\nDo it **at once**, *please*.\n\n" for id_ in ids)
    sheets = ("player-sheet", "poster:fight", "leaflet", "card:blank", "range-map", "tokens")
    pack = write_pack(tmp_path, rules=rules)
    printed = build(tmp_path / "out", pack, *only(*sheets, "gear:uzi"), "--players", 1)
    assert "*" not in printed.text
    assert printed.text.count("at once") >= len(sheets)


# What the fight engine does where the game's text is silent, and the passage that prints it.
RULINGS = {
    "special-asleep": "before you make contact",
    "fight-opening": "or all fail, it is Far",
    "fight-contact": "as if two were attacking",
    "fight-ambush": "one token goes",
    "fixed-opening": "a fixed weapon is at Far",
    "fight-round": "Specials name Targets, victims are dragged, fires burn",
    "fight-roll": "Equal dice act together",
    "fight-ties": "stops a go on the same die",
    "fight-cancel": "cancel all lower passes",
    "fight-moving": "never out of the Fight",
    "fight-helping": "the roll they have just made",
    "fight-machinery": "once a Fight",
    "fight-no-die": "count as failing",
    "fight-round-end": "bombs go off",
    "fight-end": "no Horde token or Special",
    "fight-recover": "In a Safe House, clear them all",
    "fight-rest": "no second rest",
    "test-modifiers": "never the die",
    "horde-attackers": "With only Specials left",
    "horde-rampage": "Once a round",
    "horde-shift": "the same way",
    "special-targeting": "at your own range",
    "special-duel": "bare die",
    "special-escape": "names a new Target",
    "special-no-refund": "Free tokens are beaten last",
    "pinned-all": "outside the Fight, play on",
    "pinned-stunned": "still declare and roll",
    "weapon-ranges": "removes no token",
    "weapon-grenades": "an FA pass",
    "health-first-aid": "never makes you worse",
    "health-death": "after the Fight",
    "revelation-use": "removes one Horde token",
    "revelation-timing": "as hits land",
    "revelation-rejoin": "against you alone",
    "revelation-search": "One Dangerous NFA test",
    "danger-temptation": "nothing is found",
    "goal-pursue": "retry after the next Fight",
    "gm-safe-house": "no token, Fight or Isolated Survivor",
    "gm-gains": "last planned Fight",
}


@pytest.fixture(scope="module", params=["usual", "quick"])
def either(request, bundled):
    return bundled("left-416-dead", *["--quick"] * (request.param == "quick"))


def test_each_ruling_of_the_engine_is_marked_and_printed_in_both_packs(either):
    passages = packs.bundled().passages
    marked = {passage.id: passage.text.partition("†")[2] for passage in passages}
    assert [id_ for id_, words in RULINGS.items() if words not in marked[id_]] == []
    rulings = [each for each in passages if marked[each.id] and not each.id.startswith("hard-")]
    assert unprinted(rulings, either.text) == []


def test_a_page_explains_the_mark_only_if_it_uses_it(either):
    counts = {(text.count("†") > 1, "† starts a ruling" in text) for text in either.texts}
    assert counts == {(True, True), (False, False)}
    assert not [text for text in either.texts if text.count("†") == 1]


def test_no_page_sends_the_reader_to_another_book(either):
    kinds = {
        page["kind"]
        for page, text in zip(either.manifest, either.texts, strict=True)
        if "3:16" in text
    }
    assert "cover" in kinds
    assert kinds <= {"cover", "leaflet"}


def test_the_packs_keep_to_their_sizes(usual, bundled):
    assert len(usual.pdf) <= 60
    assert usual.path.stat().st_size <= 5_000_000
    assert len(bundled("left-416-dead", "--quick").pdf) <= 22


def test_the_screen_has_two_panels_with_every_specials_rules(usual):
    content, text = packs.bundled(), usual.text_of("gm-screen")
    assert [page["kind"] for page in usual.manifest].count("gm-screen") == 2
    for briefing in content.briefings.values():
        assert unprinted([briefing.roll, *briefing.steps], text) == []


def test_players_have_a_spider_sheet_that_gives_nothing_away(either):
    scenario, text = packs.bundled().scenario, either.text_of("player-spider")
    assert scenario.rescue in text
    assert "GM ONLY" not in text
    secrets = [
        scenario.truth,
        *(node.note for node in scenario.web),
        *(node.name for node in scenario.web[1:]),
    ]
    assert [words for words in secrets if words and words in text] == []


def test_a_fuller_panel_drops_its_pictures_before_it_takes_another_page(tmp_path):
    assert len(build(tmp_path, "--hard-mode", "--paper", "letter", *only("gm-screen")).pdf) == 2


def test_a_packs_own_ruling_is_marked_and_one_that_it_omits_is_left_out(tmp_path):
    rules = "## Fumbles {#own-fumbles}\nDrop it. †It lands at Far.\n"
    pack = write_pack(tmp_path, "omit: {rules: [fight-cancel]}", rules=rules)
    printed = build(tmp_path / "out", pack, *only("house-rules", "gm-screen"))
    assert "† starts a ruling" in printed.text_of("house-rules")
    assert "cancel all lower passes" not in printed.text
