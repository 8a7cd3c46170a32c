"""The Horde's poster: a gauge of Horde Ability, and what moves its needle."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Element, Scene, close_up, scene
from printkit.art.signs.gauge import gauge
from printkit.games.left416 import odds
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, YOU, infected
from printkit.games.left416.sheets.posters.charts import Chance
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_MOB = (2, 7, 5, 9, 4, 1)
_MOST_TOKENS = 12


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    rules = content.rules
    abilities = [*map(rules.horde.current, (2, 1, 0)), rules.horde.current(0, rampage=True)]
    context = {
        "rules": rules,
        "passages": content.passages,
        "mob": _mob(settings.options.low_ink),
        "scenes": _scenes(rules),
        "readings": [Chance(ability, odds.pass_chance(ability, rules)) for ability in abilities],
        "by_tokens": _by_tokens(rules),
        "gauge": gauge(rules.horde.ceiling, abilities[0], max(*abilities, *_by_tokens(rules))),
    }
    return [poster_page(settings, "left416/posters/horde.html", "horde", context)]


def _mob(low_ink: bool) -> Scene:
    numbers, stride = (_MOB[-3:], 84) if low_ink else (_MOB, 29)
    runners = [infected(number, stride * place) for place, number in enumerate(numbers)]
    you = YOU("flee", away=True).after(runners[-1], 6)
    return close_up(*runners, you)


def _by_tokens(rules: Rules) -> list[int]:
    """HA for 1 token, 2 and so on, for as long as it rises. Empty if tokens make no difference."""
    abilities = (rules.horde.current(2, tokens) for tokens in range(1, _MOST_TOKENS + 1))
    rising = list(dict.fromkeys(abilities))
    return rising if len(rising) > 1 else []


def _scenes(rules: Rules) -> dict[str, Scene]:
    """By the id of each one's passage."""

    def situation(pose: str, rise: int, *staged: Element) -> Scene:
        mark = [props.tag(f"+{rise}", (48, -122), Role.DANGER, 26)] if rise else []
        return scene(infected(1, 0, pose), *staged, *mark)

    def firing(shooter: Actor) -> tuple[Element, Element]:
        return shooter, props.gunfire(shooter, 18)

    horde = rules.horde
    both = *firing(FRIEND("aim", 116)), *firing(YOU("aim", 84))
    one = FRIEND("run", 112, away=True), *firing(YOU("brace", 82))
    neither = FRIEND("flee", 106, away=True), YOU("run", 64, away=True)
    overrun = props.impact((80, -62), 52, Role.DANGER), infected(4, 44), YOU("hit", 100)
    return {
        "horde-ability": situation("stagger", 0, *both),
        "horde-one-attacker": situation("lurch", horde.one_attacker, *one),
        "horde-no-attacker": situation("sprint", horde.no_attacker, *neither),
        "horde-rampage": situation("howl", horde.rampage_bonus, *overrun),
    }
