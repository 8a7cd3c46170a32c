"""A scenario's story: who sees what, and what is checked."""

import pytest

from tests.games.left416.packs import MEG, bundled, scenario, write_pack
from tests.games.left416.sheets.test_gm_sheets import missing
from tests.packs import content_of, line_of, problems_of
from tests.pages import build, only

RON = {
    "name": "Old Ron",
    "about": "A thin man in a flat cap.",
    "wants": "His windlass.",
    "offers": "The pump key.",
    "secret": "He threw it in.",
}
NOTE = {"name": "Stoppage", "when": "At the gate.", "rows": ["Lock | State", "Nine | Drained"]}


def outing(people=(RON,), **first_mission):
    story = scenario(people=list(people), finale={"rescued": "Four miles an hour."})
    story["missions"][0] |= first_mission
    return story


def hooked(content):
    return [hook.survivor for mission in content.scenario.missions for hook in mission.hooks]


def test_secrets_are_on_the_gms_pages_and_no_others(tmp_path):
    unmet = {"name": "Pat", "secret": "She is the mayor.", "drawn_as": "infected"}
    story = outing((RON, unmet), meets=["old ron"], truth="It leaks.", handouts=[NOTE])
    write_pack(tmp_path, scenarios=story)
    printed = build(tmp_path / "output", tmp_path, *only("mission", "people", "handout"))
    pages = list(zip(printed.manifest, printed.texts, strict=True))
    gm, table = ([text for page, text in pages if page["gm_only"] is x] for x in (True, False))
    secrets = [RON["secret"], unmet["secret"], "It leaks.", NOTE["when"], "Four miles an hour."]
    assert missing(secrets, gm) == []
    assert missing(secrets, table) == secrets
    assert missing([RON["wants"], RON["offers"], "Nine Drained"], table) == []
    # The briefing, and two pages for each Mission but the plain one in the middle.
    assert (len(gm), len(table)) == (6, 2)


def test_a_scenario_with_no_story_has_a_page_for_each_mission_and_no_more(tmp_path):
    write_pack(tmp_path, scenarios=scenario())
    printed = build(tmp_path / "output", tmp_path, *only("mission"))
    assert len(printed.texts) == 3


def test_each_bundled_scenario_has_all_of_a_story():
    content = bundled()
    for each in content.scenarios:
        hooks = [hook.survivor for mission in each.missions for hook in mission.hooks]
        assert sorted(hooks) == sorted(who.name for who in content.survivors)
        met = {name for mission in each.missions for name in mission.meets}
        assert met == {person.name for person in each.people}
        assert {node.name for node in each.web if node.kind == "person"} <= met
        assert all(person.wants and person.offers and person.secret for person in each.people)
        assert all(text for _, text in each.finale)
        assert len({handout.style for handout in each.handouts}) >= 2


def test_only_tonights_survivors_have_hooks():
    assert hooked(bundled(survivors=("bill", "zoey"))) == ["Bill", "Zoey"]


def test_a_replaced_or_omitted_survivor_loses_the_bundled_hook(tmp_path):
    write_pack(tmp_path, "omit: {survivors: [zoey]}", survivors={**MEG, "name": "Bill"})
    assert set(hooked(bundled())) - set(hooked(content_of(tmp_path))) == {"Bill", "Zoey"}


@pytest.mark.parametrize(
    ("story", "code", "line", "words"),
    [
        (outing(meets=["Old Rob"]), "unknown-reference", "Old Rob", "Old Ron"),
        (outing((RON, {"name": "OLD RON"})), "duplicate", "OLD RON", "Rename"),
        (outing(hooks=[{"survivor": "Zoe", "chance": "Now."}]), "unknown-reference", "Zoe", "Zoey"),
        (outing(handouts=[{**NOTE, "rows": ["A | B", "Lone"]}]), "table", "Lone", "first has 2"),
        (outing(handouts=[{**NOTE, "rows": ["A|B|C|D|E"]}]), "table", "A|B", "limit is 4"),
        (
            scenario(extras=[{"name": "Boat", "scene": "Full.", "finds": ["Molotof"]}]),
            "unknown-reference",
            "Molotof",
            "Molotov",
        ),
    ],
)
def test_a_fault_is_reported_on_its_line(tmp_path, story, code, line, words):
    (problem,) = problems_of(write_pack(tmp_path, scenarios=story))
    assert problem.code == code
    assert line in line_of(tmp_path, problem)
    assert words in problem.message
