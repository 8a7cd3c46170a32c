"""The spider sheet: a scenario's web of places, people and conditions, or prompts for a new one."""

from collections.abc import Sequence
from functools import partial

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.settings import land, view
from printkit.art.signs import pictogram
from printkit.art.webs.board import Bubble, CardShape, Style, board
from printkit.art.webs.farmland import farmland
from printkit.art.webs.layout import LEAST_HEIGHT
from printkit.games.left416.content import Content
from printkit.games.left416.models.scenarios import NodeKind, Scenario
from printkit.games.left416.sheets.figures import landmark_of
from printkit.games.left416.sheets.people import face, likeness_of
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pieces.buildings import building_picture
from printkit.plan.sheet_ids import blank_id
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind
from printkit.theme import Theme

_KIND = "spider"
_RESCUE_DIE = 6
_VIEW = Box(0, 0, 58, 32)  # mm

PLACE = Style(CardShape.SQUARE, "pin")
PERSON = Style(CardShape.ROUND, "person")
CONDITION = Style(CardShape.ANGLED, "exclamation")
_STYLES = {NodeKind.PLACE: PLACE, NodeKind.PERSON: PERSON, NodeKind.CONDITION: CONDITION}

#: The start of a web: each question, and the position of the one that it hangs from.
_QUESTIONS = (
    (PERSON, N_("Who is coming for you?"), 0),
    (CONDITION, N_("Why can they not wait?"), 1),
    (PLACE, N_("What lies in between?"), 0),
    (PERSON, N_("Who refuses to leave it?"), 3),
    (CONDITION, N_("What blocks the way?"), 3),
    (PLACE, N_("Where do you start?"), 0),
    (PERSON, N_("Who was left behind?"), 6),
    (CONDITION, N_("How is the weather?"), 0),
    (PERSON, N_("Who got there first?"), 0),
    (CONDITION, N_("What are they hiding?"), 9),
    (PLACE, N_("What is worth a detour?"), 6),
)
KEY = ((PLACE, N_("Place")), (PERSON, N_("Person")), (CONDITION, N_("Condition")))


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [
        _sheet(content, content.scenarios[id_]) if id_ in content.scenarios.ids else _blank(content)
        for id_ in ids
    ]


def _sheet(content: Content, scenario: Scenario) -> Sheet:
    compose = partial(_compose, content, scenario)
    title = gettext("Spider sheet: {scenario}", scenario=scenario.name)
    return Sheet(_KIND, title, "CC-6", compose, (scenario.id,), gm_only=True)


def _blank(content: Content) -> Sheet:
    rescues = [scenario.rescue for scenario in content.scenarios][:_RESCUE_DIE]
    id_ = blank_id(content.scenarios.ids)
    compose = partial(_compose_blank, id_, rescues)
    return Sheet(_KIND, gettext("Blank spider sheet"), "CC-6B", compose, (id_,), gm_only=True)


def _photo(content: Content, scenario: Scenario, theme: Theme) -> Group | None:
    """The place of rescue, if the web is centred on a place."""
    if not scenario.web or scenario.web[0].kind is not NodeKind.PLACE:
        return None
    landmark = landmark_of(content, scenario)
    return building_picture(landmark, theme) if landmark else view(scenario.last_setting, _VIEW)


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    photo = _photo(content, scenario, settings.theme)
    web = partial(_scenario_web, scenario, photo)
    return [_page("left416/spider.html", scenario.id, web=web, scenario=scenario)]


def _compose_blank(id_: str, rescues: Sequence[str], settings: PageSettings) -> list[Page]:
    template = "left416/spider-blank.html"
    return [_page(template, id_, web=_question_web, rescues=rescues, sides=_RESCUE_DIE)]


def _page(template: str, id_: str, **context: object) -> Page:
    return Page(template, {"key": KEY, "least_height": LEAST_HEIGHT, **context}, (id_,))


def _scenario_web(scenario: Scenario, photo: Group | None, frame: Box) -> Group:
    ground = farmland(frame, scenario.id) if land(scenario.setting) != "streets" else None
    bubbles = [
        Bubble(_STYLES[node.kind], node.name, node.note, _face(scenario, node.name))
        for node in scenario.web
    ]
    if not bubbles:
        return _question_web(frame, ground)
    photo = photo or pictogram(bubbles[0].style.pictogram)
    return board(bubbles, scenario.links, frame, photo, ground)


def _face(scenario: Scenario, name: str) -> Group | None:
    person = scenario.cast.get(name)
    return face(likeness_of(scenario, person), is_round=True) if person else None


def _question_web(frame: Box, ground: Group | None = None) -> Group:
    bubbles = [Bubble(PLACE, note=gettext("Where is the rescue, and what is it like?"))]
    bubbles += (Bubble(style, note=gettext(question)) for style, question, _ in _QUESTIONS)
    links = [(parent, child) for child, (*_, parent) in enumerate(_QUESTIONS, 1)]
    return board(bubbles, links, frame, ground=ground)


def _all(content: Content, options: Options) -> Sequence[str]:
    return (*content.scenarios.ids, blank_id(content.scenarios.ids))


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id, blank_id(content.scenarios.ids))


SPIDER = SheetKind(_KIND, N_("Spider sheets"), _plan, _all, _usual, in_quick=False)
