"""A valid pack, in two parts: what everyone may see, and what only the GM may."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from printkit.games.passages import Passage, Passages
from printkit.games.yonkers.models.items import Human, Kit, Loot, Side
from printkit.games.yonkers.models.rules import Rules
from printkit.games.yonkers.models.secret import Secret
from printkit.games.yonkers.models.victory import Outcome
from printkit.validate.buildings import Building
from printkit.validate.catalogue import Catalogue

COMPOUND = "compound"  # the building where the humans start


def headcount(humans: Iterable[Human]) -> Outcome:
    sides = Counter(human.counts_as for human in humans)
    return Outcome(sides[Side.SOLDIER], sides[Side.CIVILIAN])


def starting(humans: Catalogue[Human], loot: Iterable[Loot]) -> tuple[Human, ...]:
    """All but those whom a crate brings."""
    missing = [humans.get(each.brings) for each in loot if each.brings]
    return tuple(human for human in humans if human not in missing)


@dataclass(frozen=True)
class Table:
    """All that a public sheet is given. Of the secret it holds only the number of its crate."""

    rules: Rules
    humans: Catalogue[Human]
    kit: Catalogue[Kit]
    loot: tuple[Loot, ...]  # in the order of their crates
    sealed_crate: int | None
    buildings: Catalogue[Building]
    passages: Passages

    @property
    def starting(self) -> tuple[Human, ...]:
        return starting(self.humans, self.loot)

    @property
    def everyone(self) -> Outcome:
        return headcount(self.humans)

    @property
    def headshot_modifiers(self) -> list[tuple[str, int]]:
        """The rules' own, and then those of kit."""
        general = [(each.name, each.bonus) for each in self.rules.headshot.modifiers]
        return general + [(kit.name, kit.headshot) for kit in self.kit if kit.headshot]

    def carried(self, human: Human) -> Counter[Kit]:
        return Counter(self.kit[name] for name in human.kit)

    def found_in(self, human: Human) -> int | None:
        """The crate that brings them, if they do not start on the table."""
        bringing = (each for each in self.loot if each.brings and self.humans[each.brings] == human)
        return next((each.crate for each in bringing), None)


@dataclass(frozen=True)
class Sealed:
    secret: Secret
    notes: Passages


@dataclass(frozen=True)
class Content:
    table: Table
    sealed: Sealed | None
    gm_notes: tuple[Passage, ...]
