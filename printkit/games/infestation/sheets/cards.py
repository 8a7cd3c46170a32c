"""A tent card for each character with the kit that they rolled, and blanks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printkit.games.characters import Characters
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.people import (
    MOST_CARRIED,
    Character,
    Gear,
    Profile,
    Role,
    Use,
)
from printkit.games.infestation.sheets.art.cast import gear_art, likeness
from printkit.i18n import N_
from printkit.plan.kinds import gathered
from printkit.plan.pages.tents import BATCH_SIZE, Front, Tent, tent_pages
from printkit.plan.sheets import Page, PageSettings

_CHARACTERS = Characters[Content](lambda content: content.characters, lambda content: content.cast)
_MOST_AMMO_BOXES = 4


@dataclass(frozen=True)
class Back:
    """A blank has no character or role."""

    profile: dict[str, int | None]
    kit: Sequence[Gear] = ()
    character: Character | None = None
    role: Role | None = None

    @property
    def ammo_boxes(self) -> int:
        """One for each gun, or two where the kit is yet to be written in."""
        guns = sum(each.use in (Use.BASIC, Use.PISTOL) for each in self.kit)
        return min(max(guns, 1), _MOST_AMMO_BOXES) if self.kit else 2


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    blank = Tent(_CHARACTERS.blank(content), Back(Profile().over(Profile())))
    tents = [_tent(content, who) if who else blank for who in map(content.characters.get, ids)]
    context = {"passages": content.passages, "slots": MOST_CARRIED, "gear_art": gear_art}
    return list(tent_pages("infestation/card.html", tents, blank, context))


def _tent(content: Content, who: Character) -> Tent:
    role, drawn = content.roles[who.role], likeness(content, who)
    concept = who.concept or role.name
    return Tent(
        who.id,
        Back(who.profile.over(role.profile), content.kit(who), who, role),
        Front(who.name, concept, who.quote, who.about, drawn.emblem, drawn.portrait),
    )


CARDS = replace(
    gathered(
        "card",
        N_("Character cards"),
        "N-5",
        _compose,
        _CHARACTERS.choices,
        _CHARACTERS.usual,
        BATCH_SIZE,
    ),
    fillable=_CHARACTERS.fillable,
)
