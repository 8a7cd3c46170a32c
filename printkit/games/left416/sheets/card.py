"""A tent card for each Survivor, and blanks that teach how to make one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.characters import Characters
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.left416.sheets.figures import likeness
from printkit.options import Options
from printkit.plan.layout.measuring import Face
from printkit.plan.pages.tents import BATCH_SIZE, Particulars, Sitter, Tent, sitter, tent_pages
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock
from printkit.validate.catalogue import Catalogue

_TITLE = "Survivor cards"
_SURVIVORS = Characters[Content](attrgetter("survivors"), attrgetter("cast"), "-card")
_ARMED_SLOTS = (Slot.MAIN, Slot.PISTOL, Slot.HAND)
_MOST_CHOICES = 2  # main weapons that a blank has room to offer
_PICTURE = Box(0, 0, 12, 6)
_SUPPLY_ROW, _TICK_ROOM, _CHOICE_WIDTH = 94, 8, 23  # mm, as in card.css
_LEAST_TYPE = 7  # points


@dataclass(frozen=True)
class Holster:
    """One row of the weapons table. With several weapons, the player ticks one."""

    slot: Slot
    weapons: tuple[Weapon, ...]

    @property
    def picture(self) -> Group:
        return gear_picture(self.weapons[0].drawing, _PICTURE)


@dataclass(frozen=True)
class Supply:
    name: str
    carried: bool


@dataclass(frozen=True)
class Card:
    survivor: Survivor | None  # None on a blank, as is `sitter`
    sitter: Sitter | None
    holsters: tuple[Holster, ...]
    grenades: tuple[Supply, ...]
    first_aid: tuple[Supply, ...]


class _Holder(NamedTuple):
    survivor: Survivor
    likeness: Likeness


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    cards, blank = list(ids), _SURVIVORS.blank(content)
    if options.quick and blank in ids:  # so that everyone has a card
        cards += [blank] * (content.players - len(content.cast) - 1)
    people = ((id_, content.survivors.get(id_)) for id_ in cards)
    holders = [(id_, _Holder(who, likeness(content, who)) if who else None) for id_, who in people]
    # Or every batch would carry all the Survivors to its worker and back.
    without_people = replace(content, survivors=Catalogue(content.survivors.kind), cast=())
    compose = partial(_compose, without_people, holders, blank)
    yield Sheet("card", _TITLE, "CC-2", compose, tuple(ids), Stock.CARD)


def _compose(
    content: Content,
    holders: Sequence[tuple[str, _Holder | None]],
    blank: str,
    settings: PageSettings,
) -> list[Page]:
    tents = [Tent(id_, _card(content, holder, settings)) for id_, holder in holders]
    spare = Tent(blank, _card(content, None, settings))
    context = {"rules": content.rules, "passages": content.passages, "ranges": tuple(Range)}
    return list(tent_pages("left416/card.html", tents, spare, context))


def _card(content: Content, holder: _Holder | None, settings: PageSettings) -> Card:
    survivor = holder.survivor if holder else None
    kit = content.kit(survivor)
    armed: dict[Slot, tuple[Weapon, ...]] = {slot: (held,) for slot, held in kit.weapons.items()}
    face = Face.narrow(settings.theme)
    if not survivor:
        armed[Slot.MAIN] = _offered(content, face) or armed.get(Slot.MAIN, ())
    grenades = [weapon for weapon in content.weapons if weapon.slot is Slot.GRENADE]
    return Card(
        survivor,
        _sitter(holder, settings) if holder else None,
        tuple(Holster(slot, armed.get(slot, ())) for slot in _ARMED_SLOTS),
        _supplies(grenades, armed.get(Slot.GRENADE, ()), face),
        _supplies(content.first_aid, kit.first_aid, face),
    )


def _offered(content: Content, face: Face) -> tuple[Weapon, ...]:
    """The main weapons to tick one of, if a blank has room for them all."""
    weapons = tuple(content.weapons[name] for name in content.rules.main_weapons)
    brief = all(face.width(weapon.name, _LEAST_TYPE) <= _CHOICE_WIDTH for weapon in weapons)
    return weapons if len(weapons) == 1 or (brief and len(weapons) <= _MOST_CHOICES) else ()


def _sitter(holder: _Holder, settings: PageSettings) -> Sitter:
    who, drawn = holder
    words = Particulars(who.name, who.concept, who.quote, who.about, drawn.emblem)
    return sitter(words, drawn.portrait, settings)


def _supplies(
    known: Iterable[Weapon | FirstAid], carried: Sequence[Weapon | FirstAid], face: Face
) -> tuple[Supply, ...]:
    """What is carried, and then as many of the others as the row has room to offer."""
    listed, room = [], float(_SUPPLY_ROW)
    for item in sorted(known, key=lambda item: item not in carried):
        room -= face.width(item.name, 9) + _TICK_ROOM
        if room > 0 or item in carried:
            listed.append(Supply(item.name, item in carried))
    return tuple(listed)


CARD = SheetKind(
    "card",
    _TITLE,
    _plan,
    _SURVIVORS.choices,
    _SURVIVORS.usual,
    BATCH_SIZE,
    fillable=_SURVIVORS.fillable,
)
