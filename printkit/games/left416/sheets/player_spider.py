"""The players' spider sheet: tonight's rescue, and questions that tie their Survivors to it."""

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.webs.board import Bubble, board
from printkit.art.webs.layout import LEAST_HEIGHT
from printkit.games.left416.content import Content
from printkit.games.left416.sheets.gm.spider import CONDITION, KEY, PERSON, PLACE
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.sheets import Page, PageSettings

# Each question, and the position of the one that it hangs from. None has an answer in a scenario.
_QUESTIONS = (
    (PLACE, N_("Where did you all meet?"), 0),
    (PERSON, N_("Who did not get this far?"), 1),
    (CONDITION, N_("What are you short of?"), 1),
    (PLACE, N_("Where did one of you work?"), 0),
    (PERSON, N_("Who might still be there?"), 4),
    (PLACE, N_("Where will you not go again?"), 0),
    (CONDITION, N_("What happened there?"), 6),
    (CONDITION, N_("What have you heard?"), 0),
    (PERSON, N_("Who told you?"), 8),
    (PERSON, N_("Who do you hope to find?"), 0),
)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "scenario": content.scenario,
        "web": _web,
        "key": KEY,
        "least_height": LEAST_HEIGHT,
    }
    return [Page("left416/player-spider.html", context)]


def _web(frame: Box) -> Group:
    bubbles = [Bubble(PLACE, note=gettext("What do you know about the place of rescue?"))]
    bubbles += (Bubble(style, note=gettext(question)) for style, question, _ in _QUESTIONS)
    links = [(parent, child) for child, (*_, parent) in enumerate(_QUESTIONS, 1)]
    return board(bubbles, links, frame)


PLAYER_SPIDER = single("player-spider", N_("Players’ spider sheet"), "CC-6P", _compose)
