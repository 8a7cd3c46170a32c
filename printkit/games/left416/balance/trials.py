"""Trial Fights that differ in one thing, so that weapons and Specials can be compared.

A Campaign cannot do that: its best weapons are found late, by whoever has lived so long, and a
new weapon or Special may be in no scenario at all.
"""

from dataclasses import replace
from itertools import islice

from printkit.games.left416.balance.estimates import Samples
from printkit.games.left416.balance.runs import USUAL
from printkit.games.left416.fight.campaigns import Campaign
from printkit.games.left416.fight.dice import Die
from printkit.games.left416.fight.events import Ending, Hit, RoundBegan, events_of
from printkit.games.left416.fight.fights import play_fight
from printkit.games.left416.fight.participants import Encounter, Fighter, Pool
from printkit.games.left416.models.effects import Dormant
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Slot

PARTY = 4
HORDE = 2  # tokens: few, so that they do not drown what is on trial

#: What would otherwise be used in place of the weapon on trial.
_OUTGUNNED_BY = {Slot.HAND: (Slot.PISTOL, Slot.MAIN), Slot.PISTOL: (Slot.MAIN,)}


def toughest_special(campaign: Campaign) -> Special | None:
    """The toughest Special that always fights. Against the Horde alone, any kill is as good."""
    wakeful = (special for special in campaign.specials if not special.effect(Dormant))
    return max(wakeful, key=lambda special: special.kills, default=None)


def weapon_trial(campaign: Campaign, weapon: Weapon, die: Die) -> Samples:
    """A Fight with the toughest Special, in which everybody relies on `weapon`."""
    party, foe = _party(campaign, die), toughest_special(campaign)
    encounter = Encounter(HORDE, (foe,) if foe else ())
    if weapon.slot is Slot.FIXED:
        encounter = replace(encounter, fixed_weapon=weapon)
    else:
        for fighter in party:
            for slot in _OUTGUNNED_BY.get(weapon.slot, ()):
                fighter.weapons.pop(slot, None)
            fighter.take(weapon)
    hits, pace = _play(campaign, party, encounter, die)
    yield ("weapon", weapon.id, "pace"), pace
    yield ("weapon", weapon.id, "hits"), hits / PARTY


def special_trial(campaign: Campaign, special: Special, die: Die) -> Samples:
    """The hits that the GM gets for each token spent on `special` and a small Horde."""
    hits, _ = _play(campaign, _party(campaign, die), Encounter(HORDE, (special,)), die)
    yield ("special", special.id, "hits"), hits / (HORDE + special.cost)


def _party(campaign: Campaign, die: Die) -> list[Fighter]:
    """With no Revelations or first aid to hide the harm."""
    party = list(islice(campaign.recruits(die), PARTY))
    for fighter in party:
        fighter.revelations, fighter.has_goal, fighter.first_aid = 0, False, []
    return party


def _play(
    campaign: Campaign, party: list[Fighter], encounter: Encounter, die: Die
) -> tuple[int, float]:
    """Hits taken, and tokens beaten in a round.

    A lost Fight costs every box and beats none, so that running away is no bargain.
    """
    simulation = USUAL.simulation(campaign, die)
    specials = encounter.specials
    tokens = encounter.horde + sum(special.cost for special in specials)
    pool = Pool(tokens, survivors=max((special.one_per for special in specials), default=PARTY))
    if play_fight(simulation, party, pool, encounter) is not Ending.WON:
        return PARTY * len(campaign.rules.health), 0
    return len(events_of(Hit, simulation.log)), tokens / max(
        len(events_of(RoundBegan, simulation.log)), 1
    )
