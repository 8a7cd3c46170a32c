"""The Fight's poster: a round as a flowchart, and a worked one on a ladder of dice."""

from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, close_up, scene
from printkit.games.left416.sheets.posters.cast import (
    FRIEND,
    NEIGHBOUR,
    YOU,
    Throws,
    crowd,
    hits,
    pouncer,
    ranges,
)
from printkit.games.left416.sheets.posters.handbook import Handbook
from printkit.plan.layout.areas import Area
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

if TYPE_CHECKING:
    from printkit.games.left416.fight.example import Go

_PLAYERS = {"first": YOU, "second": FRIEND, "runner": NEIGHBOUR}
_POST_LINE = 0.21  # mm


def compose(handbook: Handbook, settings: PageSettings) -> list[Page]:
    from printkit.games.left416.fight.example import worked_round  # the engine is slow to import

    rules = handbook.rules
    example = worked_round(rules, handbook.main_weapons)
    context = {
        "rules": rules,
        "passages": handbook.passages,
        "scenes": _scenes(handbook),
        "dice_ladder": _dice_ladder,
        "example": example,
        "acted": [_acted(go) for go in example.goes],
        "names": {"horde": "The Horde"} | {role: who.name for role, who in _PLAYERS.items()},
    }
    return [poster_page(settings, "left416/posters/fight.html", "fight", context)]


def _dice_ladder(sides: int, score: int, area: Area, sparing: bool) -> Group:
    """Each face of the die on a post, which is the taller the better it passes."""
    fill = Role.PAPER if sparing else Role.SAFE
    items: list[Item] = []
    for face, cell in enumerate(area.grid(sides, gap=0.3), 1):
        rise = (cell.height - cell.width) * face / score if face <= score else 0
        _, top, post = cell.rows("1fr", cell.width, rise, gap=0)
        if rise > 0:
            outline = post.box.grown(-_POST_LINE / 2).polygon
            items.append(Shape(outline, fill, Role.INK, _POST_LINE, sharp=True))
        items.append(props.any_die(sides, face, cell.width).fitted(top.box))
    return group(items)


def _scenes(handbook: Handbook) -> dict[str, Scene]:
    rules = handbook.rules
    throws = Throws(rules)
    you, shooter, struck = YOU("ready", 84), YOU("aim", 96), YOU("hit", 56)
    speaker, mover = YOU("ready", 66), FRIEND("ready", -26, away=True)
    fallen = FRIEND("wounded", 0, away=True)

    def die(x: float, y: float, owner: str) -> Element:
        return props.die(rules.die, "?", (x, y), owner, 58)

    return {
        "fight-opening": scene(
            *crowd(), you, props.tag("HA", (-12, -112), Role.DANGER), props.tag("NFA", (40, -112))
        ),
        "fight-round": scene(
            props.fire((-46, 0), 46),
            pouncer(handbook.specials),
            you,
            props.icon("crosshair", you.above(16), 26, Role.DANGER),
        ),
        "fight-declare": scene(
            mover, speaker, props.speech("crosshair", mover, 38),
            props.speech("run", replace(speaker, flipped=False), 38),
        ),
        "fight-roll": scene(
            die(0, -34, "survivor"), die(30, -84, "infected"), die(60, -34, "survivor")
        ),
        "fight-attack": scene(
            props.impact((10, -62), 46), *crowd(), shooter, props.gunfire(shooter),
            props.tag("−1 token", (34, -112), Role.SIGNAL),
        ),
        "fight-hits": scene(*crowd(), props.impact((38, -64), 46), struck, hits(1, (102, -56))),
        "fight-move": scene(
            YOU("flee", 88, away=True), props.arrow((54, -56), (10, -56)),
            props.arrow((128, -56), (168, -56)), bands=ranges(0, 58),
        ),
        "fight-actions": scene(
            fallen, YOU("tend", 84), props.sign("safety", "first-aid", (22, -90), 30),
            throws.passed(YOU("tend", 84)),
        ),
    }  # fmt: skip


def _acted(go: "Go") -> Scene:
    if go.role == "horde":
        return close_up(*crowd())
    who = _PLAYERS[go.role]
    blows = [props.impact((14 if go.shot else -14, -66), 56, Role.DANGER)] if go.hit else []
    if go.shot:
        shooter = who("aim", holding=go.shot.weapon.drawing)
        return close_up(*blows, shooter, props.gunfire(shooter))
    return close_up(*blows, who("hit" if go.hit else "ready"))
