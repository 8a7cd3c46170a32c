"""The Horde's poster: a gauge of Horde Ability, and what moves its needle."""

from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, Scene, close_up, scene
from printkit.art.signs.gauge import gauge
from printkit.games.left416 import odds
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, infected
from printkit.games.left416.sheets.posters.charts import Chance
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.options import Ink
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_MOB = (2, 7, 5, 9, 4, 1)
_MOST_TOKENS = 12


class Situation(NamedTuple):
    passage: str
    scene: Scene
    odds: Chance


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    rules = handbook.rules
    situations = _situations(rules)
    abilities = [situation.odds.given for situation in situations]
    context = {
        "rules": rules,
        "passages": handbook.passages,
        "mob": _mob(settings.options.ink),
        "situations": situations,
        "by_tokens": _by_tokens(rules),
        "gauge": gauge(rules.horde.ceiling, abilities[0], max(*abilities, *_by_tokens(rules))),
    }
    return [poster_page(settings, "left416/posters/horde.html", "horde", context)]


def _mob(ink: Ink) -> Scene:
    numbers, stride = (_MOB[-3:], 84) if ink is Ink.LOW else (_MOB, 29)
    runners = [infected(number, stride * place) for place, number in enumerate(numbers)]
    you = YOU("flee", away=True).after(runners[-1], 6)
    return close_up(*runners, you)


def _by_tokens(rules: Rules) -> list[int]:
    """HA for 1 token, 2 and so on, for as long as it rises. Empty if tokens make no difference."""
    abilities = (rules.horde.current(2, tokens) for tokens in range(1, _MOST_TOKENS + 1))
    rising = list(dict.fromkeys(abilities))
    return rising if len(rising) > 1 else []


def _situations(rules: Rules) -> list[Situation]:
    def situation(passage: str, ability: int, rise: int, *staged: Element) -> Situation:
        chance = Chance(ability, odds.pass_chance(ability, rules))
        mark = [props.tag(f"+{rise}", (48, -122), Role.DANGER, 26)] if rise else []
        return Situation(passage, scene(infected(1), *staged, *mark), chance)

    def firing(shooter: Actor) -> tuple[Element, Element]:
        return shooter, props.gunfire(shooter, 18)

    horde, leaving = rules.horde, FRIEND("flee", 106, away=True)
    both = *firing(FRIEND("aim", 116)), *firing(YOU("aim", 84))
    one = leaving, *firing(YOU("aim", 78))
    neither = leaving, YOU("flee", 64, away=True)
    overrun = props.impact((80, -62), 52, Role.DANGER), infected(4, 44)
    return [
        situation("horde-ability", horde.current(2), 0, *both),
        situation("horde-one-attacker", horde.current(1), horde.one_attacker, *one),
        situation("horde-no-attacker", horde.current(0), horde.no_attacker, *neither),
        situation(
            "horde-rampage",
            horde.current(0, rampage=True),
            horde.rampage_bonus,
            *overrun,
            YOU("hit", 100),
        ),
    ]
