import re

from printkit.games.passages import Passage
from tests.games.left416.packs import bundled
from tests.pages import build


def unprinted(passages, text):
    """Only letters and digits count, so that line breaks and emphasis do not."""

    def squeezed(words):
        return re.sub(r"[\W_]", "", words).casefold()

    printed = squeezed(text)
    return [passage.id for passage in passages if squeezed(passage.text) not in printed]


def test_every_rule_has_a_home_in_the_usual_pack(tmp_path):
    content, text = bundled(), build(tmp_path).text
    passages = [*content.passages]
    for briefing in content.briefings.values():
        passages += briefing.steps
    for instructions in content.instructions.values():
        passages += instructions
    homeless = Passage("homeless", "Unheard of", "Nobody may roll with their left hand.")
    assert unprinted([*passages, homeless], text) == ["homeless"]
