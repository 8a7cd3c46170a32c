"""A Special's poster. Its effects choose the layout, so a pack's own Special gets one that fits."""

import math

from printkit.art.drawing import Group, group
from printkit.art.scenes.props import any_die
from printkit.art.signs import pictogram, sign
from printkit.games.left416.models.effects import Attack, Dodge, Needs, Spew
from printkit.games.left416.models.infected import Rolls, Special
from printkit.games.left416.passages import Briefing
from printkit.games.left416.sheets.posters import charts
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.games.left416.sheets.posters.special_scenes import SpecialScenes
from printkit.i18n import gettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_ROW = 3  # frames
_SHORT_TRACK = 20  # kills
_ABREAST = 5  # people
_DIE, _OWN_DIE = 9, 12  # mm


def compose(special: Special, content: PosterContent, settings: PageSettings) -> list[Page]:
    briefing, rules = content.briefings[special.id], content.rules
    steps, half = briefing.steps, math.ceil(len(briefing.steps) / 2)
    duel = [step for step in steps if _is_duel(step.effect)]
    dodge = special.effect(Dodge)
    faces = range(1, rules.die + 1) if duel or dodge else ()
    context = {
        "rules": rules,
        "players": content.players,
        "own_die": _own_die(special, rules.die),
        "step_rows": [steps[:half], steps[half:]] if len(steps) > _ROW else [steps],
        "huddle": _huddle,
        "special": special,
        "hazard": special.emblem,
        "briefing": briefing,
        "scenes": SpecialScenes(special, steps, rules),
        "by_ability": [
            (step, charts.by_ability(special, step.effect, rules))
            for step in briefing.steps
            if isinstance(step.effect, Attack) and special.rolls is Rolls.AGAINST_HA
        ],
        "dice": [any_die(rules.die, face, _DIE, "survivor") for face in faces],
        "duel": duel and (duel[0], charts.by_victims_die(special, rules)),
        "dodge": dodge and charts.by_shooters_die(rules),
        "efforts": charts.efforts(content.weapons, special.kills) if special.kills > 1 else [],
    }
    template = f"left416/posters/{_layout(special, briefing)}.html"
    return [poster_page(settings, template, special.id, context)]


def _own_die(special: Special, sides: int) -> Group:
    if special.rolls is Rolls.NEVER:
        return sign("prohibition", "die", _OWN_DIE)
    face = gettext("HA") if special.rolls is Rolls.AGAINST_HA else "?"
    return any_die(sides, face, _OWN_DIE, "infected")


def _huddle(people: int) -> Group:
    """Shoulder to shoulder, in two even rows if there are many."""
    across = people if people <= _ABREAST else math.ceil(people / 2)
    rows = (min(across, people - first) for first in range(0, people, across))
    person = pictogram("person")
    return group(
        person.moved(5.4 * (place - count / 2), 10.6 * row)
        for row, count in enumerate(rows)
        for place in range(count)
    )


def _is_duel(effect: object) -> bool:
    return isinstance(effect, Attack) and effect.needs is Needs.MATCHING_DIE


def _layout(special: Special, briefing: Briefing) -> str:
    """The first that has room for all its steps. The last two take any Special."""
    steps = [step.id for step in briefing.steps]
    third = steps[2] if len(steps) > 2 else None  # the place for a wide diagram
    if third == "frenzy" and len(steps) == 4 and 1 < special.kills <= _SHORT_TRACK:
        return "reach"
    if special.kills > 1:
        return "track"
    if special.effect(Spew) and special.targets == "range" and len(steps) <= _ROW:
        return "splash"
    if third in ("drag", "ride") and len(steps) > 3:
        return "drag"
    return "duel"
