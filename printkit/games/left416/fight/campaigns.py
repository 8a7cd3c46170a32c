"""Plays Missions and whole Campaigns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Self

from printkit.games.left416.content import Content, Kit
from printkit.games.left416.fight import events
from printkit.games.left416.fight.between_fights import Lull, improve
from printkit.games.left416.fight.dice import Die
from printkit.games.left416.fight.events import Ending, Fate
from printkit.games.left416.fight.fights import play_fight
from printkit.games.left416.fight.participants import Fighter, Pool
from printkit.games.left416.fight.state import Simulation
from printkit.games.left416.missions import FightPlan, MissionPlan
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.survivors import Survivor

#: Fights beyond its plan that a Mission may run to, before the party counts as stranded.
MOST_EXTRA_FIGHTS = 20


@dataclass(frozen=True)
class Campaign:
    """The part of a pack that the engine plays with."""

    rules: Rules
    players: int
    cast: tuple[tuple[Survivor, Kit], ...]
    specials: tuple[Special, ...]
    missions: tuple[MissionPlan, ...]
    weapons: Mapping[str, Weapon]  # by the names that the scenario gives them
    finds: Mapping[str, Weapon | FirstAid]  # likewise

    @classmethod
    def of(cls, content: Content) -> Self:
        missions = content.scenario.missions
        fixed = [fight.fixed_weapon for mission in missions for fight in mission.fights]
        lures = [lure for mission in missions for lure in mission.temptations]
        return cls(
            content.rules,
            content.players,
            tuple((survivor, content.kit(survivor)) for survivor in content.cast),
            tuple(content.specials),
            content.missions(),
            {name: content.weapons[name] for name in fixed if name},
            {name: content.gear(name) for lure in lures for name in lure.finds},
        )

    def recruits(self, die: Die) -> Iterator[Fighter]:
        """The cast in a random order, over and over, each with only their starting kit."""
        bench = list(self.cast)
        shuffled = [bench.pop(die(len(bench)) - 1) for _ in self.cast]
        for survivor, kit in cycle(shuffled):
            yield Fighter(
                survivor.id,
                survivor.fa,
                survivor.nfa,
                dict(kit.weapons),
                list(kit.first_aid),
                self.rules.revelations,
                has_goal=True,
            )


def play_campaign(
    simulation: Simulation, campaign: Campaign, party: list[Fighter], recruits: Iterator[Fighter]
) -> Fate:
    for plan in campaign.missions:
        if plan is not campaign.missions[0]:
            for fighter in party:
                fighter.hits = 0
                improve(simulation, fighter)
        if fate := play_mission(simulation, campaign, party, recruits, plan):
            return fate
    return Fate.RESCUED


def play_mission(
    simulation: Simulation,
    campaign: Campaign,
    party: list[Fighter],
    recruits: Iterator[Fighter],
    plan: MissionPlan,
) -> Fate | None:
    """It lasts until the GM is out of tokens. Returns a fate if the Campaign ends in it."""
    pool = Pool(plan.tokens, len(party))
    lull = Lull(simulation, party, pool)
    simulation.log.append(events.MissionBegan(plan.number, plan.tokens))
    planned: list[FightPlan | None] = [*plan.fights, *[None] * MOST_EXTRA_FIGHTS]
    for index, fight in enumerate(planned):
        _lead_up(lull, campaign, plan, index)
        reserved = sum(later.tokens for later in plan.fights[index + 1 :])
        encounter = simulation.gm.plan_encounter(fight, pool, reserved, campaign.specials)
        if fight:
            weapon = campaign.weapons.get(fight.fight.fixed_weapon or "")
            encounter = replace(encounter, fixed_weapon=weapon, scene=fight.fight)
        ending = play_fight(simulation, party, pool, encounter)
        if ending is Ending.MISSED:
            return Fate.MISSED
        if ending is Ending.WON and encounter.scene.deadline:
            return Fate.RESCUED
        lull.recover()
        lull.regroup()
        if not lull.living:
            return Fate.WIPED
        lull.replace_the_dead(recruits)
        if not pool.tokens and not reserved:
            return None
    return Fate.STRANDED


def _lead_up(lull: Lull, campaign: Campaign, plan: MissionPlan, index: int) -> None:
    """All that comes before a Fight. Temptations come one to a Fight, ending before the last."""
    lull.make_ready()
    lures, fights = plan.mission.temptations, len(plan.fights)
    for number, lure in enumerate(lures):
        if index == max(fights - len(lures) + number, 0):
            lull.tempt(lure.tokens, [campaign.finds[name] for name in lure.finds])
    if index == fights - 1:
        lull.pursue_a_goal()
