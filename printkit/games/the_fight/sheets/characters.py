"""A sheet and a tent card for each of the crew, with their sums done, and blanks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from printkit.art.gear import gear_picture
from printkit.games.characters import Characters
from printkit.games.the_fight import arithmetic
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import MOST_PERKS, Character, Perk, Weapon
from printkit.games.the_fight.sheets import cast
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pages.tents import BATCH_SIZE, Front, Tent, tent_pages
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_CREW = Characters[Content](lambda content: content.characters, lambda content: content.crew)


@dataclass(frozen=True)
class Record:
    """What both pages say of one character. On a blank, `who` and `weapon` are None."""

    who: Character | None
    weapon: Weapon | None
    held: Sequence[Perk]
    offered: Sequence[Perk]  # those held, and as many others as a tent card has room for
    has_more_perks: bool
    threshold: int  # on a blank, the least possible
    ceiling: int  # with every perk
    segments: int
    most_segments: int


def _record(content: Content, who: Character | None) -> Record:
    rules = content.rules
    held = content.perks_of(who) if who else []
    offered = sorted(content.perks, key=lambda perk: perk not in held)[:MOST_PERKS]
    return Record(
        who,
        content.weapons[who.weapon] if who else None,
        held,
        [perk for perk in content.perks if perk in offered],
        len(content.perks) > len(offered),
        arithmetic.threshold(who.brawn if who else 0, held, rules),
        arithmetic.threshold(who.brawn if who else rules.highest_brawn, content.perks, rules),
        arithmetic.clock_length(held, rules),
        arithmetic.clock_length(content.perks, rules),
    )


def _context(content: Content) -> Mapping[str, object]:
    return {
        "rules": content.rules,
        "say": content.passages,
        "least_roll": arithmetic.least_roll,
        "percent": arithmetic.percent,
        "gear_picture": gear_picture,
    }


def _plan_sheets(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        who = content.characters.get(id_)
        copies = 1 if who else max(1, options.players - len(content.crew))
        title, compose = who.name if who else gettext("Blank"), partial(_sheet, content, id_)
        yield Sheet("character-sheet", title, "F-1", compose, (id_,), copies=copies)


def _sheet(content: Content, id_: str, settings: PageSettings) -> list[Page]:
    who = content.characters.get(id_)
    record = _record(content, who)
    context = {
        **_context(content),
        "record": record,
        "perks": [*record.offered, *(x for x in content.perks if x not in record.offered)],
        "portrait": who and cast.likeness(content, who).portrait_in,
    }
    return [Page("the_fight/character-sheet.html", context, (id_,))]


def _cards(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    tents, spare = [_tent(content, id_) for id_ in ids], _tent(content, _CREW.blank(content))
    return list(tent_pages("the_fight/card.html", tents, spare, _context(content)))


def _tent(content: Content, id_: str) -> Tent:
    if not (who := content.characters.get(id_)):
        return Tent(id_, _record(content, None))
    drawn = cast.likeness(content, who)
    front = Front(who.name, who.concept, who.quote, who.about, drawn.emblem, drawn.portrait)
    return Tent(id_, _record(content, who), front)


CHARACTER_SHEET = SheetKind(
    "character-sheet",
    N_("Character sheets"),
    _plan_sheets,
    _CREW.choices,
    _CREW.usual,
    in_quick=False,
    fillable=_CREW.fillable,
)
CARD = replace(
    gathered("card", N_("Tent cards"), "F-4", _cards, _CREW.choices, _CREW.usual, BATCH_SIZE),
    fillable=_CREW.fillable,
)
