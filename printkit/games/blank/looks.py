"""Suits a description to its cast: nobody is the worse for wear, and a fantasy has no hoodies."""

from functools import cache, lru_cache
from typing import Any

from printkit.art.descriptions.claims import Description, Rank, Said
from printkit.art.descriptions.reader import description_of
from printkit.art.figures.wardrobe import OUTFITS
from printkit.art.gear import GEAR
from printkit.validate.catalogue import Catalogue

_LEAST_FANTASY = 1 / 4  # of a cast
_COMMONER = "peasant"
_TIMELESS = ("robes", "plain-robes", "nun", "long-dress", "ball-gown", "clown", "sari", "bride")
_OLD = ("nasal-helmet", "knight-helmet", "feathered-cap", "wizard-hat", "cowl", "tall-boots")
_GOES_WITH_A_TOP = ("top_colour", "headwear", "glasses", "legwear", "footwear", "accessories")
_NOT_BY_CHANCE = {
    *(("wear", each) for each in ("dirty", "torn", "bloody")),
    *(("backdrop", each) for each in ("skyline", "fence")),
    ("accessories", "bandolier"),
}
_TOO_MODERN = {
    *(("glasses", each) for each in ("round", "square")),
    ("accessories", "watch"),
    ("backdrop", "moon"),  # It hangs over a city.
}


def described(who: Any, cast: Catalogue[Any]) -> Description:
    description = description_of(who)
    said = {each.key: each for each in description.said}
    denied = set(_NOT_BY_CHANCE)
    if evidence := fantasy_words(cast):
        said = _in_period(said, evidence) if who.look.top is None else said
        said |= {key: _old_first(said[key]) for key in said.keys() & {"headwear", "footwear"}}
        denied |= _TOO_MODERN
    denied -= {(each.key, value) for each in said.values() for value in each.values}
    return Description(tuple(said.values()), description.denied | denied)


@lru_cache(maxsize=4)  # Each card and miniature asks about the whole cast.
def fantasy_words(cast: Catalogue[Any]) -> tuple[str, ...]:
    """Words that show the cast to be a fantasy's. There are none unless enough of it is."""
    found = [_fantasy_word(who) for who in cast]
    words = list(filter(None, found))
    return tuple(words[:1]) if len(words) >= _LEAST_FANTASY * len(found) else ()


def period_gear(name: str) -> str:
    """What a fantasy has for this drawing: a torch is then a burning one."""
    forms = (own for own, gear in GEAR.items() if gear.svg.settings.get("instead-of") == name)
    return next(forms, name)


def _fantasy_word(who: Any) -> str | None:
    if who.look.top:
        return str(who.look.top) if OUTFITS[who.look.top].fantasy else None
    for key, values, words, _ in description_of(who).said:
        is_outfit = key == "top" and OUTFITS[values[0]].fantasy
        if is_outfit or {"pointed-ears", "goblin", "dwarf", "small"}.intersection(values):
            return words[0]
    return None


def _old_first(said: Said) -> Said:
    """Of all that "a helmet" might be, only the old kinds."""
    return said._replace(values=tuple(x for x in said.values if x in _OLD) or said.values)


def _in_period(said: dict[str, Said], evidence: tuple[str, ...]) -> dict[str, Said]:
    """A modern outfit gives way to its like, and so does all that an occupation put with it."""
    top = said.get("top", Said("top", (_COMMONER,), evidence, Rank.NAME))
    suitable = [name for name in top.values if OUTFITS[name].fantasy or name in _TIMELESS]
    if suitable:
        return said | {"top": top._replace(values=tuple(suitable))}
    kept = {
        key: each
        for key, each in said.items()
        if each.direct or key not in _GOES_WITH_A_TOP or each.words != top.words
    }
    return kept | {"top": top._replace(values=(_period_outfits().get(top.values[0], _COMMONER),))}


@cache
def _period_outfits() -> dict[str, str]:
    pairs = ((name, outfit.setting("instead-of").split()) for name, outfit in OUTFITS.items())
    return {modern: name for name, moderns in pairs for modern in moderns} | {"dress": "long-dress"}
