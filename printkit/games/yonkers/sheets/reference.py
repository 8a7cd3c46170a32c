"""The rules reference: movement, shooting and grabs, and any house rules."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.scenes.staging import Scene
from printkit.art.signs.flowcharts import connector, decision
from printkit.games.series import Member, series
from printkit.games.yonkers import odds
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.rules import Rules
from printkit.games.yonkers.sheets import scenes
from printkit.games.yonkers.sheets.art.breakout import breakout
from printkit.games.yonkers.sheets.public import poster
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pages.house_rules import HOUSE_RULES, house_rule_pages
from printkit.plan.sheets import Page, PageSettings
from printkit.wording import percent

_STEPS = ("down", "sight", "groan", "gunfire", "idle")
_LARGEST_BONUS, _LARGEST_MOB = 4, 4  # that the charts go up to


class Roll(NamedTuple):
    """A line of a chart: the faces from `needs` upwards are the ones that count."""

    name: str
    needs: int
    faces: int


class Mob(NamedTuple):
    size: int
    scene: Scene
    grabbed: Fraction
    breaks_free: Fraction


def _roll(name: str, needs: int, rules: Rules) -> Roll:
    return Roll(name, needs, int(odds.at_least(needs, rules) * rules.die))


def _percent(chance: Fraction) -> str:
    words = {"<1%": gettext("under 1%"), ">99%": gettext("over 99%")}
    return words.get(percent(chance), percent(chance))


def _flowchart(steps: int, box: Box, **areas: Box) -> Group:
    """Each question leads across to its answer, and down to the next question."""
    questions = [areas[f"question{n}"] for n in range(steps)]
    across = (
        connector((each.right, each.centre[1]), (areas[f"answer{n}"].left - 0.3, each.centre[1]))
        for n, each in enumerate(questions)
    )
    down = (
        connector((upper.centre[0], upper.bottom), (upper.centre[0], lower.top - 0.3))
        for upper, lower in pairwise(questions)
    )
    return group(map(decision, questions[:-1]), across, down)


def _movement(table: Table, settings: PageSettings) -> list[Page]:
    steps = [table.passages.pick(f"ask-{step}", f"move-{step}") for step in _STEPS]
    context = {"steps": steps, "scenes": scenes.movement(table), "flowchart": _flowchart}
    return [poster(table, settings, "movement", **context)]


def _shooting(table: Table, settings: PageSettings) -> list[Page]:
    rules = table.rules
    bonuses = range(_LARGEST_BONUS + 1)
    context = {
        "scenes": scenes.headshots(table),
        "modifiers": table.headshot_modifiers,
        "headshots": [_roll(f"+{n}", rules.headshot.needs - n, rules) for n in bonuses],
        "stoppages": [
            _roll(gettext("Single shot"), rules.ammunition.single, rules),
            _roll(gettext("Burst"), rules.ammunition.burst, rules),
        ],
    }
    return [poster(table, settings, "shooting", **context)]


def _grabs(table: Table, settings: PageSettings) -> list[Page]:
    mobs = [
        Mob(n, scenes.mob(n), odds.grabbed(n, table.rules), odds.breaks_free(n, table.rules))
        for n in range(1, _LARGEST_MOB + 1)
    ]
    return [
        poster(table, settings, "grabs", scenes=scenes.grabs(table), mobs=mobs, percent=_percent)
    ]


def _house_rules(table: Table, settings: PageSettings) -> list[Page]:
    return house_rule_pages(table.passages.house_rules, settings, partial(breakout, table))


_SHEETS = {
    "movement": Member(N_("How zombies move"), "Y-2A", _movement),
    "shooting": Member(N_("Headshots and ammunition"), "Y-2B", _shooting),
    "grabs": Member(N_("Grabs and bites"), "Y-2C", _grabs),
    HOUSE_RULES: Member(N_("House rules"), "Y-2D", _house_rules),
}


def _choices(table: Table, options: Options) -> Sequence[str]:
    return [name for name in _SHEETS if name != HOUSE_RULES or table.passages.house_rules]


REFERENCE = series("reference", N_("Rules reference"), _SHEETS, choices=_choices)
