"""A valid pack."""

from dataclasses import dataclass

from printkit.games.passages import Passages, Rule
from printkit.games.the_fight.models.items import Character, Perk, Threat, Weapon
from printkit.games.the_fight.models.maps import Map
from printkit.games.the_fight.models.rules import Rules
from printkit.games.the_fight.models.scenarios import Scenario
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class Library:
    """Everything that a pack and those it extends have written."""

    rules: Rules
    characters: Catalogue[Character]
    threats: Catalogue[Threat]
    weapons: Catalogue[Weapon]
    perks: Catalogue[Perk]
    maps: Catalogue[Map]
    scenarios: Catalogue[Scenario]
    written: Catalogue[Rule]  # the passages, with their placeholders


@dataclass(frozen=True)
class Content(Library):
    crew: tuple[Character, ...]  # those chosen for this table
    passages: Passages
    tonight: Scenario | None

    @property
    def commonest(self) -> Threat:
        """The threat that examples use, which should be one that a doorway holds."""
        return max(self.threats, key=lambda threat: (not threat.breaks_doorway, threat.miniatures))

    def perks_of(self, character: Character) -> list[Perk]:
        return [self.perks[name] for name in character.perks]
