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
