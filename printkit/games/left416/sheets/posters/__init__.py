"""The rules as government posters: one for each Special, and seven for the rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from printkit.games.left416.content import Content
from printkit.games.left416.sheets.posters import (
    dangers,
    fight,
    health,
    horde,
    improvements,
    revelations,
    specials,
    weapons,
)
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_Compose = Callable[[PosterContent, PageSettings], Sequence[Page]]
_GENERAL: dict[str, tuple[str, _Compose]] = {
    "fight": (N_("The Fight"), fight.compose),
    "dangerous-actions": (N_("Dangerous Actions"), dangers.compose),
    "health": (N_("Health and first aid"), health.compose),
    "weapons": (N_("Weapons"), weapons.compose),
    "improvements": (N_("Better weapons"), improvements.compose),
    "revelations": (N_("Revelations and Goals"), revelations.compose),
    "horde": (N_("The Horde"), horde.compose),
}


def _posters(content: Content) -> Iterator[tuple[str, str, _Compose]]:
    names = Names(rules=_GENERAL, special=content.specials.ids)
    for poster_id, (title, compose) in _GENERAL.items():
        yield names.of("rules", poster_id), gettext(title), compose
    for special in content.specials:
        yield names.of("special", special.id), special.name, partial(specials.compose, special)


def _ids(content: Content, options: Options) -> list[str]:
    return [poster_id for poster_id, _, _ in _posters(content)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    printed = PosterContent.of(content)
    for index, (poster_id, title, compose) in enumerate(_posters(content)):
        if poster_id in ids:
            yield Sheet("poster", title, _form(index), partial(compose, printed), (poster_id,))


def _form(index: int) -> str:
    """CC-4A to CC-4Z, then CC-4A2."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return f"CC-4{ascii_uppercase[letter]}{lap + 1 if lap else ''}"


POSTERS = SheetKind("poster", N_("Posters"), _plan, _ids, in_quick=False, poster=True)
