"""What every check is given."""

from dataclasses import dataclass

from printkit.games.left416.models.achievements import Achievement
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.survivors import Survivor
from printkit.games.passages import Rule
from printkit.validate.buildings import Building
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class Library:
    """A pack as it was read: each item sound in itself, but not yet checked against the rest."""

    rules: Rules
    survivors: Catalogue[Survivor]
    weapons: Catalogue[Weapon]
    first_aid: Catalogue[FirstAid]
    specials: Catalogue[Special]
    achievements: Catalogue[Achievement]
    scenarios: Catalogue[Scenario]
    buildings: Catalogue[Building]
    passages: Catalogue[Rule]
