"""The Survivors, Specials, weapons and tokens in a simulation, which change as it is played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from printkit.dice import Dice
from printkit.games.left416.models.effects import Distract, Effect, Frenzy
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.scenarios import Fight as Scene
from printkit.games.left416.models.terms import Range, Slot

RANGES = tuple(Range)
DISTANCE = {where: index for index, where in enumerate(RANGES)}
UNPLANNED = Scene.model_construct(name="")


class Shot(NamedTuple):
    """A weapon at one range."""

    weapon: Weapon
    dice: Dice

    @property
    def power(self) -> int:
        """Twice the mean kills: enough to rank by, and quicker than a fraction."""
        return self.dice.lowest + self.dice.highest

    @property
    def can_kill(self) -> bool:
        return self.dice.highest > 0


def best_shots(weapons: Iterable[Weapon]) -> dict[Range, Shot]:
    """The best weapon at each range where any can attack. Switching between them is free."""
    best: dict[Range, Shot] = {}
    for weapon in weapons:
        for where, dice in weapon.ranges.items():
            if dice and (where not in best or Shot(weapon, dice).power >= best[where].power):
                best[where] = Shot(weapon, dice)
    return best


@dataclass(eq=False, slots=True, repr=False)
class Fighter:
    """A Survivor in play."""

    id: str
    fa: int
    nfa: int
    weapons: dict[Slot, Weapon]
    first_aid: list[FirstAid] = field(default_factory=list)
    revelations: int = 0
    has_goal: bool = False  # neither completed nor abandoned
    rerolls: int = 0
    hits: int = 0
    dead: bool = False
    isolated: bool = False
    lost_weapon: Weapon | None = None
    shots: dict[Range, Shot] = field(init=False)

    # These last for one Fight.
    range: Range = Range.FAR
    held_by: "Monster | None" = None
    stunned: int = 0  # goes still to miss
    modifier: int = 0  # on the next roll

    def __post_init__(self) -> None:
        self.shots = best_shots(self.weapons.values())

    def __repr__(self) -> str:
        return self.id

    def take(self, item: Weapon | FirstAid) -> None:
        """A Survivor carries one weapon to a slot, and one of each kind of first aid."""
        if isinstance(item, Weapon):
            self.weapons[item.slot] = item
            self.shots = best_shots(self.weapons.values())
        elif not self.carries(item):
            self.first_aid.append(item)

    def drop(self, slot: Slot) -> Weapon:
        weapon = self.weapons.pop(slot)
        self.shots = best_shots(self.weapons.values())
        return weapon

    def carries(self, item: FirstAid) -> bool:
        return any(own.id == item.id for own in self.first_aid)


@dataclass(eq=False, slots=True, repr=False)
class Monster:
    """A Special Infected in a Fight."""

    special: Special
    arrived: int  # the first round that it fights in
    kills: int = 0  # scored against it
    target: Fighter | None = None
    aim: Range | None = None  # in place of a Target, for one that picks a range
    victim: Fighter | None = None
    pinned_in: int = 0  # the round in which it caught its victim
    _effects: dict[type, Any] = field(init=False)

    def __post_init__(self) -> None:
        self._effects = {type(effect): effect for effect in self.special.effects}

    def __repr__(self) -> str:
        return self.special.id

    def effect(self, kind: type[Effect]) -> Effect | None:
        return self._effects.get(kind)

    def reach(self, round_number: int) -> tuple[Range, ...]:
        """The ranges at which its frenzy, if it has one, hits its Target in that round."""
        frenzy = self.effect(Frenzy)
        return frenzy.reaches(round_number - self.arrived + 1) if frenzy else ()


@dataclass(eq=False, slots=True)
class FixedWeapon:
    """A fixed weapon, which stays at one range."""

    weapon: Weapon
    range: Range = Range.FAR
    gunner: Fighter | None = None


class Puddle(NamedTuple):
    """A Special's acid, which outlasts the Special."""

    cause: str
    range: Range
    hits: int
    rounds: Sequence[int]  # those at whose end it burns


@dataclass(eq=False, slots=True)
class LiveGrenade:
    weapon: Weapon
    thrown_in: int
    exploded: bool = False

    @property
    def ability(self) -> int | None:
        """What it is holding HA at, if anything."""
        distract = self.weapon.effect(Distract)
        if distract is None or (self.exploded and distract.until == "blast"):
            return None
        return distract.ability


@dataclass(slots=True)
class Pool:
    """What the GM has left for this Mission."""

    tokens: int
    survivors: int  # whom allotments count
    used: Counter[str] = field(default_factory=Counter)

    def allows(self, special: Special) -> bool:
        within_allotment = self.used[special.id] < special.allotment(self.survivors)
        return within_allotment and special.cost <= self.tokens

    def pay_for(self, special: Special) -> None:
        self.tokens -= special.cost
        self.used[special.id] += 1


@dataclass(frozen=True, slots=True)
class Encounter:
    """What the GM puts into one Fight."""

    horde: int
    specials: tuple[Special, ...] = ()  # each is paid for as it arrives
    fixed_weapon: Weapon | None = None
    reserved: int = 0  # tokens that the Mission's later Fights are counting on
    scene: Scene = UNPLANNED  # for its set pieces


class Roll(NamedTuple):
    """A Survivor's test."""

    face: int  # the bare die
    die: int  # with any bonus: this settles the order of acting
    score: int  # with the modifier
    modifier: int
    passed: bool

    @classmethod
    def of(cls, face: int, ability: int, modifier: int) -> Self:
        """A modifier changes the score. A bonus also lifts a passing die, as far as it can."""
        score = ability + modifier
        return cls(face, max(face, min(face + modifier, score)), score, modifier, face <= score)

    def plus(self, bonus: int) -> Self:
        return self.of(self.face, self.score - self.modifier, self.modifier + bonus)
