"""Miniatures: each Survivor, each Special, and one of the Horde for each of a Mission's tokens."""

from collections.abc import Sequence
from functools import partial

from printkit.art.figures.horde import townsperson
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.figures import Crowd, Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.emblems import HORDE_EMBLEM
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.figures import figure_of, likeness
from printkit.games.left416.sheets.posters.cast import FRIEND
from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.own_pictures import artwork_of
from printkit.plan.pieces.miniatures import BATCH_SIZE, KIND, TITLE, listed_as, miniature_pages
from printkit.plan.sheet_ids import Names, blank_id, footer_ids
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

HORDE = "horde"

_MOST_EXTRAS = 9  # of the Horde, for tokens that are gained in play
_HORDE_DESIGNS = 24  # after which they repeat, to keep the file small


def _blank_id(content: Content) -> str:
    return blank_id({*content.survivors.ids, *content.specials.ids})


def _names(content: Content) -> Names:
    return Names(
        survivor=content.survivors.ids,
        blank=[_blank_id(content)],
        crowd=[HORDE],
        special=content.specials.ids,
    )


def _choices(content: Content, options: Options) -> Sequence[str]:
    return _names(content).all()


def _usual(content: Content, options: Options) -> Sequence[str]:
    names = _names(content)
    others = [] if options.quick else ["blank", "crowd"]  # tokens can stand for the Horde
    cast = (names.of("survivor", survivor.id) for survivor in content.cast)
    return [*cast, *names.in_groups(*others, "special")]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    names = _names(content)
    people = [likeness(content, x) for x in content.survivors if names.of("survivor", x.id) in ids]
    specials = [each for each in content.specials if names.of("special", each.id) in ids]
    horde = content.tokens if names.of("crowd", HORDE) in ids else 0
    blank = _blank_id(content)
    compose = partial(_compose, names, people, horde, specials, blank if blank in ids else None)
    named = footer_ids(ids, _usual(content, options))
    return [Sheet(KIND, gettext(TITLE), "CC-11", compose, named, Stock.CARD)]


def _compose(
    names: Names,
    people: Sequence[Likeness],
    horde: int,
    specials: Sequence[Special],
    blank: str | None,
    settings: PageSettings,
) -> list[Page]:
    scale = settings.options.scale
    crowd = listed_as(names, "crowd", _horde(horde, scale)) if horde else []
    minis = [
        *listed_as(names, "survivor", (each.miniature(scale) for each in people)),
        *([_blank(blank, scale)] if blank else []),
        *crowd[:horde],
        *listed_as(names, "special", (_special(each, scale) for each in specials)),
    ]
    return miniature_pages(minis, settings, extras=crowd[horde:])


def _blank(id_: str, scale: float) -> Miniature:
    """An outline to draw in, for a Survivor made on a blank card."""
    art = Artwork.blank(FRIEND("stride").figure, scale)
    return Miniature(id_, art, Rank.HERO, gettext("You"), "pencil")


def _horde(size: int, scale: float) -> list[Miniature]:
    """That many, and then the extras, which bring no new designs."""
    crowd = Crowd(HORDE, gettext("Horde"), HORDE_EMBLEM, townsperson, min(size, _HORDE_DESIGNS))
    return crowd.miniatures(size + _MOST_EXTRAS, scale)


def _special(special: Special, scale: float) -> Miniature:
    art = artwork_of(special.pictures, figure_of(special), scale)
    return Miniature(special.id, art, Rank.MONSTER, special.name, special.emblem)


MINIS = SheetKind(KIND, TITLE, _plan, _choices, _usual, BATCH_SIZE)
