"""Mission trackers: the story down one column of the page, and the GM's ledger down the other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.left416.content import Content
from printkit.games.left416.missions import FightPlan, MissionPlan
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.sheets.gm.pictures import line_up, mugshot
from printkit.options import Options
from printkit.plan.flowing import Block, depth_of, flow, main_area
from printkit.plan.measuring import Face
from printkit.plan.sheets import Page, Press, Sheet, SheetKind

_KIND = "mission"

# Millimetres, as in mission.css.
_TITLE, _LEDGER, _SPINE, _FINDS = 21, 63, 11, 27
_LINE, _HEADING, _GAP, _WRITING_LINE = 4, 5.6, 3.4, 7
_GOAL_SIZE, _GOAL_LINE, _CAST_LINE = 13, 5.2, 4.6
_TOKEN_ROW, _SPECIAL_ROW, _TRACK_ROW, _TRACK_GAP = 9.2, 14, 4.8, 1.4
_TOKENS_ACROSS, _GAINED_ROWS, _KILLS_ACROSS = 6, 2, 10
_LEAST_PICTURE, _DEEPEST_PICTURE = 14, 36
_FIND = Box(0, 0, 12.5, 10)


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for scenario in (content.scenarios[id_] for id_ in ids):
        compose = partial(_compose, content, scenario)
        title = f"Missions: {scenario.name}"
        yield Sheet(_KIND, title, "CC-7", compose, (scenario.id,), gm_only=True)


def _compose(content: Content, scenario: Scenario, press: Press) -> list[Page]:
    plans = content.missions(scenario)
    return [page for plan in plans for page in _pages(content, scenario, plan, press)]


def _pages(content: Content, scenario: Scenario, plan: MissionPlan, press: Press) -> Iterator[Page]:
    area = main_area(press.options.paper)
    room = area.height - _TITLE
    story = _Story(content, Face.body(press.theme), area.width - _LEDGER - _SPINE)
    told = [story.illustrated(page, plan, room) for page in flow(story.blocks(plan), room)]
    kept = flow(_ledger(plan), room)
    for left, right in zip_longest(told, kept, fillvalue=[]):
        context = {
            "content": content,
            "scenario": scenario,
            "plan": plan,
            "story": _with_notes(left, room),
            "ledger": _with_notes(right, room),
            "across": {"tokens": _TOKENS_ACROSS, "kills": _KILLS_ACROSS},
            "gained": _GAINED_ROWS * _TOKENS_ACROSS,
        }
        yield Page("left416/mission.html", context, (scenario.id,))


def _with_notes(blocks: Sequence[Block], room: float) -> list[Block]:
    """Any room left over is ruled for writing."""
    lines = int((room - depth_of(blocks) - _HEADING) / _WRITING_LINE)
    notes = Block("notes", _HEADING + lines * _WRITING_LINE, lines)
    return [*blocks, notes] if lines > 0 else [*blocks]


def _ledger(plan: MissionPlan) -> Iterator[Block]:
    rows = math.ceil(plan.tokens / _TOKENS_ACROSS) + _GAINED_ROWS
    yield Block("tokens", 3 * _HEADING + rows * _TOKEN_ROW + _GAP)
    if plan.allotments:
        yield Block("allotments", _HEADING + 2)
    for special, allotment in plan.allotments:
        yield Block("special", _SPECIAL_ROW, (special, allotment, mugshot(special)))
        depth = math.ceil(special.kills / _KILLS_ACROSS) * _TRACK_ROW + _TRACK_GAP
        for number in range(1, allotment + 1) if special.kills > 1 else ():
            yield Block("track", depth, (special, number))


@dataclass(frozen=True)
class _Story:
    """Measures a Mission's text, and gives the Fights' pictures the room that it leaves."""

    content: Content
    face: Face
    width: float

    def blocks(self, plan: MissionPlan) -> Iterator[Block]:
        mission = plan.mission
        goal = self.face.lines(mission.goal, _GOAL_SIZE, self.width * 0.94) * _GOAL_LINE
        yield Block("goal", goal + 1 + self._depth(mission.route) + _GAP)
        for fight in plan.fights:
            depth = self._section(fight.fight.scene) + self._cast_depth(fight)
            yield Block("fight", depth, (fight, None))
        for skipped in plan.skipped:
            yield Block("skipped", self._section(skipped.scene), skipped)
        for temptation in mission.temptations:
            finds = [self.content.gear(name) for name in temptation.finds]
            offer = f"{temptation.lure} {' and '.join(item.name for item in finds)}."
            pictures = [gear_picture(item.drawing, _FIND) for item in finds]
            subject = temptation, finds, pictures
            yield Block("temptation", self._section(offer, _FINDS + 2), subject)
        if mission.lull:
            yield Block("lull", self._section(mission.lull))
        yield Block("safe_house", self._section(mission.safe_house) - _GAP)

    def illustrated(self, page: Sequence[Block], plan: MissionPlan, room: float) -> list[Block]:
        fights = sum(block.kind == "fight" for block in page)
        height = min((room - depth_of(page)) / max(fights, 1), _DEEPEST_PICTURE)
        if height < _LEAST_PICTURE:
            return list(page)
        return [
            self._pictured(block, plan, height) if block.kind == "fight" else block
            for block in page
        ]

    def _pictured(self, block: Block, plan: MissionPlan, height: float) -> Block:
        fight: FightPlan = block.subject[0]
        fixed = self.content.weapons.get(fight.fight.fixed_weapon or "")
        number = plan.number + plan.fights.index(fight)
        picture: Group = line_up(fight, fixed, number, Box(0, 0, self.width, height - 1))
        return replace(block, depth=block.depth + height, subject=(fight, picture))

    def _cast_depth(self, fight: FightPlan) -> float:
        words = ["00 Horde", *(f"+ {special.name} (0)" for special in fight.specials)]
        if fight.dropped:
            words += ["· Only heard:", *(f"{special.name}, " for special in fight.dropped)]
        if fight.fight.fixed_weapon:
            words += ["·", self.content.weapons[fight.fight.fixed_weapon].name]
        return self.face.lines(" ".join(words), 9, self.width * 0.94) * _CAST_LINE

    def _section(self, text: str, inset: float = 0) -> float:
        return _HEADING + self._depth(text, inset) + _GAP

    def _depth(self, text: str, inset: float = 0) -> float:
        return self.face.lines(text, 9.5, self.width - inset) * _LINE if text else 0


def _all(content: Content, options: Options) -> Sequence[str]:
    return content.scenarios.ids


def _usual(content: Content, options: Options) -> Sequence[str]:
    return (content.scenario.id,)


MISSION = SheetKind(_KIND, "Mission trackers", _plan, _all, _usual)
