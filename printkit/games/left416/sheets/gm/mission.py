"""Mission trackers: the story down one column of the page, and the GM's ledger down the other."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.games.left416.content import Content
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.scenarios import Scenario, Setting
from printkit.games.left416.sheets.gm.ledger import ledger
from printkit.games.left416.sheets.gm.story import Story
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.flowing import Block, depth_of, flow
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_KIND = "mission"
_LEDGERS_ACROSS = 3  # on a page with no story

# Millimetres, as in mission.css.
_TITLE, _BESIDE_STORY, _CAPTION, _WRITING_LINE = 21, 74, 5.6, 7


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        compose = partial(_compose, content, scenario)
        title = f"Missions: {scenario.name}"
        yield Sheet(_KIND, title, "CC-7", compose, (scenario.id,), gm_only=True)


def _compose(content: Content, scenario: Scenario, settings: PageSettings) -> list[Page]:
    shared = {"content": content, "scenario": scenario}
    return [
        Page(
            "left416/mission.html",
            {**shared, "plan": plan, "story": story, "ledgers": ledgers},
            (scenario.id,),
        )
        for plan in content.missions(scenario)
        for story, ledgers in _pages(content, plan, scenario.setting, settings)
    ]


def _pages(
    content: Content, plan: MissionPlan, setting: Setting, settings: PageSettings
) -> Iterator[tuple[list[Block], list[list[Block]]]]:
    """Each page's story, and its ledger columns. Shipped Missions need only one page."""
    area = main_area(settings.options.paper)
    room = area.height - _TITLE
    story = Story(content, plan, setting, Face.body(settings.theme), area.width - _BESIDE_STORY)
    columns = (_with_notes(column, room) for column in flow(ledger(plan, room), room))
    blank = _with_notes([], room)
    for told in story.pages(room):
        yield _with_notes(told, room), [next(columns, blank)]
    for column in columns:
        yield [], [column, *(next(columns, blank) for _ in range(_LEDGERS_ACROSS - 1))]


def _with_notes(blocks: Sequence[Block], room: float) -> list[Block]:
    """Any room left over is ruled for writing."""
    lines = int((room - depth_of(blocks) - _CAPTION) / _WRITING_LINE)
    notes = Block("notes", _CAPTION + lines * _WRITING_LINE, lines)
    return [*blocks, notes] if lines > 0 else [*blocks]


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id,)


MISSION = SheetKind(_KIND, "Mission trackers", _plan, _all, _usual)
