"""The cover: tonight's Survivors at bay, and how to get the pack to the table."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from printkit.art.drawing import Group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.infected import effects
from printkit.art.figures.parts import Figure
from printkit.art.scenes.last_stand import last_stand
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Dodge, Spew
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.figures import figure_of, likeness, rescue_picture
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU
from printkit.i18n import gettext
from printkit.options import MiniFormat
from printkit.plan.pages.covers import cover_kind, cover_page
from printkit.plan.sheets import Entry, Page, PageSettings

_STANCES = (("ready", "shouting"), ("guard", "determined"), ("aim", "fierce"), ("aim", "fierce"))
_MONSTERS = 4  # that the picture has room for, beside one that leaps
_CROWD = (5, 1, 3, 9, 2, 7)  # townspeople
# Guesses at the minutes that a page takes to cut, fold and glue.
_MINUTES = {"card": 1, "leaflet": 0.5, "gm-screen": 1, "handout": 1, "tokens": 12, "gear": 3}
_MINUTES |= {"people": 6}
_MINIS_MINUTES = {
    MiniFormat.TENT: 6,
    MiniFormat.STRIPS: 8,
    MiniFormat.A_FRAME: 15,
    MiniFormat.FLAT: 35,
}
_OPTIONAL = (
    "leaflet",
    "people",
    "gear",
    "backdrop",
    "building",
)  # nothing in play depends on these
_ROUND_TO = 5


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    rolled = (dice for weapon in content.weapons for dice in weapon.ranges.values())
    sides = {dice.sides for dice in rolled if dice and dice.count} - {content.rules.die}
    other_dice = [gettext("some d{sides}s", sides=each) for each in sorted(sides)]
    needed = [entry for entry in settings.contents if entry.kind not in _OPTIONAL]
    optional = (entry.section for entry in settings.contents if entry.kind in _OPTIONAL)
    context = {
        "content": content,
        "other_dice": other_dice,
        "minutes": _minutes(settings.contents, settings.options.minis),
        "least_minutes": _minutes(needed, settings.options.minis),
        "optional": list(dict.fromkeys(optional)),
    }
    paint = partial(at_bay, content, settings, rescued=True)
    return [cover_page("left416/cover.html", settings, paint, context)]


def _minutes(contents: Iterable[Entry], minis: MiniFormat) -> int:
    rates = {**_MINUTES, "minis": _MINIS_MINUTES[minis]}
    total = sum(each.minutes or rates.get(each.kind, 0) * len(each.pages) for each in contents)
    return math.ceil(total / _ROUND_TO) * _ROUND_TO


def at_bay(
    content: Content, settings: PageSettings, width: float, height: float, *, rescued: bool = False
) -> Group:
    """The Survivors in the scenario's own setting, or at its end if they are to be `rescued`."""
    scenario = content.scenario
    people = content.cast
    if settings.options.own or settings.options.publish:
        people = tuple(sorted(people, key=lambda each: each.where.bundled))
    cast = zip(people, _STANCES, strict=False)
    own_first = sorted(content.specials, key=lambda each: each.where.bundled)
    leaper = next((each for each in content.specials if each.effect(Dodge)), None)
    defenders = [likeness(content, survivor).figure(*stance) for survivor, stance in cast]
    return last_stand(
        defenders or [citizen("aim").figure for citizen in (YOU, FRIEND)],
        [_attacking(each) for each in own_first if each is not leaper][:_MONSTERS],
        _attacking(leaper) if leaper else None,
        [townsperson(number) for number in _CROWD],
        width,
        height,
        setting=scenario.last_setting if rescued else scenario.setting,
        rescue=rescue_picture(content, scenario, settings.theme) if rescued else None,
        sparing=settings.options.low_ink,
        pictures=[survivor.pictures for survivor in people],
    )


def _attacking(infected: Special) -> Figure:
    figure = figure_of(infected, "attack")
    x, y = figure.mouth
    if infected.pictures:
        return figure
    if infected.has_tongue:
        spat = effects.tongue((x, y), (x + 30, y + 74))
    elif infected.effect(Spew):
        spat = effects.bile((x, y), (x + 40, y + 58))
    else:
        return figure
    return replace(figure, make_front=lambda: (*figure.front, *spat))


COVER = cover_kind("CC-0", _compose)
