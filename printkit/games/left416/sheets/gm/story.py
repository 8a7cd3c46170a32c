"""A Mission from its goal to its Safe House, with pictures in the room that the text leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.left416.content import Content
from printkit.games.left416.missions import FightPlan, MissionPlan
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.scenarios import Setting, Temptation
from printkit.games.left416.sheets.gm.pictures import line_up
from printkit.plan.layout.flowing import Block, depth_of, flow
from printkit.plan.layout.measuring import BOLDNESS, Face

# Millimetres and points, as in mission.css.
_HEADING, _GAP, _BESIDE_LURE = 5.6, 3.4, 29
_TEXT, _GOAL, _CAST = (9.5, 4), (13, 5.2), (9, 4.6)  # type size and line height
_FIND = Box(0, 0, 12.5, 10)
_LEEWAY = 1.5  # for a paragraph that sets a line longer than it measured
_LEAST_PICTURE, _DEEPEST_PICTURE = 14, 36


class Encounter(NamedTuple):
    number: int
    plan: FightPlan
    fixed_weapon: Weapon | None
    picture: Group | None = None


class Offer(NamedTuple):
    temptation: Temptation
    finds: list[Weapon | FirstAid]
    pictures: list[Group]


@dataclass(frozen=True)
class Story:
    content: Content
    plan: MissionPlan
    setting: Setting
    face: Face
    width: float

    def pages(self, room: float) -> Iterator[list[Block]]:
        room -= _LEEWAY
        for page in flow(self._blocks(), room):
            fights = sum(block.kind == "fight" for block in page)
            height = min((room - depth_of(page)) / max(fights, 1), _DEEPEST_PICTURE)
            yield [self._illustrated(block, height) for block in page]

    def _blocks(self) -> Iterator[Block]:
        mission = self.plan.mission
        goal = self._depth(mission.goal, _GOAL, self.width / BOLDNESS)
        yield Block("goal", goal + 1 + self._depth(mission.route, _TEXT, self.width) + _GAP)
        yield from (self._fight(number, each) for number, each in enumerate(self.plan.fights, 1))
        for fight in self.plan.skipped:
            yield Block("skipped", self._section(fight.scene), fight)
        yield from map(self._temptation, mission.temptations)
        if mission.lull:
            yield Block("lull", self._section(mission.lull))
        yield Block("safe_house", self._section(mission.safe_house))

    def _fight(self, number: int, plan: FightPlan) -> Block:
        fixed = self.content.weapons[plan.fight.fixed_weapon] if plan.fight.fixed_weapon else None
        words = [f"{plan.horde} Horde", *(f"+ {each.name} ({each.cost})" for each in plan.together)]
        words += (f"+ later {each.name} ({each.cost})" for each in plan.later)
        if fixed:
            words.append(f"· {fixed.name}")
        if plan.only_heard:
            words += ["· Only heard:", *(f"{each.name}," for each in plan.only_heard)]
        cast = self._depth(" ".join(words), _CAST, self.width / BOLDNESS)
        return Block(
            "fight", self._section(plan.fight.scene) + cast, Encounter(number, plan, fixed)
        )

    def _temptation(self, temptation: Temptation) -> Block:
        finds = [self.content.gear(name) for name in temptation.finds]
        words = f"{temptation.lure} {' and '.join(item.name for item in finds)}."
        offer = Offer(temptation, finds, [gear_picture(item.drawing, _FIND) for item in finds])
        return Block("temptation", self._section(words, _BESIDE_LURE), offer)

    def _illustrated(self, block: Block, height: float) -> Block:
        fight = block.subject
        if not isinstance(fight, Encounter) or height < _LEAST_PICTURE:
            return block
        size = Box(0, 0, self.width, height)
        number = self.plan.number + fight.number
        picture = line_up(fight.plan, fight.fixed_weapon, self.setting, number, size)
        return Block(block.kind, block.depth + height, fight._replace(picture=picture))

    def _section(self, text: str, inset: float = 0) -> float:
        return _HEADING + self._depth(text, _TEXT, self.width - inset) + _GAP

    def _depth(self, text: str, style: tuple[float, float], width: float) -> float:
        size, line = style
        return self.face.lines(text, size, width) * line if text else 0
