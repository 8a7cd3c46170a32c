"""The part of a pack that posters print."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.passages import Briefing
from printkit.games.passages import Passage, Passages
from printkit.validate.catalogue import Catalogue


@dataclass(frozen=True)
class PosterContent:
    players: int
    rules: Rules
    passages: Passages
    specials: tuple[Special, ...]
    briefings: Mapping[str, Briefing]
    weapons: Catalogue[Weapon]
    main_weapons: tuple[Weapon, ...]  # those that a Survivor may start with
    first_aid: tuple[FirstAid, ...]
    instructions: Mapping[str, tuple[Passage, ...]]

    @classmethod
    def of(cls, content: Content) -> Self:
        return cls(
            content.players,
            content.rules,
            content.passages,
            tuple(content.specials),
            content.briefings,
            content.weapons,
            tuple(content.weapons[name] for name in content.rules.main_weapons),
            tuple(content.first_aid),
            content.instructions,
        )
