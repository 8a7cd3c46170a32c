"""The poster for better weapons: how they are improved, found, and fired from a mounting."""

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Scene, close_up, scene
from printkit.games.left416 import odds
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.rules import Rules
from printkit.games.left416.sheets.posters.cast import FRIEND, NEIGHBOUR, YOU, Throws
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

_TOUGH_SPECIALS = 2  # that the ladder has room for


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    tough = sorted((each for each in handbook.specials if each.kills > 1), key=lambda s: s.kills)
    ladder = handbook.rules.ladder
    context = {
        "passages": handbook.passages,
        "scenes": _scenes(handbook.rules),
        "example": _example(handbook),
        "ladder": ladder,
        "efforts": [
            (special, [odds.attacks_to_kill(step, special.kills) for step in ladder])
            for special in tough[-_TOUGH_SPECIALS:]
        ],
    }
    return [poster_page(settings, "left416/posters/improvements.html", "improvements", context)]


def _example(handbook: Handbook) -> tuple[Weapon, Weapon] | None:
    """A starting weapon and what it can become, if the pack has such a pair."""
    pairs = (
        (before, after)
        for before in handbook.main_weapons
        for after in handbook.weapons
        if after.improves and handbook.weapons.get(after.improves) is before
    )
    return next(pairs, None)


def _scenes(rules: Rules) -> dict[str, Scene]:
    throws = Throws(rules)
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
            throws.passed(searching),
            props.tag("NFA", (searching.head[0] + 44, searching.above(22)[1])),
        ),
        "fixed-warm-up": scene(
            mounted,
            gunner,
            props.tag("NFA", (28, -98)),
            props.arrow((50, -98), (72, -98), colour=Role.INK, width=4),
            props.tag("FA", (90, -98), Role.SIGNAL),
        ),
        "fixed-position": scene(
            mounted,
            FRIEND("flee", -14),
            props.icon("pin", (62, -80), 30, Role.DANGER),
        ),
    }
