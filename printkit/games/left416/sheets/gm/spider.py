"""The spider sheet: a scenario's web of places, people and conditions, or prompts for a new one."""

from collections.abc import Sequence
from functools import partial

from printkit.art.buildings.spec import Kind
from printkit.art.geometry import Box
from printkit.art.signs import pictogram
from printkit.art.webs.board import Bubble, Cut, Style, board
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import NodeKind, Scenario, Setting
from printkit.games.left416.sheets.gm.farmland import farmland
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.naming import blank_id
from printkit.plan.pieces.buildings import building_picture
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind
from printkit.validate.buildings import Building

_KIND = "spider"
_ABOVE_BOARD, _BELOW_BOARD = 49, 7  # mm, as in gm-board.css
_RESCUE_DIE = 6

_PLACE = Style(Cut.SQUARE, "pin")
_PERSON = Style(Cut.ROUND, "person")
_CONDITION = Style(Cut.ANGLED, "exclamation")
_STYLES = {NodeKind.PLACE: _PLACE, NodeKind.PERSON: _PERSON, NodeKind.CONDITION: _CONDITION}

#: The start of a web: each question, and the position of the one that it hangs from.
_QUESTIONS = (
    (_PERSON, "Who is coming for you?", 0),
    (_CONDITION, "Why can they not wait?", 1),
    (_PLACE, "What lies in between?", 0),
    (_PERSON, "Who refuses to leave it?", 3),
    (_CONDITION, "What blocks the way?", 3),
    (_PLACE, "Where do you start?", 0),
    (_PERSON, "Who was left behind?", 6),
    (_CONDITION, "How is the weather?", 0),
    (_PERSON, "Who got there first?", 0),
    (_CONDITION, "What are they hiding?", 9),
    (_PLACE, "What is worth a detour?", 6),
)
_PROMPTS = (
    Bubble(_PLACE, note="Where is the rescue, and what is it like?"),
    *(Bubble(style, note=question) for style, question, _ in _QUESTIONS),
)
_PROMPT_LINKS = tuple((parent, child) for child, (*_, parent) in enumerate(_QUESTIONS, 1))


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [
        _sheet(content, content.scenarios[id_]) if id_ in content.scenarios.ids else _blank(content)
        for id_ in ids
    ]


def _sheet(content: Content, scenario: Scenario) -> Sheet:
    compose = partial(_compose, scenario, _landmark(content, scenario))
    title = f"Spider sheet: {scenario.name}"
    return Sheet(_KIND, title, "CC-6", compose, (scenario.id,), gm_only=True)


def _blank(content: Content) -> Sheet:
    rescues = [scenario.rescue for scenario in content.scenarios][:_RESCUE_DIE]
    id_ = blank_id(content.scenarios.ids)
    compose = partial(_compose_blank, id_, rescues)
    return Sheet(_KIND, "Blank spider sheet", "CC-6B", compose, (id_,), gm_only=True)


def _landmark(content: Content, scenario: Scenario) -> Building | None:
    """The last building that it lists, if the web is centred on a place."""
    if not scenario.web or scenario.web[0].kind is not NodeKind.PLACE:
        return None
    models = (content.buildings[name] for name in reversed(scenario.buildings))
    return next((model for model in models if model.shape is Kind.BUILDING), None)


def _compose(scenario: Scenario, landmark: Building | None, settings: PageSettings) -> list[Page]:
    bubbles = [Bubble(_STYLES[node.kind], node.name, node.note) for node in scenario.web]
    frame = _frame(settings)
    ground = farmland(frame, scenario.id) if scenario.setting is Setting.COUNTRY else None
    if bubbles:
        emblem = pictogram(bubbles[0].style.pictogram)
        photo = building_picture(landmark, settings.theme) if landmark else emblem
        web = board(bubbles, scenario.links, frame, photo, ground)
    else:
        web = board(_PROMPTS, _PROMPT_LINKS, frame, ground=ground)
    context = {"scenario": scenario, "board": web, "styles": _STYLES}
    return [Page("left416/spider.html", context, (scenario.id,))]


def _compose_blank(id_: str, rescues: Sequence[str], settings: PageSettings) -> list[Page]:
    context = {
        "rescues": rescues,
        "sides": _RESCUE_DIE,
        "board": board(_PROMPTS, _PROMPT_LINKS, _frame(settings)),
        "styles": _STYLES,
    }
    return [Page("left416/spider-blank.html", context, (id_,))]


def _frame(settings: PageSettings) -> Box:
    area = main_area(settings.options.paper)
    return Box(0, 0, area.width, area.height - _ABOVE_BOARD - _BELOW_BOARD)


def _all(content: Content, options: Options) -> Sequence[str]:
    return (*content.scenarios.ids, blank_id(content.scenarios.ids))


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id, blank_id(content.scenarios.ids))


SPIDER = SheetKind(_KIND, "Spider sheets", _plan, _all, _usual, in_quick=False)
