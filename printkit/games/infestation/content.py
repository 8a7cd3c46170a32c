"""A valid pack, ready to print."""

from dataclasses import dataclass

from printkit.art.gear import GearDrawing, gear_for
from printkit.games.infestation.kit import roll_kit
from printkit.games.infestation.models.people import Character, Gear, Role, Use, Zombie
from printkit.games.infestation.models.places import Chart, Scenario, Tile
from printkit.games.infestation.models.rules import Rules
from printkit.games.infestation.models.tables import Table
from printkit.games.passages import Passage, Passages, Rule
from printkit.validate.catalogue import Catalogue

#: The tables that the references explain.
CORRIDOR, DOOR, JUNCTION = "corridor", "door", "junction"

_USUAL_DRAWINGS = {Use.BASIC: "hunting-rifle", Use.PISTOL: "pistol", Use.HAND: "bat"}


@dataclass(frozen=True)
class Library:
    """Everything that a pack and those it extends have written."""

    rules: Rules
    characters: Catalogue[Character]
    roles: Catalogue[Role]
    gear: Catalogue[Gear]
    zombies: Catalogue[Zombie]
    tables: Catalogue[Table]
    scenarios: Catalogue[Scenario]
    charts: Catalogue[Chart]
    tiles: Catalogue[Tile]
    written: Catalogue[Rule]  # the passages, with their placeholders


@dataclass(frozen=True)
class Content(Library):
    passages: Passages
    players: int
    cast: tuple[Character, ...]  # those chosen
    scenario: Scenario  # tonight's

    @property
    def mapped(self) -> list[Scenario]:
        """The scenarios that have a map, and all of its tiles."""
        drawn = (each for each in self.scenarios if each.map)
        return [each for each in drawn if all(laid.tile in self.tiles for laid in each.map)]

    def optional(self, *ids: str) -> list[Passage]:
        """Those of these passages that the pack has."""
        return [self.passages[id_] for id_ in ids if id_ in self.passages.by_id]

    def kit(self, character: Character) -> list[Gear]:
        """From the most conspicuous. Nobody's roll depends on who else is in the pack."""
        seed = f"{self.rules.seed}:{character.id}"
        names = character.kit or roll_kit(self.roles[character.role], self.tables, seed)
        return sorted((self.gear[name] for name in names), key=lambda g: list(Use).index(g.use))


def drawing_of(gear: Gear) -> GearDrawing | None:
    """None for what is worn, unless it names a drawing."""
    if gear.drawing or gear.use is Use.WORN:
        return gear.drawing
    return gear_for(gear.name) or _USUAL_DRAWINGS[gear.use]
