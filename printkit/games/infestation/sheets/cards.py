"""A tent card for each character with the kit that they rolled, and blanks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.games.characters import Characters
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.people import MOST_CARRIED, Character, Gear, Profile, Role
from printkit.games.infestation.sheets.art.cast import gear_art, likeness
from printkit.plan.kinds import gathered
from printkit.plan.pages.tents import BATCH_SIZE, Particulars, Sitter, Tent, sitter, tent_pages
from printkit.plan.sheets import Page, PageSettings

_CHARACTERS = Characters[Content](lambda content: content.characters, lambda content: content.cast)
_PICTURE = Box(0, 0, 13, 6)


@dataclass(frozen=True)
class Card:
    """A blank has no character, role or sitter."""

    profile: dict[str, int | None]
    kit: Sequence[tuple[Gear, Group]] = ()
    character: Character | None = None
    role: Role | None = None
    sitter: Sitter | None = None


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    blank = Tent(_CHARACTERS.blank(content), Card(Profile().over(Profile())))
    characters = map(content.characters.get, ids)
    tents = [
        Tent(each.id, _card(content, each, settings)) if each else blank for each in characters
    ]
    context = {"passages": content.passages, "slots": MOST_CARRIED}
    return list(tent_pages("infestation/card.html", tents, blank, context))


def _card(content: Content, character: Character, settings: PageSettings) -> Card:
    role = content.roles[character.role]
    words = character.name, character.concept or role.name, character.quote, character.about
    who = likeness(content, character)
    return Card(
        character.profile.over(role.profile),
        [(gear, gear_art(gear, _PICTURE)) for gear in content.kit(character)],
        character,
        role,
        sitter(Particulars(*words, who.emblem), who.portrait, settings),
    )


CARDS = replace(
    gathered(
        "card",
        "Character cards",
        "N-5",
        _compose,
        _CHARACTERS.choices,
        _CHARACTERS.usual,
        BATCH_SIZE,
    ),
    fillable=_CHARACTERS.fillable,
)
