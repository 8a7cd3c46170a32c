"""The GM's guide and its notice of variants. Each is one page, unless a pack adds to it."""

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.sheets.choosing import bile_effects
from printkit.games.left416.sheets.gm.attacks import attack_of
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.games.left416.sheets.gm.timeline import timeline
from printkit.games.left416.sheets.gm.variants import compose_variants
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_KIND, _TITLE = "gm-guide", N_("GM guide")


def _compose_guide(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "content": content,
        "timeline": timeline,
        "roster": [
            (special, mugshot(special), attack_of(special, content))
            for special in (None, *content.specials)
        ],
        "distractions": [
            (weapon, effect.ability, gear_picture(weapon.drawing, Box(0, 0, 6, 6)))
            for weapon in content.weapons
            if (effect := weapon.effect(Distract))
        ],
        "bile": sorted({each.tokens for each in bile_effects(content.specials)} - {0}),
    }
    return [Page("left416/gm-guide.html", context, ("guide",))]


_SHEETS = {
    "guide": (_TITLE, "CC-5", _compose_guide),
    "variants": (N_("Variants"), "CC-5V", compose_variants),
}


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    for id_ in ids:
        title, form, compose = _SHEETS[id_]
        yield Sheet(_KIND, gettext(title), form, partial(compose, content), (id_,), gm_only=True)


def _all(content: Content, options: Options) -> Sequence[str]:
    return tuple(_SHEETS)


def _usual(content: Content, options: Options) -> Sequence[str]:
    return ("guide",) if options.quick else tuple(_SHEETS)


GM_GUIDE = SheetKind(_KIND, _TITLE, _plan, _all, _usual)
