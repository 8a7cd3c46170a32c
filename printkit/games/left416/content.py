"""A valid pack, made ready for one table."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.games.left416.missions import MissionPlan, plan_mission
from printkit.games.left416.models.achievements import Achievement
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.passages import Briefing
from printkit.games.passages import Passage, Passages
from printkit.validate.buildings import Building
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class Mode:
    """All that Hard Mode changes, with house rules applied."""

    rules: Rules
    specials: Catalogue[Special]


@dataclass(frozen=True)
class Kit:
    """What a Survivor starts with."""

    weapons: Mapping[Slot, Weapon]
    first_aid: tuple[FirstAid, ...]


@dataclass(frozen=True)
class Content:
    title: str
    credits: str
    needs: str
    players: int
    hard_mode: bool
    normal: Mode
    hard: Mode
    survivors: Catalogue[Survivor]
    cast: tuple[Survivor, ...]  # the Survivors chosen for this build
    weapons: Catalogue[Weapon]
    first_aid: Catalogue[FirstAid]
    achievements: Catalogue[Achievement]
    scenarios: Catalogue[Scenario]
    scenario: Scenario  # the one chosen
    buildings: Catalogue[Building]
    passages: Passages
    briefings: Mapping[str, Briefing]  # by Special's id
    instructions: Mapping[str, tuple[Passage, ...]]  # by id of weapon or first aid

    @property
    def rules(self) -> Rules:
        """The numbers in force."""
        return (self.hard if self.hard_mode else self.normal).rules

    @property
    def specials(self) -> Catalogue[Special]:
        """The Specials, each with the `kills` in force."""
        return (self.hard if self.hard_mode else self.normal).specials

    @property
    def tokens(self) -> int:
        """The GM's tokens at the start of each Mission."""
        return self.rules.tokens(self.players)

    def gear(self, name: str) -> Weapon | FirstAid:
        return self.weapons.get(name) or self.first_aid[name]

    def kit(self, survivor: Survivor | None = None) -> Kit:
        """A Survivor's starting kit or, for a blank card, what everybody has."""
        own = (survivor.main_weapon, *survivor.gear) if survivor else ()
        items = {item.id: item for item in map(self.gear, (*self.rules.kit, *own))}.values()
        weapons = {item.slot: item for item in items if isinstance(item, Weapon)}
        return Kit(
            {slot: weapons[slot] for slot in Slot if slot in weapons},
            tuple(item for item in items if isinstance(item, FirstAid)),
        )

    def missions(self, scenario: Scenario | None = None) -> tuple[MissionPlan, ...]:
        """The plans for this table, of the chosen scenario unless another is given."""
        return tuple(
            plan_mission(number, mission, self.players, self.rules, self.specials)
            for number, mission in enumerate((scenario or self.scenario).missions, 1)
        )
