"""A table at which the test supplies every die and every decision."""

from dataclasses import dataclass, field

from printkit.games.left416.fight import events
from printkit.games.left416.fight.between_fights import Lull
from printkit.games.left416.fight.choices import STAY, Approach, Shoot
from printkit.games.left416.fight.dice import ScriptedDice
from printkit.games.left416.fight.fights import open_fight, set_up
from printkit.games.left416.fight.participants import Encounter, Fighter, Pool
from printkit.games.left416.fight.policies.gm import SensibleGm
from printkit.games.left416.fight.policies.survivors import SensibleSurvivors
from printkit.games.left416.fight.rounds import play_round
from printkit.games.left416.fight.state import Simulation
from printkit.games.left416.models.scenarios import Fight
from printkit.games.left416.models.terms import Range
from tests.games.left416.packs import bundled

CLOSE, NEAR, FAR = Range


def gear(name):
    return bundled().gear(name)


def survivor(name, *items, fa=6, nfa=5, at=NEAR, **state):
    fighter = Fighter(name, fa, nfa, {}, range=at, **state)
    for item in items or ("Whatever", "Pistol", "Uzi"):
        fighter.take(gear(item))
    return fighter


@dataclass
class Players(SensibleSurvivors):
    actions: tuple = ()
    escapes: dict = field(default_factory=dict)
    approaches: dict = field(default_factory=dict)
    helping: bool = False
    giving_up: tuple = ()
    guarding: object = None

    def opening_range(self, fight):
        return NEAR

    def approach(self, fight, fighter):
        return self.approaches.get(fighter, Approach.CREEP)

    def declare(self, fight):
        """A Special's id stands for a shot at it. Whoever has no action shoots the Horde."""
        shots = {monster.special.id: Shoot(monster) for monster in fight.monsters}
        actions = [shots[each] if isinstance(each, str) else each for each in self.actions]
        return dict.fromkeys(fight.fighters, Shoot()) | dict(
            zip(fight.fighters, actions, strict=False)
        )

    def escape(self, fight, fighter, hits):
        return self.escapes.get(fighter)

    def gives_up(self, fight, fighter):
        return fighter in self.giving_up

    def guard(self, fight):
        return self.guarding

    def helper(self, others, rules):
        return others[0] if self.helping and others else None


@dataclass
class Gm(SensibleGm):
    rampaging: object = None
    shoving: int = STAY

    def opening_range(self, fight):
        return CLOSE

    def target(self, fight, monster):
        return fight.fighters[0]

    def rampage(self, fight):
        return self.rampaging

    def shove(self, fight, fighter):
        return self.shoving


class Game:
    def __init__(self, *party, tokens=12, content=None):
        self.content = content or bundled()
        self.party, self.players, self.gm, self.script = (
            list(party),
            Players(),
            Gm(),
            ScriptedDice(),
        )
        self.simulation = Simulation(self.content.rules, self.script, self.players, self.gm)
        self.pool = Pool(tokens, survivors=4)
        self.lull = Lull(self.simulation, self.party, self.pool)

    def against(self, horde, *specials, fixed_weapon=None, **pieces):
        cast = tuple(self.content.specials[name] for name in specials)
        scene = Fight(name="Fight", **{kind: {"name": kind, **p} for kind, p in pieces.items()})
        encounter = Encounter(horde, cast, fixed_weapon and gear(fixed_weapon), scene=scene)
        self.fight = set_up(self.simulation, self.party, self.pool, encounter)
        return self

    def rolling(self, dice, step, *arguments):
        """Takes a step that must use exactly these dice."""
        self.simulation.log.clear()
        self.script.faces.extend(dice)
        result = step(*arguments)
        assert not self.script.faces
        return result

    def open(self, *dice):
        self.rolling(dice, open_fight, self.fight)

    def round(self, dice, *actions):
        self.players.actions = actions
        self.rolling(dice, play_round, self.fight)

    def saw(self, kind):
        """Events of one kind, in the latest step."""
        return events.events_of(kind, self.simulation.log)

    @property
    def hits(self):
        return [fighter.hits for fighter in self.party]
