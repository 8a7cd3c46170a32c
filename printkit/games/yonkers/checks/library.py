"""What every check is given."""

from dataclasses import dataclass

from printkit.games.passages import Rule
from printkit.games.yonkers.models.items import Human, Kit, Loot
from printkit.games.yonkers.models.rules import Rules
from printkit.games.yonkers.models.secret import Secret
from printkit.validate.buildings import Building
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class Library:
    """A pack as it was read: each item sound in itself, but not yet checked against the rest."""

    rules: Rules
    humans: Catalogue[Human]
    kit: Catalogue[Kit]
    loot: Catalogue[Loot]
    secrets: Catalogue[Secret]
    buildings: Catalogue[Building]
    passages: Catalogue[Rule]
