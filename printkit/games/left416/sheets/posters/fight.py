"""The Fight's poster: a round as a flowchart, and a worked one on a ladder of dice."""

from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Shape, group
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import Element, Scene, close_up, scene
from printkit.games.left416.sheets.posters.cast import (
    FRIEND,
    NEIGHBOUR,
    YOU,
    ShownDice,
    crowd,
    hits,
    nfa,
    pouncer,
    ranges,
)
from printkit.games.left416.sheets.posters.content import PosterContent
from printkit.i18n import gettext
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

if TYPE_CHECKING:
    from printkit.games.left416.fight.example import Go

_PLAYERS = {"first": YOU, "second": FRIEND, "runner": NEIGHBOUR}
_POST_LINE, _DIE, _VERDICT = 0.21, 14, 4.2  # mm


def compose(content: PosterContent, settings: PageSettings) -> list[Page]:
    from printkit.games.left416.fight.example import worked_round  # the engine is slow to import

    rules = content.rules
    context = {
        "rules": rules,
        "passages": content.passages,
        "scenes": fight_scenes(content),
        "dice_ladder": _dice_ladder,
        "example": worked_round(rules, content.main_weapons),
        "go_picture": _go_picture,
    }
    return [poster_page(settings, "left416/posters/fight.html", "fight", context)]


def _dice_ladder(sides: int, score: int, low_ink: bool, box: Box) -> Group:
    """Each face of the die on a post, which is the taller the better it passes."""
    fill = Role.PAPER if low_ink else Role.SAFE
    items: list[Item] = []
    for face, cell in enumerate(box.cells(sides), 1):
        post = cell.grown(-_POST_LINE)
        size = min(post.width, post.height)
        rise = (post.height - size) * face / score if face <= score else 0
        post = post._replace(top=post.bottom - rise)
        if rise:
            items.append(Shape(post.polygon, fill, Role.INK, _POST_LINE, sharp=True))
        top = post._replace(top=post.top - size, bottom=post.top)
        items.append(props.any_die(sides, face, size).fitted(top))
    return group(items)


def _go_picture(go: "Go", sides: int, box: Box) -> Group:
    """The die over its verdict, beside whoever rolled it."""
    face = Box(0, 0, _DIE, box.height - _VERDICT - 1)
    words, fill = (gettext("Pass"), Role.PAPER) if go.passed else (gettext("Fail"), Role.INK)
    owner = "infected" if go.role == "horde" else "survivor"
    return group(
        props.any_die(sides, go.die, _DIE, owner).fitted(face),
        props.plaque(words, _VERDICT, fill).fitted(Box.sized(0, face.bottom, _DIE, _VERDICT)),
        _acted(go).fitted(box.width - _DIE, box.height).moved(_DIE, 0),
    )


def fight_scenes(content: PosterContent) -> dict[str, Scene]:
    rules = content.rules
    shown = ShownDice(rules)
    you, shooter, struck = YOU("ready", 84), YOU("aim", 96), YOU("hit", 56)
    target, speaker, mover = (
        YOU("brace", 92),
        YOU("point", 66, holding=YOU.gun),
        FRIEND("ready", -26, away=True),
    )
    fallen = FRIEND("wounded", 0, away=True)

    def die(x: float, y: float, owner: str) -> Element:
        return props.die(rules.die, "?", (x, y), owner, 58)

    return {
        "fight-opening": scene(
            *crowd(1), you, props.tag(gettext("HA"), (-12, -112), Role.DANGER), nfa((40, -112))
        ),
        "fight-round": scene(
            props.fire((-46, 0), 46),
            pouncer(content.specials),
            target,
            props.icon("crosshair", target.above(16), 26, Role.DANGER),
        ),
        "fight-declare": scene(
            mover, speaker, props.speech("crosshair", mover, 38),
            props.speech("run", replace(speaker, flipped=False), 38),
        ),
        "fight-roll": scene(
            die(0, -34, "survivor"), die(30, -84, "infected"), die(60, -34, "survivor")
        ),
        "fight-attack": scene(
            props.impact((10, -62), 46), *crowd(4), shooter, props.gunfire(shooter),
            props.tag(gettext("−1 token"), (34, -112), Role.SIGNAL),
        ),
        "fight-hits": scene(
            *crowd(7), props.impact((38, -64), 46), struck, hits(1, (48, -112), 19)
        ),
        "fight-move": scene(
            YOU("flee", 88, away=True), props.arrow((54, -56), (10, -56)),
            props.arrow((128, -56), (168, -56)), bands=ranges(0, 58),
        ),
        "fight-actions": scene(
            fallen, YOU("tend", 84), props.sign("safety", "first-aid", (22, -90), 30),
            shown.passed(YOU("tend", 84)),
        ),
    }  # fmt: skip


def _acted(go: "Go") -> Scene:
    if go.role == "horde":
        return close_up(*crowd(9))
    who = _PLAYERS[go.role]
    blows = [props.impact((14 if go.shot else -14, -66), 56, Role.DANGER)] if go.hit else []
    if go.shot:
        shooter = who("aim", holding=go.shot.weapon.drawing)
        return close_up(*blows, shooter, props.gunfire(shooter))
    return close_up(*blows, who("hit" if go.hit else "ready"))
