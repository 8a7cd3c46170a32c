"""A tent card for each Survivor, and blanks that teach how to make one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from operator import attrgetter

from printkit.art.gear import gear_picture
from printkit.games.characters import Characters
from printkit.games.left416.content import Content
from printkit.games.left416.models.gear import FirstAid, Weapon
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.left416.sheets.figures import likeness
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pages.tents import BATCH_SIZE, Front, Tent, tent_pages
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock
from printkit.validate.catalogue import Catalogue

_TITLE = N_("Survivor cards")
_SURVIVORS = Characters[Content](attrgetter("survivors"), attrgetter("cast"), "-card")
# How much a card offers to tick, in letters. Beyond that, the player writes the name in.
_CHOICE_LETTERS, _GRENADE_LETTERS, _AID_LETTERS, _TICK_LETTERS = 18, 68, 54, 5


@dataclass(frozen=True)
class Supplies:
    """A row of boxes to tick."""

    carried: Sequence[Weapon | FirstAid]
    offered: Sequence[Weapon | FirstAid]
    has_more: bool

    @classmethod
    def of(
        cls, known: Iterable[Weapon | FirstAid], carried: Sequence[Weapon | FirstAid], room: int
    ) -> "Supplies":
        items = sorted(known, key=lambda item: item not in carried)
        lengths = accumulate(len(item.name) + _TICK_LETTERS for item in items)
        fitting = items[: sum(length <= room for length in lengths)]
        held = [item for item in items if item in carried]
        return cls(held, fitting[len(held) :], len(items) > max(len(fitting), len(held)))


@dataclass(frozen=True)
class Back:
    survivor: Survivor | None  # None on a blank
    weapons: Mapping[Slot, Sequence[Weapon]]  # Of several in a slot, the player ticks one.
    grenades: Supplies
    first_aid: Supplies

    @property
    def weapon_ids(self) -> tuple[str, ...]:
        return tuple(weapon.id for weapons in self.weapons.values() for weapon in weapons)

    @property
    def supply_ids(self) -> tuple[tuple[str, ...], ...]:
        rows = self.grenades, self.first_aid
        return tuple(tuple(item.id for item in row.carried) for row in rows)


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    cards, blank = list(ids), _SURVIVORS.blank(content)
    if options.quick and blank in ids:  # so that everyone has a card
        cards += [blank] * (content.players - len(content.cast) - 1)
    tents = [_tent(content, id_) for id_ in cards]
    # Or every batch would carry all the Survivors to its worker and back.
    without_people = replace(content, survivors=Catalogue(content.survivors.kind), cast=())
    compose = partial(_compose, without_people, tents, _tent(content, blank))
    yield Sheet("card", gettext(_TITLE), "CC-2", compose, tuple(ids), Stock.CARD)


def _compose(
    content: Content, tents: Sequence[Tent], blank: Tent, settings: PageSettings
) -> list[Page]:
    context = {
        "rules": content.rules,
        "passages": content.passages,
        "ranges": tuple(Range),
        "gear_picture": gear_picture,
    }
    return list(tent_pages("left416/card.html", tents, blank, context))


def _tent(content: Content, id_: str) -> Tent:
    who = content.survivors.get(id_)
    kit = content.kit(who)
    armed = {slot: [held] for slot, held in kit.weapons.items()}
    if not who:
        armed[Slot.MAIN] = _main_weapons(content) or armed.get(Slot.MAIN, [])
    grenades = (weapon for weapon in content.weapons if weapon.slot is Slot.GRENADE)
    back = Back(
        who,
        {slot: armed.get(slot, []) for slot in (Slot.MAIN, Slot.PISTOL, Slot.HAND)},
        Supplies.of(grenades, armed.get(Slot.GRENADE, []), _GRENADE_LETTERS),
        Supplies.of(content.first_aid, kit.first_aid, _AID_LETTERS),
    )
    if not who:
        return Tent(id_, back)
    drawn = likeness(content, who)
    front = Front(who.name, who.concept, who.quote, who.about, drawn.emblem, drawn.portrait)
    return Tent(id_, back, front)


def _main_weapons(content: Content) -> list[Weapon]:
    """Those that a blank offers: the only one, or two with short names."""
    weapons = [content.weapons[name] for name in content.rules.main_weapons]
    brief = all(len(weapon.name) <= _CHOICE_LETTERS for weapon in weapons)
    return weapons if len(weapons) <= (2 if brief else 1) else []


CARD = SheetKind(
    "card",
    _TITLE,
    _plan,
    _SURVIVORS.choices,
    _SURVIVORS.usual,
    BATCH_SIZE,
    fillable=_SURVIVORS.fillable,
)
