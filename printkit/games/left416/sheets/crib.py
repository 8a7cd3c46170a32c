"""In place of a quick pack's posters: the rules that are on no player sheet, card or GM guide."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from printkit.games.left416.content import Content
from printkit.games.left416.rulebook import equipment, special_rules
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.rulebook import Chapter, articles
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_TITLE = N_("Rules in brief")
_CHAPTERS = {  # each with its pictogram, and how its passages' ids start
    N_("Fights"): (
        "crosshair",
        "fight-ambush",
        "fight-help",
        "horde-one",
        "horde-no",
        "horde-rampage",
    ),
    N_("Health"): ("first-aid", "health-", "pinned-"),
    N_("Weapons and gear"): ("pistol", "weapon-slots", "weapon-grenades", "fixed-"),
    N_("Dangerous Actions"): (
        "noise",
        "danger-failure",
        "danger-help",
        "danger-failed",
        "danger-detour",
    ),
    N_("Revelations and Goals"): (
        "run",
        *(f"revelation-{part}" for part in ("use", "narrate", "price", "isolated", "disarmed")),
        *("revelation-give", "goal-personal", "goal-complete", "goal-abandon"),
    ),
    N_("Special Infected"): ("infected", "special-"),
}


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    yield Sheet("crib", gettext(_TITLE), "CC-4", partial(_compose, content))


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    return [Page("crib.html", {"chapters": [each for each in _chapters(content) if each.articles]})]


def _chapters(content: Content) -> Iterator[Chapter]:
    added = equipment(content)
    standard = [each for each in content.passages if each not in content.passages.house_rules]
    for title, (icon, *starts) in _CHAPTERS.items():
        passages = (p for start in starts for p in standard if p.id.startswith(start))
        yield Chapter(gettext(title), [*articles(passages), *added.get(title, ())], icon)
    for special in content.specials:
        rules = replace(special_rules(content, special), text="")
        yield Chapter(special.name, [rules], special.emblem)


CRIB = SheetKind("crib", _TITLE, _plan, in_full=False)
