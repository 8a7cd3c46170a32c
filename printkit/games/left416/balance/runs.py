"""Plays one Campaign, and takes measurements from its log."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice, product, starmap
from typing import NamedTuple

from printkit.games.left416.balance.estimates import Samples
from printkit.games.left416.fight import events
from printkit.games.left416.fight.campaigns import Campaign, play_campaign
from printkit.games.left416.fight.dice import Die
from printkit.games.left416.fight.events import Event, Fate
from printkit.games.left416.fight.policies import GMS, SURVIVORS
from printkit.games.left416.fight.state import Simulation


class Policies(NamedTuple):
    """The name of each side's policy."""

    survivors: str
    gm: str

    def simulation(self, campaign: Campaign, die: Die) -> Simulation:
        return Simulation(campaign.rules, die, SURVIVORS[self.survivors], GMS[self.gm])


USUAL = Policies("sensible", "sensible")
ALL_POLICIES = tuple(starmap(Policies, product(SURVIVORS, GMS)))

# A guess at a table's pace, in minutes, which makes the text's Mission about an hour long.
_SETTING_UP = 20
_MINUTES = {events.MissionBegan: 15, events.FightBegan: 5, events.RoundBegan: 2}


def campaign_samples(campaign: Campaign, policies: Policies, die: Die) -> Samples:
    simulation = policies.simulation(campaign, die)
    recruits = campaign.recruits(die)
    fate = play_campaign(simulation, campaign, list(islice(recruits, campaign.players)), recruits)
    counts = Counter(map(type, simulation.log))
    for each in Fate:
        yield (*policies, each), fate is each
    yield (*policies, "everybody-lives"), fate is Fate.RESCUED and not counts[events.Died]
    yield (*policies, "deaths"), counts[events.Died]
    yield (*policies, "revelations"), counts[events.Revealed] / campaign.players
    yield (*policies, "hours"), _hours(counts)
    if policies == USUAL:
        yield from _by_mission(simulation.log, fate, campaign.players)
        yield from _by_survivor(simulation.log)


def _hours(counts: Counter[type[Event]]) -> float:
    return (_SETTING_UP + sum(counts[kind] * minutes for kind, minutes in _MINUTES.items())) / 60


def _by_mission(log: Sequence[Event], fate: Fate, players: int) -> Samples:
    starts = [index for index, event in enumerate(log) if type(event) is events.MissionBegan]
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(log)], strict=True), 1):
        counts, mission = Counter(map(type, log[start:end])), ("mission", str(number))
        yield (*mission, "wipe"), fate is Fate.WIPED and number == len(starts)
        yield (*mission, "lost"), fate is not Fate.RESCUED and number == len(starts)
        yield (*mission, "revelations"), counts[events.Revealed] / players
        yield (*mission, "deaths"), counts[events.Died]
        yield (*mission, "hits"), counts[events.Hit] / players
        yield (*mission, "rounds"), counts[events.RoundBegan]


def _by_survivor(log: Sequence[Event]) -> Samples:
    """One sample each, even if a small cast has to play somebody twice."""
    counts: defaultdict[str, Counter[type]] = defaultdict(Counter)
    for event in log:
        match event:
            case events.FightBegan(fighters):
                for fighter in fighters:
                    counts[fighter.id][events.FightBegan] += 1
            case events.Hit(who) | events.Died(who):
                counts[who.id][type(event)] += 1
            case events.Attacked(who, kills=kills) if kills:
                counts[who.id][events.Attacked] += 1
            case (
                events.Worked(who) | events.Operated(who) | events.Helped(who) | events.Treated(who)
            ):
                counts[who.id][events.Worked] += 1
    for survivor, own in counts.items():
        if not own[events.FightBegan]:
            continue
        yield ("survivor", survivor, "dies"), bool(own[events.Died])
        yield ("survivor", survivor, "hits"), own[events.Hit] / own[events.FightBegan]
        useful = own[events.Attacked] + own[events.Worked]
        yield ("survivor", survivor, "goes"), useful / own[events.FightBegan]
        yield ("survivor", survivor, "attacks"), own[events.Attacked] / own[events.FightBegan]
