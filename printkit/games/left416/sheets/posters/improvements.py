"""The poster for better weapons: how they are improved, found, and fired from a mounting."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Scene, close_up, scene
from printkit.games.left416 import odds
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, NEIGHBOUR, YOU, ShownDice, nfa
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.i18n import gettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_TOUGHEST = 5  # Specials under the ladder. Each one's own poster has its figures too.


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    tough = sorted((each for each in content.specials if each.kills > 1), key=lambda s: s.kills)
    ladder = content.rules.ladder
    context = {
        "passages": content.passages,
        "scenes": _scenes(content.rules),
        "example": _example(content),
        "ladder": ladder,
        "efforts": [
            (special, [odds.attacks_to_kill(step, special.kills) for step in ladder])
            for special in tough[-_TOUGHEST:]
        ],
    }
    return [poster_page(settings, "left416/posters/improvements.html", "improvements", context)]


def _example(content: PosterContent) -> tuple[Weapon, Weapon] | None:
    """A starting weapon and what it can become, if the pack has such a pair."""
    pairs = (
        (before, after)
        for before in content.main_weapons
        for after in content.weapons
        if after.improves and content.weapons.get(after.improves) is before
    )
    return next(pairs, None)


def _scenes(rules: Rules) -> dict[str, Scene]:
    shown = ShownDice(rules)
    searching, gunner = YOU("search", away=True), FRIEND("tend", -2, away=True)
    mounted = props.gear("fixed-weapon", (66, -29), 84)
    return {
        "hero": close_up(
            NEIGHBOUR("rest", -44, away=True, holding="crowbar"),
            YOU("swagger", holding="flamethrower", away=True),
            FRIEND("ready", 54, away=True, holding="chainsaw"),
        ),
        "weapon-finding": scene(
            searching,
            props.gear("ammo-box", (56, -14), 40),
            props.gear("assault-rifle", (66, -38), 64),
            shown.passed(searching),
            nfa((searching.head[0] + 44, searching.above(22)[1])),
        ),
        "fixed-warm-up": scene(
            mounted,
            gunner,
            nfa((28, -98)),
            props.arrow((50, -98), (72, -98), colour=Role.INK, width=4),
            props.tag(gettext("FA"), (90, -98), Role.SIGNAL),
        ),
        "fixed-position": scene(
            mounted,
            FRIEND("flee", -14),
            props.icon("pin", (62, -80), 30, Role.DANGER),
        ),
    }
