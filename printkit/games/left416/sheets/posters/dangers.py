"""The poster for Dangerous Actions: a decision tree that ends in tokens for the GM."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Prop, Scene, close_up, scene
from printkit.games.left416 import odds
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.choosing import thinned
from printkit.games.left416.sheets.posters.cast import (
    FRIEND,
    NEIGHBOUR,
    YOU,
    crowd,
    infected,
    more_tokens,
)
from printkit.games.left416.sheets.posters.charts import Chance
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_MOST_SCORES = 8


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    rules = content.rules
    scores = range(rules.lowest_score, rules.highest_score + 1)
    context = {
        "rules": rules,
        "passages": content.passages,
        "scenes": _scenes(rules),
        "failing": [
            Chance(score, 1 - odds.pass_chance(score, rules))
            for score in thinned(scores, _MOST_SCORES)
        ],
    }
    return [poster_page(settings, "left416/posters/dangers.html", "dangerous-actions", context)]


def _scenes(rules: Rules) -> dict[str, Scene]:
    def die(face: int | str, x: float, y: float) -> Prop:
        return props.die(rules.die, face, (x, y), "survivor")

    searching, startled = YOU("search", away=True), YOU("hit", away=True)
    helper, clumsy = FRIEND("search", 108), FRIEND("hit", 100)
    crate = props.gear("ammo-box", (56, -14), 40)
    din = props.impact((54, -58), 48), props.icon("noise", (54, -58), 20)
    shouting = NEIGHBOUR("beckon", 84)
    hero = close_up(
        *crowd(7, -6), YOU("sneak", 58, away=True), props.gear("fuel-can", (104, -17), 34),
    )  # fmt: skip
    return {
        "hero": hero,
        "danger-tests": close_up(searching, crate, die("?", 66, -72)),
        "danger-failure": close_up(startled, crate, *din, die(rules.die, 100, -80)),
        "danger-help": close_up(YOU("tend", away=True), crate, helper, die("?", 60, -84)),
        "danger-failed-help": scene(infected(9, -54), YOU("guard"), crate, *din, clumsy),
        "danger-detour": scene(
            YOU("stride", 28),
            props.sign("safety", "helicopter", (104, -84), 40),
            props.arrow((82, -46), (130, -46), colour=Role.SAFE),
            props.arrow((-22, -46), (-62, -46)),
            more_tokens(rules.danger.deliberate, (-20, -108)),
        ),
        "danger-noise": scene(
            infected(2, -8), shouting, props.sign("prohibition", "noise", (36, -112), 36)
        ),
    }
