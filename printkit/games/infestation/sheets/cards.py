"""A tent card for each character with the kit that they rolled, and blanks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.people import MOST_CARRIED, Character, Gear, Profile, Role
from printkit.games.infestation.sheets.art.cast import emblem_of, figure_of, gear_art
from printkit.options import Options
from printkit.plan.naming import blank_id, footer_ids
from printkit.plan.own_pictures import portrait_of
from printkit.plan.pages.tents import BATCH_SIZE, Particulars, Sitter, Tent, sitter, tent_pages
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock

_TITLE = "Character cards"
_PICTURE = Box(0, 0, 13, 6)


@dataclass(frozen=True)
class Card:
    """A blank has no character, role or sitter."""

    profile: dict[str, int | None]
    kit: Sequence[tuple[Gear, Group]] = ()
    character: Character | None = None
    role: Role | None = None
    sitter: Sitter | None = None


def _choices(content: Content, options: Options) -> list[str]:
    return [*content.characters.ids, *_blank(content, options)]


def _usual(content: Content, options: Options) -> list[str]:
    cast = [character.id for character in content.cast]
    if options.quick and len(cast) >= content.players:
        return cast
    return [*cast, *_blank(content, options)]


def _blank(content: Content, options: Options) -> list[str]:
    return [blank_id(content.characters.ids)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    named = footer_ids(ids, _usual(content, options))
    yield Sheet("card", _TITLE, "N-5", partial(_compose, content, tuple(ids)), named, Stock.CARD)


def _compose(content: Content, ids: Sequence[str], press: Press) -> list[Page]:
    blank = Tent(blank_id(content.characters.ids), Card(Profile().over(Profile())))
    characters = map(content.characters.get, ids)
    tents = [Tent(each.id, _card(content, each, press)) if each else blank for each in characters]
    context = {"passages": content.passages, "seed": content.rules.seed, "slots": MOST_CARRIED}
    return list(tent_pages("infestation/card.html", tents, blank, context))


def _card(content: Content, character: Character, press: Press) -> Card:
    role = content.roles[character.role]
    words = character.name, character.concept or role.name, character.quote, character.about
    paint = partial(portrait_of, character.pictures, figure_of(content, character))
    return Card(
        character.profile.over(role.profile),
        [(gear, gear_art(gear, _PICTURE)) for gear in content.kit(character)],
        character,
        role,
        sitter(Particulars(*words, emblem_of(character)), paint, press),
    )


CARDS = SheetKind("card", _TITLE, _plan, _choices, _usual, BATCH_SIZE, fillable=_blank)
